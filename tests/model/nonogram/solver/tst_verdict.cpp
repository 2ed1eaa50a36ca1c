#include "model/nonogram/formats/reading.h"
#include "model/nonogram/solver/contradictions.h"
#include "model/nonogram/solver/deep_search.h"
#include "model/nonogram/solver/lookahead.h"
#include "model/nonogram/solver/verdict.h"
#include "tests/reference/solver_reference.h"
#include "tests/support/corpus.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_verdict {
using Kind = Verdict::Kind;
using Logic = Verdict::Logic;

namespace {

Logic plainLogicLevel(const Clues &clues, int inkCount)
{
    Position position(clues.size(), InkSet::all(inkCount));
    plainLineLogic(clues, position);
    if (openCount(position) == 0)
        return Logic::Line;
    plainLookahead(clues, position);
    return openCount(position) == 0 ? Logic::Lookahead : Logic::Search;
}

void verify(const Verdict &verdict, const Clues &clues, int inkCount, std::size_t solutionCount)
{
    QCOMPARE(verdict.kind, (std::array{Kind::None, Kind::Unique, Kind::Ambiguous}[solutionCount]));
    QCOMPARE(verdict.solutions.size(), solutionCount);
    for (const Picture &solution : verdict.solutions)
        QVERIFY(cluesOf(solution) == clues);
    QCOMPARE(differingCells(verdict).empty(), solutionCount < 2);
    QCOMPARE(verdict.explanation.isEmpty(), solutionCount > 0);
    if (solutionCount == 1)
        QCOMPARE(verdict.logic, plainLogicLevel(clues, inkCount));
}

} // namespace

class TestVerdict : public QObject
{
    Q_OBJECT

private slots:
    void matchesBruteForce()
    {
        Random random(1);
        std::array<int, 3> seen{};
        for (int round = 0; round < 4000 && !QTest::currentTestFailed(); ++round) {
            const int inkCount = std::array{1, 1, 2, 3}[random.below(4)];
            const QSize size(random.between(1, 7), random.between(1, 6));
            const Picture picture = randomPicture(random, size, inkCount, 0.1 + 0.6 * random.unit());
            const Clues clues = round % 2 == 0 ? mismatchedClues(random, picture) : cluesOf(picture);
            const std::size_t count = bruteForce(clues, inkCount, 2).size();
            ++seen[count];
            verify(checkClues(clues), clues, inkCount, count);
            if (clues != cluesOf(picture))
                continue;
            const Verdict verdict = checkPicture(picture, {}, randomPicture(random, size, inkCount));
            verify(verdict, clues, inkCount, count);
            QVERIFY(verdict.solutions.at(0) == picture);
        }
        QVERIFY(std::ranges::min(seen) > 200);
    }

    void countsAsBruteForceDoes()
    {
        constexpr int most = 30;
        Random random(2);
        std::size_t largest = 0;
        for (int round = 0; round < 500; ++round) {
            const int inkCount = random.between(1, 2);
            const Picture picture = randomPicture(random, {random.between(3, 7), 6}, inkCount, 0.25);
            Puzzle puzzle{round % 4 == 0 ? mismatchedClues(random, picture) : cluesOf(picture)};
            if (round % 4 == 1)
                puzzle.picture = picture;
            const SolutionCount count = countSolutions(puzzle, most);
            QCOMPARE(count.solutions.size(), bruteForce(puzzle.clues, inkCount, most).size());
            QCOMPARE(count.areAll, count.solutions.size() < most);
            largest = std::max(largest, count.areAll ? count.solutions.size() : 0);
        }
        QVERIFY(largest > 15);
    }

    void namesTheLogicThatIsNeeded()
    {
        const Verdict plain = checkPicture(drawn("###/#.#"));
        QCOMPARE(plain.kind, Verdict::Kind::Unique);
        QCOMPARE(plain.logic, Logic::Line);
        for (int count = 2; count <= 6; ++count) {
            const Picture picture = dominoes(count);
            verify(checkPicture(picture), cluesOf(picture), 1, 1);
            verify(checkClues(cluesOf(picture)), cluesOf(picture), 1, 1);
        }
        QCOMPARE(checkPicture(dominoes(3)).logic, Logic::Lookahead);
        QCOMPARE(checkPicture(dominoes(6)).logic, Logic::Search);
    }

    void agreesWithAndWithoutThePicture()
    {
        Random random(2);
        for (int round = 0; round < 150 && !QTest::currentTestFailed(); ++round) {
            const int inkCount = random.between(1, 3);
            const QSize size(random.between(10, 18), random.between(10, 18));
            const Picture picture = randomPicture(random, size, inkCount, 0.3 + 0.3 * random.unit());
            const Verdict known = checkPicture(picture);
            const Verdict unknown = checkClues(cluesOf(picture));
            QCOMPARE(unknown.kind, known.kind);
            QVERIFY(known.kind == Kind::Ambiguous
                    || (unknown.logic == known.logic && unknown.solutions[0] == picture));
        }
    }

    void solvesTheLargestSize()
    {
        Picture picture({1000, 1000});
        forEachCell(picture.area(),
                    [&](Cell cell) { picture[cell] = cell.column <= cell.row ? 1 + cell.row / 500 : 0; });
        const Verdict verdict = checkClues(cluesOf(picture));
        QCOMPARE(verdict.kind, Kind::Unique);
        QVERIFY(verdict.solutions.at(0) == picture);
    }

