#include "model/blocks/editing/game_adviser.h"
#include "tests/model/blocks/boards.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;
using namespace std::chrono_literals;

namespace tst_commentary {

namespace {

/// The 1s and the 2s share the rainbow, and the 3s touch it too.
const QString clearWinner = "1 1 2 / 1 0 2 / 1 3 3";
const QString tieByRow = "-1 1 1 / -1 -1 -1 / 2 2 -1";
/// With the 3s gone first, the 1s meet.
const QString greedLoses = "1 1 -1 -1 / 3 3 -1 -1 / 1 1 -1 -1 / 2 2 2 -1";

struct Game
{
    explicit Game(const QString &rows) { session.start(blocksOf(rows)); }

    GameSession session;
    Playback &playback = session.playback();
    Commentary commentary{playback};
};

} // namespace

class TestCommentary : public QObject
{
    Q_OBJECT

private slots:
    void namesGroupsByLetters()
    {
        QCOMPARE(groupLetter(0) + groupLetter(25) + groupLetter(26) + groupLetter(701) + groupLetter(702),
                 "AZAAZZAAA");
    }

    void outlinesTheRunnerUpOnlyIfCloseOrAskedFor()
    {
        Game clear(clearWinner);
        QCOMPARE(clear.commentary.spotlight().lifted->group.size, 5);
        QVERIFY(clear.commentary.spotlight().recedes);
        QVERIFY(clear.commentary.spotlight().outlined.empty());
        clear.commentary.setOptions({.showsRunnerUp = true});
        QCOMPARE(clear.commentary.spotlight().outlined.size(), 1U);
        QVERIFY(!clear.commentary.spotlight().showsAnchors);

        const Game tie(tieByRow);
        QCOMPARE(tie.commentary.spotlight().outlined.front().group.anchor, (Cell{0, 1}));
        QVERIFY(tie.commentary.spotlight().showsAnchors);
    }

    void givesEachPhaseItsOwnCaption()
    {
        Game game(clearWinner);
        QStringList captions{game.commentary.caption()};
        for (game.playback.stepForward(Moment::framesPerStep); game.playback.isMoving();
             game.playback.advance(50ms)) {
            captions << game.commentary.caption();
            QCOMPARE(game.commentary.spotlight().lifted.has_value(),
                     game.playback.moment().phase() == Phase::Choose);
        }
        captions.removeDuplicates();
        QCOMPARE(captions.size(), 5);
        QCOMPARE(captions.filter("wins").size(), 1);
        QCOMPARE(captions[1], "Its 5 blocks score 5 × 5 = 25.");
        QCOMPARE(game.commentary.heading(), "Next step");
    }

    void liftsTheNextGroupAtAnySpeed()
    {
        Game game(clearWinner);
        game.playback.setSpeed(30);
        game.playback.play();
        game.playback.advance(100ms);
        QCOMPARE(game.commentary.spotlight().lifted->group, game.playback.timeline().moves()[1].group);
    }

    void tellsNothingInAQuiz()
    {
        Game game(clearWinner);
        game.commentary.setOptions({.isSelfPlay = true, .isQuiz = true, .showsRunnerUp = true});
        QVERIFY(!game.commentary.spotlight().lifted);
        QVERIFY(game.commentary.spotlight().outlined.empty());
        QVERIFY(game.commentary.comparedGroups().empty());
    }

    void showsTheSearchBeforeItsResult()
    {
        Game game(clearWinner);
        game.playback.setShowsSearch(true);
        QVERIFY(!game.commentary.spotlight().lifted);
        QList<Stage> stages;
        QList<Cell> anchors;
        for (game.playback.stepForward(1); game.playback.search(); game.playback.advance(40ms)) {
            if (!stages.isEmpty() && stages.last() == game.commentary.stage())
                continue;
            stages << game.commentary.stage();
            if (const auto frame = game.playback.searchFrame(); frame->stage == Stage::FreeRainbows) {
                anchors << frame->scan;
                QCOMPARE(std::ranges::count(frame->flooded, Cell{1, 1}), 1);
                QCOMPARE(game.playback.search()->isVisited({2, 0}, *frame), anchors.size() > 1);
            }
        }
        QCOMPARE(anchors, (QList<Cell>{{0, 0}, {0, 2}, {2, 1}}));
        QCOMPARE(stages.first(4), (QList{Stage::Flood, Stage::FreeRainbows, Stage::Scan, Stage::Flood}));
        QCOMPARE(game.commentary.spotlight().lifted->group.size, 5);
    }

    void aSearchCanBePausedAndCutShort()
    {
        Game game(clearWinner);
        game.playback.setShowsSearch(true);
        game.playback.play();
        game.playback.advance(600ms);
        game.playback.pause();
        QVERIFY(!game.playback.isMoving());
        QCOMPARE(game.playback.searchFrame()->flooded.size(), 3U);
        game.playback.stepForward(1);
        QCOMPARE(game.playback.searchFrame()->flooded.size(), 3U);
        game.playback.stepForward(1);
        QCOMPARE(game.playback.moment(), Moment::after(0, Phase::Choose));
        QVERIFY(!game.playback.search());
    }

    void hintsLeadToTheBestGame()
    {
        Game game(greedLoses);
        GameAdviser adviser(game.session);
        adviser.setActive(true);
        QTRY_VERIFY(!adviser.isSearching());
        QVERIFY(adviser.best().isProven);
        QVERIFY(adviser.best().score > game.session.autoplay().finalScore());

        QSignalSpy hints(&adviser, &GameAdviser::hintFound);
        while (game.playback.moment() < game.playback.timeline().end()) {
            adviser.findHint();
            QVERIFY(hints.wait());
            const auto hint = hints.last().first().value<MoveHint>();
            QCOMPARE(hint.finalScore, adviser.best().score);
            game.session.choose(hint.anchor);
            game.playback.advance(1min);
        }
        QCOMPARE(game.playback.timeline().finalScore(), adviser.best().score);

        game.session.start(blocksOf("1 1 / 1 1"));
        QTRY_VERIFY(!adviser.isSearching());
        QCOMPARE(adviser.best().score, 16);
    }

    void hintsFromWhereThePlayerIs()
    {
        Game game(greedLoses);
        GameAdviser adviser(game.session);
        game.session.choose({0, 0});
        game.playback.advance(1min);
        QSignalSpy hints(&adviser, &GameAdviser::hintFound);
        adviser.findHint();
        QVERIFY(hints.wait());
        QCOMPARE(hints.last().first().value<MoveHint>().finalScore,
                 4 + findBestGame(game.playback.blocks(), 1h).score);
    }
};

GRIDWRIGHT_TEST(TestCommentary)

} // namespace tst_commentary

#include "tst_commentary.moc"
