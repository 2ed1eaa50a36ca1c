#include "model/nonogram/repair/locks.h"
#include "model/nonogram/repair/repair.h"
#include "model/nonogram/repair/repair_search.h"
#include "model/nonogram/repair/working_picture.h"
#include "tests/reference/solver_reference.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_repair {
using Outcome = Repair::Outcome;

namespace {

/// Every change of one cell, with what it achieves.
std::vector<solver::Fix> allFixes(const Picture &picture, int inkCount)
{
    solver::WorkingPicture draft({.picture = picture, .inkCount = inkCount}, solver::ShapeConstraint::None,
                                 RepairStyle::Fewest, {});
    return draft.evaluate(draft.changesOf(draft.unlockedCells([](Cell) { return true; })));
}

template <typename IsChosen>
std::vector<Cell> cellsOf(const Picture &picture, IsChosen isChosen)
{
    std::vector<Cell> cells;
    forEachCell(picture.area(), [&](Cell cell) {
        if (isChosen(cell))
            cells.push_back(cell);
    });
    return cells;
}

bool reaches(const Picture &picture, const RepairRequest &request)
{
    if (request.goal == RepairGoal::LineSolvable)
        return openCount(picture, request.inkCount) == 0;
    return bruteForce(cluesOf(picture), request.inkCount, 2).size() == 1;
}

bool isRepairable(Picture picture, const RepairRequest &request, std::span<const Cell> freeCells)
{
    if (freeCells.empty())
        return reaches(picture, request);
    for (Ink ink = 0; ink <= request.inkCount; ++ink) {
        picture[freeCells.front()] = ink;
        if (isRepairable(picture, request, freeCells.subspan(1)))
            return true;
    }
    return false;
}

bool haveSameCluesWhatever(Picture one, Picture other, int inkCount, std::span<const Cell> freeCells)
{
    if (freeCells.empty())
        return cluesOf(one) == cluesOf(other);
    for (Ink ink = 0; ink <= inkCount; ++ink) {
        one[freeCells.front()] = other[freeCells.front()] = ink;
        if (!haveSameCluesWhatever(one, other, inkCount, freeCells.subspan(1)))
            return false;
    }
    return true;
}

void verify(const Repair &result, const RepairRequest &request)
{
    QCOMPARE(result.outcome, Outcome::Repaired);
    QVERIFY(reaches(result.picture, request));
    QCOMPARE(result.logic, checkPicture(result.picture).logic);
    QVERIFY(result.changed == cellsOf(result.picture, [&](Cell cell) {
                return result.picture[cell] != request.picture[cell];
            }));
    for (const Cell cell : request.lockedCells)
        QCOMPARE(result.picture[cell], request.picture[cell]);
    QVERIFY(std::ranges::max(result.picture.values()) <= request.inkCount);
}

} // namespace

