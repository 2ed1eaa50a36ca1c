#include "tests/support/suite.h"
#include "tests/widgets/nonogram/tab_bench.h"
#include "widgets/nonogram/draw/size_dialogs.h"

#include <QAbstractButton>
#include <QAction>
#include <QClipboard>
#include <QColorDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QSpinBox>
#include <QTextDocumentFragment>
#include <QToolTip>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_nonogram_editing {

class TestNonogramEditing : public QObject
{
    Q_OBJECT

private slots:
    void cellsThatATurnCutsOffAreCounted()
    {
        TabBench bench("###.#./......");
        trigger(bench.tab, "tool-select");
        dragThrough(bench.tab.gridView(), {{0, 0}, {0, 4}});
        trigger(bench.tab, "rotateClockwise");
        QCOMPARE(bench.shown(), "..#.../......");
        QVERIFY(bench.tab.status().contains("3 filled cell(s) cut off"));
    }

    void pictureActions_data()
    {
        QTest::addColumn<QString>("after");
        QTest::newRow("flipHorizontal") << ".##/.#./...";
        QTest::newRow("flipVertical") << ".../.#./##.";
        QTest::newRow("rotateClockwise") << "..#/.##/...";
        QTest::newRow("rotateCounterClockwise") << ".../##./#..";
        QTest::newRow("invert") << "..#/#.#/###";
        QTest::newRow("shiftLeft") << "#.#/#../...";
        QTest::newRow("shiftDown") << ".../##./.#.";
        QTest::newRow("trim") << "##/.#";
    }

    void pictureActions()
    {
        TabBench bench("##./.#./...");
        trigger(bench.tab, QTest::currentDataTag());
        QTEST(bench.shown(), "after");
        bench.tab.undoStack().undo();
        QCOMPARE(bench.shown(), "##./.#./...");
    }

