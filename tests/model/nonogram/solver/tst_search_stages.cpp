#include "model/nonogram/solver/beliefs.h"
#include "model/nonogram/solver/deep_search.h"
#include "model/nonogram/solver/nearby.h"
#include "model/nonogram/solver/swap.h"
#include "tests/reference/solver_reference.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace gridwright;
using namespace gridwright::solver;
using namespace gridwright::test;

namespace tst_search_stages {

namespace {

/// Whether the cells between two of one line are all background, or all like `inked`.
bool isPlainBetween(const Picture &picture, Cell inked, Cell empty)
{
    std::set<Ink> inks;
    forEachCell(inked.area() | empty.area(), [&](Cell cell) {
        if (cell != inked && cell != empty)
            inks.insert(picture[cell]);
    });
    return inks.empty() || inks == std::set{backgroundInk} || inks == std::set{picture[inked]};
}

bool hasSwap(const Picture &picture)
{
    bool found = false;
    forEachCell(picture.area(), [&](Cell one) {
        forEachCell(picture.area(), [&](Cell other) {
            const Cell beside{one.row, other.column};
            const Cell below{other.row, one.column};
            if (picture[one] == backgroundInk || picture[one] != picture[other]
                || picture[beside] != backgroundInk || picture[below] != backgroundInk)
                return;
            if (!isPlainBetween(picture, one, beside) || !isPlainBetween(picture, one, below)
                || !isPlainBetween(picture, other, beside) || !isPlainBetween(picture, other, below))
                return;
            Picture swapped = picture;
            std::swap(swapped[one], swapped[beside]);
            std::swap(swapped[other], swapped[below]);
            found = found || cluesOf(swapped) == cluesOf(picture);
        });
    });
    return found;
}

/// Two squares on a diagonal can change places, but no four cells can.
Picture withSquares(Picture picture, Cell corner, bool isRising)
{
    forEachCell(QRect(0, 0, 4, 4), [&](Cell cell) {
        picture[{corner.row + cell.row, corner.column + cell.column}] =
            (cell.row / 2 != cell.column / 2) == isRising;
    });
    return picture;
}

} // namespace

/// Small puzzles seldom reach the later stages through a verdict, so these are called directly.
class TestSearchStages : public QObject
{
    Q_OBJECT

private slots:
    void findsEverySwap()
    {
        Random random(1);
        int swaps = 0;
        for (int round = 0; round < 1500; ++round) {
            const QSize size(random.between(1, 7), random.between(1, 7));
            const Picture picture = randomPicture(random, size, random.between(1, 2), 0.6 * random.unit());
            const auto swap = findSwap(picture, {});
            QVERIFY2(swap.has_value() == hasSwap(picture), qPrintable(drawing(picture)));
            if (!swap)
                continue;
            Picture swapped = picture;
            swap->applyTo(swapped);
            QVERIFY(swapped != picture && cluesOf(swapped) == cluesOf(picture));
            ++swaps;
        }
        QVERIFY(swaps > 100);
    }

    void searchMatchesBruteForce()
    {
        Random random(2);
        std::array<int, 3> seen{};
        for (int round = 0; round < 4000; ++round) {
            const int inkCount = random.between(1, 3);
            const QSize size(random.between(4, 7), random.between(4, 6));
            const Picture picture = randomPicture(random, size, inkCount, 0.35);
            const Clues clues = round % 8 == 1 ? cluesOf(picture) : mismatchedClues(random, picture);
            Board board(clues, {});
            if (board.propagate() != LogicOutcome::Stuck)
                continue;
            const std::size_t count = bruteForce(clues, inkCount, 2).size();
            ++seen[count];

            Solutions bySat(clues, {});
            SatSearch sat(board, round % 3 == 0 ? picture : Picture(), bySat);
            for (int turn = 0;
                 turn < 3 && !bySat.areEnough() && sat.run(1'000'000) != SearchOutcome::Exhausted;)
                QVERIFY(++turn < 3);
            QCOMPARE(bySat.take().size(), count);

            Solutions byBoth(clues, {});
            QCOMPARE(searchDeeply(board, byBoth) == SearchOutcome::Exhausted, count < 2);
            QCOMPARE(byBoth.take().size(), count);
        }
        QVERIFY2(std::ranges::min(seen) >= 8, qPrintable(QString::number(std::ranges::min(seen))));
    }

    void guessesSolveMostRandomPuzzles()
    {
        Random random(3);
        for (const int inkCount : {1, 3}) {
            int solved = 0;
            for (int round = 0; round < 20; ++round) {
                const Clues clues = cluesOf(randomPicture(random, {16, 14}, inkCount, 0.4));
                Board board(clues, {});
                QCOMPARE(board.propagate(), LogicOutcome::Stuck);
                solved +=
                    cluesOf(Beliefs(board).guess(100, random, [] { return false; }).picture) == clues ? 1 : 0;
            }
            QVERIFY2(solved >= 10, qPrintable(QString::number(solved)));
        }
    }

    void findsASecondSolutionNearTheFirst()
    {
        Picture blank({70, 70});
        const Picture stairs = dominoes(25);
        forEachCell(stairs.area(), [&](Cell cell) { blank[cell] = stairs[cell]; });
        const Picture picture = withSquares(blank, {60, 60}, false);
        const Picture twin = withSquares(blank, {60, 60}, true);
        const Clues clues = cluesOf(picture);

        for (const bool hasHint : {false, true}) {
            Board board(clues, {});
            QCOMPARE(board.propagate(), LogicOutcome::Stuck);
            const int surplus = board.surplus();
            Solutions solutions(clues, {});
            solutions.offer(picture);
            QVERIFY(!solutions.areEnough());
            Picture staleHint = twin;
            staleHint[{69, 0}] = 1;
            if (hasHint)
                searchAroundHint(board, solutions, staleHint);
            else
                searchWindows(board, solutions);
            QVERIFY(solutions.take() == (std::vector{picture, twin}));
            QCOMPARE(board.surplus(), surplus);
        }
    }

    void keepsOnlyTrueAndNewSolutions()
    {
        const Picture picture = drawn("##/#.");
        const Clues clues = cluesOf(picture);
        Solutions solutions(clues, {});
        solutions.offer(drawn("##/.#"));
        QVERIFY(solutions.isEmpty());
        solutions.offer(picture);
        solutions.offer(picture);
        QCOMPARE(solutions.take().size(), 1U);
    }
};

GRIDWRIGHT_TEST(TestSearchStages)

} // namespace tst_search_stages

#include "tst_search_stages.moc"
