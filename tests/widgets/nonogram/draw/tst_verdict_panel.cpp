#include "tests/support/suite.h"
#include "tests/widgets/nonogram/editor_bench.h"

#include <QAction>
#include <QListWidget>
#include <QPushButton>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_verdict_panel {

namespace {

const QString ambiguous = "#..../.#.../.....";

QColor colorAt(EditorBench &bench, Cell cell)
{
    // Off the centre, where the symbols are.
    const GridView &view = bench.editor.view();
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
        EditorBench bench("#../...");
        QTRY_COMPARE(bench.label("verdictTitle"), "Unique by line logic");
        QTRY_VERIFY(bench.label("verdictDetails").contains("Difficulty"));
        pressAt(bench.editor.view(), {1, 1});
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("Ambiguous"));
        QVERIFY(bench.label("verdictTitle").contains("4 cell"));
        moveTo(bench.editor.view(), {0, 1});
        QTRY_COMPARE(bench.label("verdictTitle"), "Unique by line logic");
        releaseAt(bench.editor.view(), {0, 1});
    }

    void thePanelKeepsStill_data()
    {
        QTest::addColumn<QString>("opened");
        QTest::newRow("plain") << "";
        QTest::newRow("with the fixes") << "showFixes";
        QTest::newRow("with the difficulty map") << "difficultyMap";
    }

    void thePanelKeepsStill()
    {
        QFETCH(QString, opened);
        EditorBench bench("#../...");
        QTRY_VERIFY(bench.label("verdictDetails").contains("Difficulty"));
        if (!opened.isEmpty())
            child<QAction>(bench.editor, opened).setChecked(true);
        const QRect before = bench.fieldsPlace();
        const auto clickAndAwait = [&](Cell cell, const QString &verdict) {
            dragThrough(bench.editor.view(), {cell});
            QTRY_VERIFY(bench.label("verdictTitle").startsWith(verdict));
            QCOMPARE(bench.fieldsPlace(), before);
        };
        clickAndAwait({1, 1}, "Ambiguous");
        clickAndAwait({0, 0}, "Unique");
        clickAndAwait({1, 1}, "Nothing");
    }

    void aRepairLeavesThePanelStill()
    {
        const EditorBench bench(ambiguous);
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("Ambiguous"));
        const QRect before = bench.fieldsPlace();
        trigger(bench.editor, "repair");
        QTRY_VERIFY_WITH_TIMEOUT(child<QPushButton>(bench.editor, "applyRepair").isVisible(), 30'000);
        QCOMPARE(bench.fieldsPlace(), before);
    }

    void theOverlayAndTheOtherSolutionLeaveThePictureAlone()
    {
        EditorBench bench(ambiguous);
        QTRY_VERIFY(colorAt(bench, {0, 1}) != Qt::white);
        QCOMPARE(colorAt(bench, {0, 3}), Qt::white);
        trigger(bench.editor, "markProblems");
        QCOMPARE(colorAt(bench, {0, 1}), Qt::white);
        trigger(bench.editor, "showOther");
        QCOMPARE(colorAt(bench, {0, 1}), Qt::black);
        QCOMPARE(colorAt(bench, {0, 0}), Qt::white);
        QCOMPARE(bench.shown(), ambiguous);
        dragThrough(bench.editor.view(), {{2, 4}});
        QCOMPARE(colorAt(bench, {0, 0}), Qt::black);
    }

    void marksAndLocksAreToldInWords()
    {
        EditorBench bench(ambiguous);
        const GridView &view = bench.editor.view();
        QTRY_VERIFY(
            view.describe({0, 1}).startsWith("Row 1, column 2: empty. Differs in another solution. Row"));
        trigger(bench.editor, "tool-lock");
        dragThrough(bench.editor.view(), {{2, 4}});
        QVERIFY(view.describe({2, 4}).startsWith("Row 3, column 5: empty. Locked. Row"));
        QVERIFY(bench.editor.status().endsWith(" · Locked"));
    }

    void aBestFixIsPreviewedAndApplied()
    {
        EditorBench bench(ambiguous);
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("Ambiguous"));
        trigger(bench.editor, "showFixes");
        auto &list = child<QListWidget>(bench.editor, "fixes");
        QTRY_VERIFY(list.count() > 0);
        const QImage before = bench.editor.view().viewport()->grab().toImage();
        list.setCurrentRow(0);
        QVERIFY(bench.editor.view().viewport()->grab().toImage() != before);
        QCOMPARE(bench.shown(), ambiguous);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());
        QCOMPARE(bench.document.undoStack().count(), 1);
        QTRY_COMPARE(bench.label("verdictTitle"), "Unique by line logic");
    }

    void aRepairIsPreviewedAndIsOneUndoStep()
    {
        const QString draft = "#...../.#..../....../...#../....#./......";
        EditorBench bench(draft);
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("Ambiguous"));
        trigger(bench.editor, "repair");
        auto &apply = child<QPushButton>(bench.editor, "applyRepair");
        QTRY_VERIFY_WITH_TIMEOUT(apply.hasFocus(), 30'000);
        QCOMPARE(bench.shown(), draft);
        apply.click();
        QTRY_COMPARE(bench.label("verdictTitle"), "Unique by line logic");
        bench.document.undoStack().undo();
        QCOMPARE(bench.shown(), draft);
    }

    void anEditWithdrawsTheRepair()
    {
        EditorBench bench(ambiguous);
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("Ambiguous"));
        trigger(bench.editor, "repair");
        QTRY_VERIFY_WITH_TIMEOUT(child<QPushButton>(bench.editor, "applyRepair").isVisible(), 30'000);
        dragThrough(bench.editor.view(), {{2, 4}});
        QVERIFY(!child<QPushButton>(bench.editor, "applyRepair").isVisible());
    }

    void locksCanMakeRepairImpossible()
    {
        EditorBench bench("#./.#");
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("Ambiguous"));
        trigger(bench.editor, "tool-lock");
        dragThrough(bench.editor.view(), {{0, 0}, {0, 1}, {1, 1}, {1, 0}});
        trigger(bench.editor, "repair");
        QTRY_VERIFY(bench.label("repairMessage").contains("locked"));
        QCOMPARE(bench.shown(), "#./.#");
    }
};

GRIDWRIGHT_GUI_TEST(TestVerdictPanel)

} // namespace tst_verdict_panel

#include "tst_verdict_panel.moc"
