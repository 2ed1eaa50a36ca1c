#include "tests/support/suite.h"
#include "tests/widgets/nonogram/tab_bench.h"

#include <QListWidget>
#include <QPushButton>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_verdict_panel {

namespace {

const QString ambiguous = "#..../.#.../.....";

QColor colorAt(TabBench &bench, Cell cell)
{
    // Off the centre, where the symbols are.
    const GridView &view = bench.tab.gridView();
    const int offset = qRound(view.gridGeometry().cellSize * 0.38);
    return view.viewport()->grab().toImage().pixelColor(centreOf(view, cell) + QPoint(offset, 0));
}

} // namespace

class TestVerdictPanel : public QObject
{
    Q_OBJECT

private slots:
    void theVerdictFollowsTheStroke()
    {
        TabBench bench("#../...");
        QTRY_COMPARE(bench.label("verdictTitle"), "Unique by line logic");
        QTRY_VERIFY(bench.label("verdictDetails").contains("Difficulty"));
        pressAt(bench.tab.gridView(), {1, 1});
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("Ambiguous"));
        QVERIFY(bench.label("verdictTitle").contains("4 cell"));
        moveTo(bench.tab.gridView(), {0, 1});
        QTRY_COMPARE(bench.label("verdictTitle"), "Unique by line logic");
        releaseAt(bench.tab.gridView(), {0, 1});
    }

    void theOverlayAndTheOtherSolutionLeaveThePictureAlone()
    {
        TabBench bench(ambiguous);
        QTRY_VERIFY(colorAt(bench, {0, 1}) != Qt::white);
        QCOMPARE(colorAt(bench, {0, 3}), Qt::white);
        trigger(bench.tab, "markProblems");
        QCOMPARE(colorAt(bench, {0, 1}), Qt::white);
        trigger(bench.tab, "showOther");
        QCOMPARE(colorAt(bench, {0, 1}), Qt::black);
        QCOMPARE(colorAt(bench, {0, 0}), Qt::white);
        QCOMPARE(bench.shown(), ambiguous);
        dragThrough(bench.tab.gridView(), {{2, 4}});
        QCOMPARE(colorAt(bench, {0, 0}), Qt::black);
    }

    void marksAndLocksAreToldInWords()
    {
        TabBench bench(ambiguous);
        const GridView &view = bench.tab.gridView();
        QTRY_VERIFY(
            view.describe({0, 1}).startsWith("Row 1, column 2: empty. Differs in another solution. Row"));
        trigger(bench.tab, "tool-lock");
        dragThrough(bench.tab.gridView(), {{2, 4}});
        QVERIFY(view.describe({2, 4}).startsWith("Row 3, column 5: empty. Locked. Row"));
        QVERIFY(bench.tab.status().endsWith(" · Locked"));
    }

    void aBestFixIsPreviewedAndApplied()
    {
        TabBench bench(ambiguous);
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("Ambiguous"));
        trigger(bench.tab, "showFixes");
        auto &list = child<QListWidget>(bench.tab, "fixes");
        QTRY_VERIFY(list.count() > 0);
        const QImage before = bench.tab.gridView().viewport()->grab().toImage();
        list.setCurrentRow(0);
        QVERIFY(bench.tab.gridView().viewport()->grab().toImage() != before);
        QCOMPARE(bench.shown(), ambiguous);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());
        QCOMPARE(bench.tab.undoStack().count(), 1);
        QTRY_COMPARE(bench.label("verdictTitle"), "Unique by line logic");
    }

    void aRepairIsPreviewedAndIsOneUndoStep()
    {
        const QString draft = "#...../.#..../....../...#../....#./......";
        TabBench bench(draft);
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("Ambiguous"));
        trigger(bench.tab, "repair");
        auto &apply = child<QPushButton>(bench.tab, "applyRepair");
        QTRY_VERIFY_WITH_TIMEOUT(apply.isVisible(), 30'000);
        QCOMPARE(bench.shown(), draft);
        apply.click();
        QTRY_COMPARE(bench.label("verdictTitle"), "Unique by line logic");
        bench.tab.undoStack().undo();
        QCOMPARE(bench.shown(), draft);
    }

    void anEditWithdrawsTheRepair()
    {
        TabBench bench(ambiguous);
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("Ambiguous"));
        trigger(bench.tab, "repair");
        QTRY_VERIFY_WITH_TIMEOUT(child<QPushButton>(bench.tab, "applyRepair").isVisible(), 30'000);
        dragThrough(bench.tab.gridView(), {{2, 4}});
        QVERIFY(!child<QPushButton>(bench.tab, "applyRepair").isVisible());
    }

    void locksCanMakeRepairImpossible()
    {
        TabBench bench("#./.#");
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("Ambiguous"));
        trigger(bench.tab, "tool-lock");
        dragThrough(bench.tab.gridView(), {{0, 0}, {0, 1}, {1, 1}, {1, 0}});
        trigger(bench.tab, "repair");
        QTRY_VERIFY(bench.label("repairMessage").contains("locked"));
        QCOMPARE(bench.shown(), "#./.#");
    }
};

GRIDWRIGHT_GUI_TEST(TestVerdictPanel)

} // namespace tst_verdict_panel

#include "tst_verdict_panel.moc"
