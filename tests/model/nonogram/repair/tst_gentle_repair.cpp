#include "model/grid/transforms.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/repair/repair.h"
#include "model/nonogram/repair/working_picture.h"
#include "tests/reference/solver_reference.h"
#include "tests/support/corpus.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_gentle_repair {

class TestGentleRepair : public QObject
{
    Q_OBJECT

private slots:
    void namesEachKindOfDamage()
    {
        const auto idsAfter = [](const QString &rows) {
            QStringList ids;
            for (const Damage damage : damageBetween(drawn("###../#.#../###.."), drawn(rows)))
                ids << idOf(damage);
            return ids.join(u' ');
        };
        QCOMPARE(idsAfter(".#.../#.#../.#..."), "");
        QCOMPARE(idsAfter("###../###../###.."), "eye");
        QCOMPARE(idsAfter("###.#/#.#../###.."), "pieces symmetry");
        QCOMPARE(idsAfter("#.#../#.#../#.#.."), "pieces outline");
    }

    void aChangeThatKeepsShapesNearbyKeepsThemEverywhere()
    {
        Random random(1);
        int kept = 0;
        for (int round = 0; round < 3000; ++round) {
            const Picture before = randomPicture(random, {6, 6});
            const Cell cell{random.below(6), random.below(6)};
            Picture after = before;
            after[cell] = 1 - before[cell];
            if (preservesTopology(before, cell, after[cell]) && !Symmetry::of(before).exists()
                && !Symmetry::of(after).exists()) {
                QVERIFY(damageBetween(before, after).empty() && damageBetween(after, before).empty());
                ++kept;
            }
        }
        QVERIFY(kept > 1000);
    }

    void aThinOutlineGrowsThickerAndSproutsNothing()
    {
        Picture picture({30, 27});
        const auto isInside = [](Cell cell) {
            return std::hypot(cell.column - 14.2 - 0.1 * (cell.row - 13), 1.1 * (cell.row - 13.3)) < 13.4;
        };
        forEachCell(picture.area(), [&](Cell cell) {
            picture[cell] = isInside(cell) && !std::ranges::all_of(cell.neighbours(), isInside);
        });
        forEachCell({8, 17, 14, 3}, [&](Cell cell) { picture[cell] = 1; });

        const Repair fewest = repair({.picture = picture, .style = RepairStyle::Fewest});
        QVERIFY(solver::countSpikes(fewest.picture, fewest.changed) > 0);
        const Repair result = repair({.picture = picture});
        QCOMPARE(checkPicture(result.picture).logic, Verdict::Logic::Line);
        QCOMPARE(solver::countSpikes(result.picture, result.changed), 0);
        QVERIFY(fewest.changed.size() < result.changed.size());
        QVERIFY(result.damage.empty());
        QVERIFY(std::ranges::all_of(result.changed, [&](Cell cell) { return result.picture[cell] == 1; }));
    }

    void aGapBetweenStrokesIsFilledLast()
    {
        const Picture legs = drawn("#####../#.#..../#.#..../#.#....");
        const Cell gap{1, 1};
        solver::Thickening thickening(legs);
        const auto allows = [&](Cell cell) { return thickening.allows(legs, cell, 1, true); };
        QVERIFY(allows({1, 3}) && !allows(gap));
        const std::vector<Cell> open{gap, {2, 4}};
        QVERIFY(thickening.reachFurther(open) && !allows(gap));
        QVERIFY(thickening.reachFurther(open) && allows(gap));
    }

