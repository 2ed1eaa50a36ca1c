#include "model/nonogram/publish/page_plan.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::print;
using namespace gridwright::test;

namespace tst_page_plan {

namespace {

SheetEntry filled(QSize size)
{
    return {Puzzle::fromPicture(Picture(size, 1))};
}

const QPageSize &a4()
{
    static const QPageSize size(QPageSize::A4);
    return size;
}

QList<int> placementCounts(const PagePlan &plan)
{
    QList<int> counts;
    for (const Page &page : plan.pages)
        counts << static_cast<int>(page.placements.size());
    return counts;
}

} // namespace

class TestPagePlan : public QObject
{
    Q_OBJECT

private slots:
    void sharesPagesAndAddsSolutions()
    {
        const PagePlan plan = planPages(QList<SheetEntry>(7, filled({10, 10})),
                                        {.pageSize = a4(), .puzzlesPerPage = 4, .solutions = true});
        QCOMPARE(placementCounts(plan), QList({4, 3, 6, 1}));
        QCOMPARE(plan.pages[1].kind, Page::Kind::Puzzles);
        QCOMPARE(plan.pages[2].kind, Page::Kind::Solutions);
    }

    void aLargePuzzleGetsMoreRoom()
    {
        const SheetEntry small = filled({10, 10});
        const SheetOptions options{a4(), QPageLayout::Portrait, 4};
        QCOMPARE(placementCounts(planPages({small, small, filled({40, 40}), small}, options)),
                 QList({2, 1, 1}));
    }

    void turnsThePaperForAWidePuzzle()
    {
        QCOMPARE(planPages({filled({60, 15})}, {a4()}).layout.orientation(), QPageLayout::Landscape);
        QCOMPARE(planPages({filled({60, 15})}, {a4()}).pages.size(), 1U);
        QCOMPARE(planPages({filled({60, 15})}, {a4(), QPageLayout::Portrait}).pages.size(), 2U);
        QCOMPARE(planPages({filled({20, 20})}, {a4()}).layout.orientation(), QPageLayout::Portrait);
    }

    void theMinimumCellDecidesTiling()
    {
        QCOMPARE(planPages({filled({50, 50})}, {.pageSize = a4(), .minimumCellMillimetres = 3}).pages.size(),
                 1U);
        QCOMPARE(planPages({filled({50, 50})}, {a4()}).pages.size(), 2U);
    }

    void everyCellIsPrintedOnceAndLargeEnough()
    {
        Random random(5);
        for (int round = 0; round < 40; ++round) {
            QList<SheetEntry> entries;
            for (int count = random.between(1, 6); count > 0; --count) {
                const int most = random.chance(0.3) ? 110 : 20;
                const int inkCount = random.chance(0.5) ? 1 : random.between(2, 26);
                const QSize size(random.between(1, most), random.between(1, most));
                entries << SheetEntry{
                    Puzzle::fromPicture(randomPicture(random, size, inkCount), paletteOf(inkCount))};
            }
            const SheetOptions options{.pageSize =
                                           QPageSize(random.chance(0.5) ? QPageSize::A4 : QPageSize::Letter),
                                       .puzzlesPerPage = random.between(1, 6),
                                       .minimumCellMillimetres = random.between(4, 30) / 2.0};
            const PagePlan plan = planPages(entries, options);
            for (int entry = 0; entry < entries.size(); ++entry)
                checkEntry(plan, entry, extentOf(entries[entry].puzzle.clues), options);
        }
    }

private:
    static void checkEntry(const PagePlan &plan, int entry, QRect extent, const SheetOptions &options)
    {
        Grid<int> printed(extent.size());
        for (const Page &page : plan.pages) {
            for (const Placement &placement : page.placements) {
                if (placement.entry != entry)
                    continue;
                QVERIFY(placement.cellSide() > options.minimumCellMillimetres * mm - 0.01);
                QVERIFY(plan.body().adjusted(-1, -1, 1, 1).contains(placement.slot));
                QVERIFY(placement.slot.adjusted(-1, 0, 0, 0).contains(placement.frame));
                for (const Placement &other : page.placements)
                    QVERIFY(&other == &placement || !other.slot.intersects(placement.slot));
                forEachCell(placement.cells.translated(-extent.topLeft()),
                            [&](Cell cell) { ++printed[cell]; });
            }
        }
        forEachCell(extent, [&](Cell cell) {
            if (cell.row >= 0 || cell.column >= 0)
                QCOMPARE(printed[Cell::at(cell.point() - extent.topLeft())], 1);
        });
    }
};

GRIDWRIGHT_GUI_TEST(TestPagePlan)

} // namespace tst_page_plan

#include "tst_page_plan.moc"
