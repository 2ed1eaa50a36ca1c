#include "model/base/files.h"
#include "model/nonogram/play/coach.h"
#include "model/nonogram/play/replay.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_play_session {

namespace {

const QString house = "..#../.###./#####/.#.#./.###.";

void mark(PlaySession &session, const std::vector<Cell> &cells, Mark value)
{
    session.marks().beginStroke();
    session.marks().paint(cells, value);
    session.commitMove("Move");
}

} // namespace

class TestPlaySession : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void ticksAndTentativeMarksSurviveAndGoTogether()
    {
        const Puzzle puzzle = Puzzle::fromPicture(drawn(house));
        const Line row{Axis::Row, 3};
        {
            PlaySession first(puzzle, store());
            mark(first, {{0, 2}}, 1);
            first.toggleTick(row, 1);
            first.beginTrying();
            mark(first, {{1, 1}}, 1);
            mark(first, {{0, 0}}, crossMark);
        }
        ProgressStore::finishSaving();
        PlaySession second(puzzle, store());
        QVERIFY(second.clueModel().state(row).tickedRuns == (std::vector{false, true}));
        QVERIFY(second.isTentative({1, 1}) && !second.isTentative({0, 2}));
        second.endTrying(false);
        QVERIFY(second.marks().cells() == drawn("..#../...../...../...../....."));

        second.undoStack().undo();
        QVERIFY(second.isTentative({1, 1}) && !second.isTentative({0, 2}));
        second.restart();
        QVERIFY(!second.isTrying() && second.clueModel().state(row).tickedRuns.empty());
        second.undoStack().undo();
        QVERIFY(second.isTentative({1, 1}));
        QVERIFY(second.clueModel().state(row).tickedRuns == (std::vector{false, true}));
    }

    void twoOpenCopiesShareTheirProgress()
    {
        const Puzzle puzzle = Puzzle::fromPicture(drawn(house));
        PlaySession first(puzzle, store());
        PlaySession second(puzzle, store());
        first.setPlayerPresent(true);
        mark(first, {{2, 0}, {2, 1}}, 1);
        first.setPlayerPresent(false);
        second.setPlayerPresent(true);
        QVERIFY(second.marks().cells() == first.marks().cells());
    }

    void anySolutionWins()
    {
        PlaySession session(Puzzle::fromPicture(drawn("#./.#")), store());
        session.setPlayerPresent(true);
        mark(session, {{0, 1}}, 1);
        QVERIFY(!session.isWon());
        QVERIFY(session.stopwatch().isRunning());

        session.marks().beginStroke();
        session.marks().paint(std::vector<Cell>{{1, 0}}, 1);
        QVERIFY(!session.isWon()); // A drag that passes through the solution is no win.
        session.commitMove("Move");
        QVERIFY(session.isWon());
        QVERIFY(!session.stopwatch().isRunning());
        session.undoStack().undo();
        QVERIFY(!session.isWon());
        QVERIFY(session.stopwatch().isRunning());
    }

    void tellsFinishedRunsAndBrokenLines()
    {
        const Clue clue{{2}, {1}};
        const Mark x = crossMark;
        QCOMPARE(lineStateOf(std::vector<Mark>{1, 1, 0, 0, 0}, clue), (LineState{{true, false}}));
        QCOMPARE(lineStateOf(std::vector<Mark>{0, 1, 0, 0, 0}, clue), (LineState{{false, false}}));
        QCOMPARE(lineStateOf(std::vector<Mark>{0, 1, 1, 0, 1}, clue), (LineState{{true, true}}));
        QVERIFY(lineStateOf(std::vector<Mark>{0, x, 0, x, 0}, clue).broken);
        QVERIFY(lineStateOf(std::vector<Mark>{2, 0, 0, 0, 0}, clue).broken);
    }

    void crossesOutAFinishedLineInTheSameMove()
    {
        PlaySession session(Puzzle::fromPicture(drawn(house)), store());
        session.setCrossesFinishedLines(true);
        mark(session, {{0, 2}}, 1);
        QCOMPARE(std::ranges::count(session.marks().cells().row(0), crossMark), 4);
        mark(session, {{0, 0}}, noMark);
        QCOMPARE((session.marks().cells()[{0, 0}]), noMark);
        session.undoStack().setIndex(0);
        QCOMPARE(session.undoStack().count(), 2);
        QVERIFY(!hasMarks(session.marks().cells()));
    }

    void progressFollowsTheCluesNotThePuzzle()
    {
        Puzzle puzzle = Puzzle::fromPicture(drawn(house));
        {
            PlaySession session(puzzle, store());
            mark(session, {{2, 0}}, 1);
            session.countHint();
        }
        PlaySession again(Puzzle{.clues = puzzle.clues, .metadata = {.title = "Renamed"}}, store());
        QCOMPARE((again.marks().cells()[{2, 0}]), 1);
        QCOMPARE(again.hintCount(), 1);
        QVERIFY(!hasMarks(PlaySession(Puzzle::fromPicture(drawn("#####/#####/#####/#####/#####")), store())
                              .marks()
                              .cells()));
        again.restart();
        again.save();
        ProgressStore::finishSaving();
        QVERIFY(!QFile::exists(again.progressPath()));
        again.undoStack().undo();
        QCOMPARE(again.hintCount(), 1);
    }

    void anIdleCopyLeavesAnothersProgressAlone()
    {
        const Puzzle puzzle = Puzzle::fromPicture(drawn(house));
        PlaySession idle(puzzle, store());
        PlaySession busy(puzzle, store());
        mark(busy, {{2, 0}}, 1);
        busy.save();
        idle.countHint();
        idle.save();
        ProgressStore::finishSaving();
        QVERIFY(hasMarks(PlaySession(puzzle, store()).marks().cells()));
    }

    void leavesUnreadableProgressAloneUntilTold()
    {
        const Puzzle puzzle = Puzzle::fromPicture(drawn(house));
        QVERIFY(writeFile(store().pathFor(puzzle.clues), "{"));
        PlaySession session(puzzle, store());
        QVERIFY(session.loadProblem());
        mark(session, {{2, 0}}, 1);
        session.save();
        ProgressStore::finishSaving();
        QCOMPARE(*readFile(session.progressPath()), "{");
        session.replaceStoredProgress();
        QVERIFY(store().load(puzzle.clues)->marks == session.marks().cells());
    }

    void reportsAFailedSaveOnce()
    {
        QVERIFY(writeFile(m_folder->filePath("file"), {}));
        PlaySession session(Puzzle::fromPicture(drawn(house)),
                            ProgressStore(m_folder->filePath("file/below")));
        QSignalSpy failures(&session, &PlaySession::saveFailed);
        mark(session, {{2, 0}}, 1);
        session.save();
        QTRY_COMPARE(failures.count(), 1);
        session.save();
        ProgressStore::finishSaving();
        QCoreApplication::processEvents();
        QCOMPARE(failures.count(), 1);
    }

    void hintsIgnoreThePicture()
    {
        PlaySession session(Puzzle::fromPicture(drawn("#./.#")), store());
        Coach coach(session);
        coach.advance();
        QTRY_VERIFY(coach.hint());
        QCOMPARE(std::get<NoHintReason>(*coach.hint()), NoHintReason::SeveralSolutions);

        mark(session, {{0, 1}}, 1); // Not what the author drew.
        coach.advance();
        QTRY_VERIFY(coach.hint());
        QVERIFY(std::holds_alternative<Step>(*coach.hint()));
        QVERIFY(!coach.isWrong({0, 1}));
    }

    void aHintStaysUntilItIsUsedOrItsGroundsGo()
    {
        PlaySession session(Puzzle::fromPicture(drawn(house)), store());
        Coach coach(session);
        coach.advance();
        mark(session, {{0, 0}}, crossMark); // While the hint is on its way.
        QTRY_VERIFY(coach.hint());
        const Findings findings = std::get<Step>(*coach.hint()).findings();
        mark(session, {findings.front().cell}, 1);
        QVERIFY(coach.hint());
        session.undoStack().setIndex(0);
        QVERIFY(!coach.hint());

        coach.advance();
        QTRY_VERIFY(coach.hint());
        mark(session, {{2, 0}, {2, 1}, {2, 2}, {2, 3}, {2, 4}}, 1);
        QVERIFY(!coach.hint());
        QCOMPARE(session.hintCount(), 2);
    }

    void aReplayLeavesThePlayersGameAlone()
    {
        PlaySession session(Puzzle::fromPicture(drawn(house)), store());
        mark(session, {{0, 0}}, 1);
        const Marks own = session.marks().cells();
        Replay replay(session);
        replay.setSpeed(std::numeric_limits<double>::infinity());
        replay.open();
        QTRY_VERIFY(replay.walkthrough() && !replay.isPlaying());
        QCOMPARE(drawing(pictureOf(session.marks().cells())), house);
        QVERIFY(!session.isWon());
        session.save();
        QVERIFY(store().load(session.clues())->marks == own);

        replay.seek(2);
        replay.stepBack();
        QCOMPARE(drawing(pictureOf(session.marks().cells())), "...../...../#####/...../.....");
        replay.close();
        QVERIFY(session.marks().cells() == own);

        replay.open();
        replay.seek(3);
        session.undoStack().undo();
        QVERIFY(!replay.isOpen());
        QVERIFY(!hasMarks(session.marks().cells()));
    }

private:
    ProgressStore store() const { return ProgressStore(m_folder->path()); }

    std::optional<QTemporaryDir> m_folder;
};

GRIDWRIGHT_TEST(TestPlaySession)

} // namespace tst_play_session

#include "tst_play_session.moc"