    void anEstimateIsLineLogicFromTheSolvedPosition()
    {
        Random random(4);
        int tooHopeful = 0;
        for (int round = 0; round < 12; ++round) {
            const int inks = 1 + round % 2;
            const Picture picture = randomPicture(random, {8, 7}, inks, 0.35);
            Position solved(picture.size(), InkSet::all(inks));
            QVERIFY(plainLineLogic(cluesOf(picture), solved));
            solver::WorkingPicture draft({picture, inks}, solver::ShapeConstraint::None, RepairStyle::Fewest,
                                         {});
            const auto changes = draft.changesOf(draft.unlockedCells([](Cell) { return true; }));
            const auto estimates = draft.estimate(changes);
            QCOMPARE(estimates.size(), changes.size());
            for (const auto &estimate : estimates) {
                const Picture changed = draft.pictureWith({{estimate.cell, estimate.ink}});
                Position position = solved;
                if (InkSet &cell = position[estimate.cell]; !cell.contains(estimate.ink))
                    cell = cell.without(picture[estimate.cell]).with(estimate.ink);
                QVERIFY(plainLineLogic(cluesOf(changed), position));
                QCOMPARE(estimate.openAfter,
                         std::ranges::count(position.values(), false, &InkSet::isSettled));
                const int exact = openCount(changed, inks);
                QVERIFY(estimate.openAfter <= exact);
                tooHopeful += estimate.openAfter < exact ? 1 : 0;
            }
        }
        QVERIFY(tooHopeful > 0);
    }

    void keepsShapesAndSymmetry()
    {
        Random random(2);
        std::size_t changes = 0;
        for (int round = 0; round < 24; ++round) {
            Picture picture = randomPicture(random, {12, 10}, 1, 0.3);
            if (round % 3 != 0) {
                const Picture half = picture;
                picture = remapped(half, half.size(), [&](Cell cell) {
                    return Cell{round % 3 == 1 ? cell.row : std::min(cell.row, 9 - cell.row),
                                std::min(cell.column, 11 - cell.column)};
                });
            }
            const RepairRequest request{.picture = picture,
                                        .goal =
                                            round % 4 == 3 ? RepairGoal::Unique : RepairGoal::LineSolvable,
                                        .jobs = 2};
            const Repair result = repair(request);
            QVERIFY(result.finished);
            QCOMPARE(checkPicture(result.picture).kind, Verdict::Kind::Unique);
            QCOMPARE(damageText(damageBetween(picture, result.picture)), "");
            QVERIFY(request.goal == RepairGoal::Unique || repair(request).picture == result.picture);
            changes += result.changed.size();
        }
        QVERIFY(changes > 40);
    }

    void saysWhatItHadToBreak()
    {
        RepairRequest request{drawn("#../.../..#")};
        forEachCell(request.picture.area(), [&](Cell cell) {
            if (cell != Cell{0, 2})
                request.lockedCells.push_back(cell);
        });
        const Repair result = repair(request);
        QCOMPARE(drawing(result.picture), "#.#/.../..#");
        QVERIFY(result.damage == (std::vector{Damage::NewPiece, Damage::LostSymmetry}));
    }

    void anUnfinishedRepairOfATenthIsNone()
    {
        Random random(3);
        std::stop_source source;
        RepairRequest request{randomPicture(random, {80, 80}, 1, 0.2)};
        std::size_t proposed = 0;
        request.improved = [&](const Repair &proposal) {
            proposed = proposal.changed.size();
            source.request_stop();
        };
        const Repair result = repair(request, Stop(source.get_token()));
        QVERIFY(proposed > 640);
        QCOMPARE(result.outcome, Repair::Outcome::OutOfTime);
        QVERIFY(!result.finished);
    }

    void spoilsNoneOfTheSmallLineArt()
    {
        SKIP_WITHOUT_CORPUS();
        const QFileInfoList files = QDir(corpusPath("line-art")).entryInfoList({"*-30.txt"});
        QCOMPARE(files.size(), 20);
        for (const QFileInfo &file : files) {
            const Picture picture = *readPuzzleFile(file.filePath())->puzzles.at(0).picture;
            const Repair result = repair({picture});
            QCOMPARE(openCount(result.picture, 1), 0);
            QCOMPARE(damageText(damageBetween(picture, result.picture)), "");
        }
    }
};

GRIDWRIGHT_TEST(TestGentleRepair)

} // namespace tst_gentle_repair

#include "tst_gentle_repair.moc"