    void inkLettersTellEqualColoursApart_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::newRow("drawn") << "drawMode";
        QTest::newRow("solved") << "solveMode";
    }

    void inkLettersTellEqualColoursApart()
    {
        QFETCH(QString, mode);
        TabBench bench("ab/..", 2);
        bench.tab.document().changeColors({}, {Qt::white, {Qt::red, Qt::red}});
        trigger(bench.tab, mode);
        GridView &view = bench.tab.gridView();
        view.cellModel().setCells(drawn("a./b."));
        const auto looksAlike = [&view] {
            const auto inside = [&view](Cell cell) {
                return view.viewport()
                    ->grab(view.gridGeometry().rectOf(cell).toRect().adjusted(6, 6, -6, -6))
                    .toImage();
            };
            return inside({0, 0}) == inside({1, 0});
        };
        QVERIFY(looksAlike());
        trigger(bench.tab, "inkLetters");
        QVERIFY(!looksAlike());
    }

    void writesOutTheCluesAtTheCursor()
    {
        TabBench bench("..../#.##/...#");
        bench.tab.gridView().setCursorCell({1, 3});
        trigger(bench.tab, "wholeClues");
        QCOMPARE(QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText(), "Row 2: 1 2\nColumn 4: 2");
    }

    void locksGoWithAMovedSelection()
    {
        TabBench bench("##../....");
        GridView &view = bench.tab.gridView();
        const auto locks = [&bench] { return drawing(bench.tab.document().locks().cells()); };
        trigger(bench.tab, "tool-lock");
        dragThrough(view, {{0, 0}});
        trigger(bench.tab, "tool-select");
        dragThrough(view, {{0, 0}, {0, 1}});
        dragThrough(view, {{0, 0}, {1, 2}});
        QCOMPARE(locks(), "..../..#.");
        trigger(bench.tab, "flipHorizontal");
        trigger(bench.tab, "invert");
        QCOMPARE(locks(), "..../...#");

        for (int step = 0; step < 3; ++step)
            bench.tab.undoStack().undo();
        QCOMPARE(bench.shown(), "##../....");
        QCOMPARE(locks(), "#.../....");

        dragThrough(view, {{0, 0}, {0, 1}});
        pressAt(view, {0, 0});
        moveTo(view, {1, 1});
        QTest::keyClick(&view, Qt::Key_Escape);
        QCOMPARE(locks(), "#.../....");

        pressAt(view, {0, 0});
        moveTo(view, {1, 1});
        trigger(bench.tab, "delete");
        releaseAt(view, {1, 1});
        QCOMPARE(locks(), "#.../....");
    }

    void resizeWarnsBeforeCropping()
    {
        TabBench bench("##/.#");
        trigger(bench.tab, "resize");
        auto &dialog = awaitDialog<ResizeDialog>();
        child<QSpinBox>(dialog, "left").setValue(1);
        QCOMPARE(bench.label("cropWarning"), "");
        child<QSpinBox>(dialog, "top").setValue(-1);
        QVERIFY(bench.label("cropWarning").contains("crops 2"));
        dialog.accept();
        QCOMPARE(bench.shown(), "..#");
    }

    void scaleKeepsTheProportions()
    {
        TabBench bench("#.");
        trigger(bench.tab, "scale");
        auto &dialog = awaitDialog<SizeDialog>();
        child<QSpinBox>(dialog, "width").setValue(4);
        dialog.accept();
        QCOMPARE(bench.shown(), "##../##..");
    }

    void inksAreAddedMergedAndRemoved()
    {
        TabBench bench("ab..", 2);
        trigger(bench.tab, "addInk");
        auto &dialog = awaitDialog<QDialog>();
        child<QAbstractButton>(dialog, "otherColor").click();
        auto &colors = awaitDialog<QColorDialog>();
        colors.setCurrentColor(QColor(0x101010));
        colors.accept();
        dialog.accept();
        QVERIFY(bench.label("inkWarning").simplified().contains("a and c"));
        dragThrough(bench.tab.gridView(), {{0, 2}});
        QCOMPARE(bench.shown(), "abc.");
        child<QAbstractButton>(bench.tab, "ink1").click();
        trigger(bench.tab, "mergeInto3");
        QCOMPARE(bench.shown(), "bab.");
        trigger(bench.tab, "removeInk");
        QCOMPARE(bench.shown(), ".#..");
        QVERIFY(!child<QAction>(bench.tab, "removeInk").isEnabled());
        bench.tab.undoStack().setIndex(0);
        QCOMPARE(bench.shown(), "ab..");
    }

    void aFloatingSelectionDoesNotBringBackARemovedInk()
    {
        TabBench bench("ab", 2);
        trigger(bench.tab, "tool-select");
        dragThrough(bench.tab.gridView(), {{0, 0}});
        dragThrough(bench.tab.gridView(), {{0, 0}, {0, 1}});
        child<QAbstractButton>(bench.tab, "ink2").click();
        trigger(bench.tab, "removeInk");
        dragThrough(bench.tab.gridView(), {{0, 1}, {0, 0}});
        QCOMPARE(bench.shown(), "#.");
    }

    void cutAndPasteCarryTheirColours()
    {
        TabBench bench("ab./...", 2);
        trigger(bench.tab, "tool-select");
        dragThrough(bench.tab.gridView(), {{0, 0}, {0, 1}});
        trigger(bench.tab, "cut");
        QCOMPARE(bench.shown(), ".../...");
        QCOMPARE(QGuiApplication::clipboard()->text(), "ab\n");
        bench.tab.undoStack().undo();

        bench.open("other.txt", "2 3\n...\n...\n");
        moveTo(bench.tab.gridView(), {1, 1});
        QVERIFY(bench.tab.pasteInPlace(*QGuiApplication::clipboard()->mimeData()));
        QCOMPARE(bench.shown(), ".../.ab");
        bench.tab.undoStack().undo();
        QVERIFY(bench.tab.document().puzzle() == Puzzle::fromPicture(drawn(".../...")));
    }

    void cluesAndLinksAreCopied()
    {
        const TabBench bench("##.#/..../.###");
        trigger(bench.tab, "copyClues");
        QCOMPARE(QGuiApplication::clipboard()->text(), "2 2 1\n0\n1 3\n\n1 1\n2 1 1\n1 1\n2 1 1\n");
        trigger(bench.tab, "copyLink-tatham");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("4x3:1/1.1/1/1.1/2.1//3"));
    }

    void typingATitleIsOneUndoStep()
    {
        TabBench bench;
        auto &title = child<QLineEdit>(bench.tab, "title");
        title.setFocus();
        QTest::keyClicks(&title, "pear 1");
        QCOMPARE(bench.tab.document().metadata().title, "pear 1");
        bench.tab.undoStack().undo();
        QCOMPARE(title.text(), "");
    }

    void theStatusNamesTheRunUnderThePointer()
    {
        TabBench bench("###./.#..");
        moveTo(bench.tab.gridView(), {0, 1});
        QCOMPARE(bench.tab.status(), "4 × 2 · 50% filled · Row 1, column 2 · run of 3 across, 2 down");
    }

    void testSolvingNeverChangesTheDesign()
    {
        TabBench bench("##/#.");
        const Puzzle design = bench.tab.document().puzzle();
        trigger(bench.tab, "solveMode");
        QVERIFY(!child<QWidget>(bench.tab, "pictureView").isVisible());
        dragThrough(bench.tab.gridView(), {{1, 1}});
        QCOMPARE(bench.tab.undoStack().count(), 1);
        trigger(bench.tab, "drawMode");
        QVERIFY(bench.tab.document().puzzle() == design);
        QCOMPARE(bench.tab.undoStack().count(), 0);
    }
};

GRIDWRIGHT_GUI_TEST(TestNonogramEditing)

} // namespace tst_nonogram_editing

#include "tst_nonogram_editing.moc"