class TestRepair : public QObject
{
    Q_OBJECT

private slots:
    void evaluatesChangesAsPlainLineLogicDoes()
    {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            const int inkCount = random.between(1, 3);
            const Picture picture =
                randomPicture(random, {random.between(2, 8), random.between(2, 7)}, inkCount, 0.3);
            const std::vector<solver::Fix> fixes = allFixes(picture, inkCount);
            QCOMPARE(fixes.size(), picture.values().size() * inkCount);
            for (const solver::Fix &fix : fixes) {
                Picture changed = picture;
                changed[fix.cell] = fix.ink;
                QCOMPARE(fix.openAfter, openCount(changed, inkCount));
            }
        }
    }

    void repairsRandomPictures()
    {
        Random random(3);
        for (int round = 0; round < 60 && !QTest::currentTestFailed(); ++round) {
            RepairRequest request{.inkCount = random.between(1, 3)};
            request.goal = round % 2 == 0 ? RepairGoal::LineSolvable : RepairGoal::Unique;
            request.picture =
                randomPicture(random, {random.between(1, 8), random.between(1, 7)}, request.inkCount, 0.3);
            request.lockedCells = cellsOf(request.picture, [&](Cell) { return random.chance(0.15); });
            const Repair result = repair(request);
            verify(result, request);
            QCOMPARE(result.changed.empty(), reaches(request.picture, request));
            QVERIFY(result.changed.size() <= 4);
        }
    }

    void isImpossibleExactlyWhenBruteForceFindsNothing()
    {
        Random random(4);
        int impossible = 0;
        for (int round = 0; round < 300 && !QTest::currentTestFailed(); ++round) {
            RepairRequest request{.inkCount = random.between(1, 2)};
            request.goal = round % 2 == 0 ? RepairGoal::LineSolvable : RepairGoal::Unique;
            request.picture = randomPicture(random, {6, 5}, request.inkCount, 0.3);
            std::vector<Cell> freeCells = cellsOf(request.picture, [&](Cell) { return random.chance(0.08); });
            freeCells.resize(std::min<std::size_t>(freeCells.size(), 4));
            request.lockedCells = cellsOf(
                request.picture, [&](Cell cell) { return !std::ranges::binary_search(freeCells, cell); });
            const Repair result = repair(request);
            if (isRepairable(request.picture, request, freeCells)) {
                verify(result, request);
            } else {
                QCOMPARE(result.outcome, Outcome::Impossible);
                ++impossible;
            }
        }
        QVERIFY(impossible > 30);
    }

    void provesALockedAmbiguityImpossibleAmongManyFreeCells()
    {
        RepairRequest request{Picture({20, 20})};
        request.picture[{5, 5}] = request.picture[{6, 6}] = 1;
        for (const RepairGoal goal : {RepairGoal::LineSolvable, RepairGoal::Unique}) {
            request.goal = goal;
            request.lockedCells =
                cellsOf(request.picture, [](Cell cell) { return QRect(4, 4, 4, 4).contains(cell.point()); });
            QCOMPARE(repair(request).outcome, Outcome::Impossible);
            request.lockedCells = {{5, 5}, {5, 6}, {6, 5}, {6, 6}};
            verify(repair(request), request);
        }
    }

    void provesASwapThatNoUnlockedCellCanSpoil()
    {
        // Inking the cell between the two gives the row a clue of "1 1" either way.
        RepairRequest request{Picture({20, 20})};
        request.picture[{5, 5}] = request.picture[{9, 9}] = 1;
        request.lockedCells = cellsOf(request.picture, [](Cell cell) {
            return QRect(4, 4, 7, 7).contains(cell.point()) && cell != Cell{5, 7};
        });
        for (const RepairGoal goal : {RepairGoal::LineSolvable, RepairGoal::Unique}) {
            request.goal = goal;
            request.inkCount = 1;
            QCOMPARE(repair(request).outcome, Outcome::Impossible);
            request.inkCount = 2;
            const Repair result = repair(request);
            QVERIFY(result.changed == (std::vector<Cell>{{5, 7}}));
            QCOMPARE((result.picture[{5, 7}]), 2);
        }
    }

    void aSecondSolutionLastsExactlyWhenBruteForceSaysSo()
    {
        Random random(7);
        std::array<int, 2> seen{};
        for (int round = 0; round < 2000; ++round) {
            const int inkCount = random.between(1, 2);
            const Picture picture = randomPicture(random, {7, 4}, inkCount, 0.25);
            const Verdict verdict = checkPicture(picture);
            if (verdict.kind != Verdict::Kind::Ambiguous)
                continue;
            const Picture &other = verdict.solutions[1];
            Mask locked(picture.size(), 1);
            for (int count = 0; count < 3; ++count)
                locked[{random.below(4), random.below(7)}] = 0;
            const std::vector<Cell> freeCells = cellsOf(picture, [&](Cell cell) { return !locked[cell]; });
            const bool lasts =
                std::ranges::all_of(freeCells, [&](Cell cell) { return picture[cell] == other[cell]; })
                && haveSameCluesWhatever(picture, other, inkCount, freeCells);
            QCOMPARE(solver::locksForceAmbiguity(picture, other, inkCount, locked), lasts);
            ++seen[lasts];
        }
        QVERIFY(std::ranges::min(seen) > 100);
    }

    void triesABoundedNumberOfChangesInLongLines()
    {
        Random random(8);
        const Picture picture = randomPicture(random, {200, 200}, 26, 0.02);
        solver::RepairSearch search({picture, 26}, solver::ShapeConstraint::None, RepairStyle::Fewest, {}, 1);
        QCOMPARE(search.changesAgainst(*search.draft().openCells(), solver::Scope::WholeLines).size(),
                 2500U * 26);
    }

    void changesNothingThatIsUniqueEnough()
    {
        const Repair unique = repair({dominoes(5), 1, {}, RepairGoal::Unique});
        QCOMPARE(unique.outcome, Outcome::Repaired);
        QVERIFY(unique.changed.empty());
        QCOMPARE(unique.logic, Verdict::Logic::Search);
        const RepairRequest request{dominoes(5)};
        verify(repair(request), request);
    }

    void prefersOutlinesToSpecks()
    {
        Random random(5);
        int choices = 0;
        for (int round = 0; round < 300; ++round) {
            const Picture picture = randomPicture(random, {9, 8}, 1, 0.12);
            const auto isSpeck = [&](const solver::Fix &fix) {
                const QRect around = fix.cell.area().adjusted(-1, -1, 1, 1);
                return fix.ink == 1 && cellsOf(picture, [&](Cell cell) {
                                           return picture[cell] == 1 && around.contains(cell.point());
                                       }).empty();
            };
            if (openCount(picture, 1) == 0)
                continue;
            std::vector<solver::Fix> cures = allFixes(picture, 1);
            std::erase_if(cures, [](const solver::Fix &fix) { return fix.openAfter > 0; });
            if (std::ranges::none_of(cures, isSpeck) || std::ranges::all_of(cures, isSpeck))
                continue;
            ++choices;
            const Repair result = repair({picture});
            for (const Cell cell : result.changed)
                QVERIFY(solver::sameInkNeighbourCount(result.picture, {cell, result.picture[cell]}) > 0);
        }
        QVERIFY(choices > 3);
    }

    void severalThreadsReportProgressToo()
    {
        Random random(6);
        RepairRequest request{randomPicture(random, {70, 30}, 1, 0.5)};
        request.jobs = 2;
        std::stop_source source;
        repair(request, Stop(source.get_token()).within(Seconds(600)), [&](double share) {
            if (share < 1)
                source.request_stop();
        });
        QVERIFY(source.stop_requested());
    }

    void keepsTheBestRepairWhenStopped()
    {
        Random random(6);
        const RepairRequest request{randomPicture(random, {70, 30}, 1, 0.5)};
        QCOMPARE(repair(request, Stop().within(Seconds(0))).outcome, Outcome::OutOfTime);

        std::stop_source source;
        std::vector<double> shares;
        const Repair result =
            repair(request, Stop(source.get_token()).within(Seconds(600)), [&](double share) {
                shares.push_back(share);
                if (shares.size() == 200)
                    source.request_stop();
            });
        verify(result, request);
        QVERIFY(!result.finished);
        QVERIFY(std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1.0);
    }
};

GRIDWRIGHT_TEST(TestRepair)

} // namespace tst_repair

#include "tst_repair.moc"
