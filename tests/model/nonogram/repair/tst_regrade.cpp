#include "model/nonogram/hints/assessment.h"
#include "model/nonogram/repair/regrade.h"
#include "tests/reference/solver_reference.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

using namespace gridwright;
using namespace gridwright::test;

namespace tst_regrade {

class TestRegrade : public QObject
{
    Q_OBJECT

private slots:
    void makesARandomPuzzleOfEachGrade()
    {
        for (int number = 1; number <= 5; ++number) {
            const auto grade = static_cast<Grade>(number);
            const auto picture = randomPuzzle({10, 10}, grade, 1, {});
            QVERIFY(picture && picture->size() == QSize(10, 10));
            QVERIFY(assessmentOf(Puzzle::fromPicture(*picture), {}).grade == grade);
            QCOMPARE(openCount(*picture, 1) == 0, grade <= Grade::Medium);
            QVERIFY(regrade({*picture}, grade, {})->changed.empty());
        }
        const auto easy = [](int seed) { return randomPuzzle({15, 12}, Grade::Easy, seed, {}); };
        QVERIFY(easy(1) == easy(1) && easy(1) != easy(2));
    }

    void reachesTheGradeAndRespectsTheDrawing()
    {
        Random random(1);
        int changed = 0;
        for (int round = 0; round < 18; ++round) {
            const int inks = round % 6 == 0 ? 2 : 1;
            const auto target = static_cast<Grade>(2 + round % 3);
            const Puzzle puzzle =
                Puzzle::fromPicture(randomPicture(random, {14, 12}, inks, 0.55), paletteOf(inks));
            RepairRequest request{*puzzle.picture, inks};
            forEachCell({0, 0, 14, 2}, [&](Cell cell) { request.lockedCells.push_back(cell); });
            const auto result = regrade(request, target, {});
            if (!result)
                continue;
            QVERIFY(assessmentOf(result->appliedTo(puzzle), {}).grade == target);
            QVERIFY(damageBetween(request.picture, result->picture).empty());
            QVERIFY(std::ranges::all_of(result->changed, [](Cell cell) { return cell.row >= 2; }));
            changed += result->changed.empty() ? 0 : 1;
        }
        QVERIFY(changed >= 10);
    }

    void givesNothingOutOfReach()
    {
        QVERIFY(!regrade({drawn("###/###")}, Grade::Hard, {}));
        QVERIFY(!regrade({drawn("##./###")}, Grade::Medium, {}));
        QVERIFY(!randomPuzzle({1, 1}, Grade::Medium, 1, {}));
    }
};

GRIDWRIGHT_TEST(TestRegrade)

} // namespace tst_regrade

#include "tst_regrade.moc"