    void marksTheOpenCells()
    {
        const Picture picture = drawn("#..##/.#.##/...../#####");
        const Mask expected = drawn("##.../##.../...../.....");
        QVERIFY(openCells(cluesOf(picture)) == expected);
        QVERIFY(checkClues(cluesOf(picture)).open == expected);
        QCOMPARE(differingCells(checkPicture(picture)).size(), 4U);
        QVERIFY(!openCells({{{{2}}}, {{}, {}}}));
    }

    void callsAnInkByItsColourWhereThatIsKnown()
    {
        const Palette palette{.inks = {Qt::black, Qt::red, Qt::blue}};
        QCOMPARE(countingContradiction({{{{1, 1}, {1, 2}}}, {{{1, 1}}, {{1, 3}}}}, &palette),
                 "In red, the row clues add up to 1, but the column clues to 0.");
    }

    void explainsContradictions_data()
    {
        QTest::addColumn<Clues>("clues");
        QTest::addColumn<QString>("part");
        QTest::newRow("totals") << Clues{{{{2}}, {}}, {{{1}}, {}}}
                                << "row clues add up to 2, but the column clues to 1";
        QTest::newRow("ink") << Clues{{{{1, 1}, {1, 2}}}, {{{1, 1}}, {{1, 3}}}}
                             << "For the runs marked “b”, the row clues add up to 1";
        QTest::newRow("long row") << Clues{{{}, {{1}, {1}}}, {{{1}}, {{1}}}} << "row 2 needs 3";
        QTest::newRow("long column") << Clues{{{{1}}}, {{{5000}}}} << "column 1 needs 5000";
        QTest::newRow("crossing") << Clues{{{{2}}, {}}, {{{2}}, {}}} << "stuck in column 1";
    }

    void explainsContradictions()
    {
        QFETCH(Clues, clues);
        QFETCH(QString, part);
        const Verdict verdict = checkClues(clues);
        QCOMPARE(verdict.kind, Kind::None);
        QVERIFY2(verdict.explanation.contains(part), qPrintable(verdict.explanation));
    }

    void neverGuessesWhenStopped()
    {
        const Picture picture = dominoes(6);
        std::stop_source source;
        source.request_stop();
        for (const Stop &stop : {Stop().within(Seconds(0)), Stop(source.get_token())}) {
            const Verdict verdict = checkPicture(picture, stop);
            QCOMPARE(verdict.kind, Kind::Undecided);
            QCOMPARE(verdict.reason, Verdict::Reason::Timeout);
            QVERIFY(verdict.solutions == std::vector{picture});
            QCOMPARE(checkClues(cluesOf(picture), stop).kind, Kind::Undecided);
        }
    }

    void aStopAfterLineLogicProvesNothing_data()
    {
        QTest::addColumn<bool>("stopped");
        QTest::newRow("stopped") << true;
        QTest::newRow("left to finish") << false;
    }

    void aStopAfterLineLogicProvesNothing()
    {
        using namespace solver;
        QFETCH(bool, stopped);
        const Picture picture = dominoes(6);
        const Clues clues = cluesOf(picture);
        std::stop_source source;
        solver::Board board(clues, Stop(source.get_token()));
        Solutions solutions(clues, board.stop());
        solutions.offer(picture);
        QCOMPARE(board.propagate(), LogicOutcome::Stuck);
        SatSearch sat(board, picture, solutions);
        if (stopped)
            source.request_stop();

        const SearchOutcome expected = stopped ? SearchOutcome::Unfinished : SearchOutcome::Exhausted;
        QCOMPARE(sat.run(1'000'000), expected);
        QCOMPARE(searchDeeply(board, solutions), expected);
        // The board looks at its stop only after some work.
        board.spend(1'000'000);
        QCOMPARE(solver::Lookahead(board).run(), stopped ? LogicOutcome::Stopped : LogicOutcome::Stuck);
    }

    void refusesToSearchWhatIsTooLarge()
    {
        Random random(3);
        const Verdict verdict = checkClues(cluesOf(randomPicture(random, {400, 400}, 1, 0.3)));
        QCOMPARE(verdict.kind, Kind::Undecided);
        QCOMPARE(verdict.reason, Verdict::Reason::TooLarge);
    }

    void decidesTheCorpus()
    {
        SKIP_WITHOUT_CORPUS();
        for (const QString set : {"wolter", "tournament", "nonogram-db", "drafts", "colour"}) {
            const auto rows = corpusTable("puzzles/" + set + "/expected.tsv");
            QVERIFY(!rows.isEmpty());
            for (const auto &row : rows) {
                if (row["verdict"] == "unknown")
                    continue;
                const auto file = readPuzzleFile(corpusPath("puzzles/" + set + '/' + row["file"]));
                QVERIFY(file);
                const Puzzle &puzzle = file->puzzles.front();
                const Verdict verdict =
                    set == "drafts" ? checkPicture(*puzzle.picture) : checkClues(puzzle.clues);
                QCOMPARE(row["file"] + idOf(verdict.kind), row["file"] + row["verdict"]);
                if (row.contains("line_solvable"))
                    QCOMPARE(verdict.kind == Kind::Unique && verdict.logic == Logic::Line,
                             row["line_solvable"] == "yes");
            }
        }
    }
};

GRIDWRIGHT_TEST(TestVerdict)

} // namespace tst_verdict

#include "tst_verdict.moc"
