#include "model/nonogram/repair/live_repair.h"
#include "tests/reference/solver_reference.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

using namespace gridwright;
using namespace gridwright::test;

namespace tst_live_repair {

class TestLiveRepair : public QObject
{
    Q_OBJECT

private slots:
    void everyFixIsValidWhateverTheLastOneWas()
    {
        Random random(1);
        Repair last;
        int withGhosts = 0;
        for (int round = 0; round < 60; ++round) {
            const int inks = 1 + round % 2;
            RepairRequest request{randomPicture(random, {12, 10 + round / 20}, inks, 0.4), inks};
            forEachCell({0, 0, 12, 2}, [&](Cell cell) { request.lockedCells.push_back(cell); });
            const auto fix = liveRepair(request, last, {});
            if (!fix)
                continue;
            QCOMPARE(openCount(fix->picture, inks), 0);
            QCOMPARE(fix->changed.empty(), openCount(request.picture, inks) == 0);
            QVERIFY(damageBetween(request.picture, fix->picture).empty());
            QVERIFY(std::ranges::all_of(fix->changed, [](Cell cell) { return cell.row >= 2; }));
            QVERIFY(liveRepair(request, last, {})->picture == fix->picture);
            withGhosts += fix->changed.empty() ? 0 : 1;
            last = *fix;
        }
        QVERIFY(withGhosts > 20);
    }

    void keepsTheLastFixWhileItWorks()
    {
        const Picture picture = drawn("#...../.#..../....../...###");
        std::set<std::vector<Cell>> kept;
        for (int seed = 1; seed <= 20; ++seed) {
            const auto last = liveRepair({.picture = picture, .seed = seed}, {}, {});
            QVERIFY(last && !last->changed.empty());
            const auto next = liveRepair({.picture = picture, .seed = 99}, *last, {});
            QVERIFY(next && next->changed == last->changed);
            kept.insert(last->changed);
        }
        QVERIFY(kept.size() > 1);
    }

    void aRoughSketchGetsNone()
    {
        Random random(2);
        QVERIFY(!liveRepair({randomPicture(random, {40, 40}, 1, 0.2)}, {}, {}));
    }
};

GRIDWRIGHT_TEST(TestLiveRepair)

} // namespace tst_live_repair

#include "tst_live_repair.moc"
