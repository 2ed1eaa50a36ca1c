#include "tests/app/window/window_bench.h"
#include "tests/support/suite.h"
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
        PuzzleBench bench("###.#./......");
        trigger(bench.editor(), "tool-select");
        dragThrough(bench.view(), {{0, 0}, {0, 4}});
        trigger(bench.editor(), "rotateClockwise");
        QCOMPARE(bench.shown(), "..#.../......");
        QVERIFY(bench.editor().status().contains("3 filled cell(s) cut off"));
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
        PuzzleBench bench("##./.#./...");
        trigger(bench.editor(), QTest::currentDataTag());
        QTEST(bench.shown(), "after");
        bench.editor().undoStack().undo();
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
        PuzzleBench bench("ab/..", 2);
        bench.document().changeColors({}, {Qt::white, {Qt::red, Qt::red}});
        trigger(bench.editor(), mode);
        GridView &view = bench.view();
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
        trigger(bench.editor(), "inkLetters");
        QVERIFY(!looksAlike());
    }

    void writesOutTheCluesAtTheCursor()
    {
        PuzzleBench bench("..../#.##/...#");
        bench.view().setCursorCell({1, 3});
        trigger(bench.editor(), "wholeClues");
        QCOMPARE(QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText(), "Row 2: 1 2\nColumn 4: 2");
    }

    void locksGoWithAMovedSelection()
    {
        PuzzleBench bench("##../....");
        GridView &view = bench.view();
        const auto locks = [&bench] { return drawing(bench.document().locks().cells()); };
        trigger(bench.editor(), "tool-lock");
        dragThrough(view, {{0, 0}});
        trigger(bench.editor(), "tool-select");
        dragThrough(view, {{0, 0}, {0, 1}});
        dragThrough(view, {{0, 0}, {1, 2}});
        QCOMPARE(locks(), "..../..#.");
        trigger(bench.editor(), "flipHorizontal");
        trigger(bench.editor(), "invert");
        QCOMPARE(locks(), "..../...#");

        for (int step = 0; step < 3; ++step)
            bench.editor().undoStack().undo();
        QCOMPARE(bench.shown(), "##../....");
        QCOMPARE(locks(), "#.../....");

        dragThrough(view, {{0, 0}, {0, 1}});
        pressAt(view, {0, 0});
        moveTo(view, {1, 1});
        QTest::keyClick(&view, Qt::Key_Escape);
        QCOMPARE(locks(), "#.../....");

        pressAt(view, {0, 0});
        moveTo(view, {1, 1});
        trigger(bench.editor(), "delete");
        releaseAt(view, {1, 1});
        QCOMPARE(locks(), "#.../....");
    }

    void resizeWarnsBeforeCropping()
    {
        PuzzleBench bench("##/.#");
        trigger(bench.editor(), "resize");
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
        PuzzleBench bench("#.");
        trigger(bench.editor(), "scale");
        auto &dialog = awaitDialog<SizeDialog>();
        child<QSpinBox>(dialog, "width").setValue(4);
        dialog.accept();
        QCOMPARE(bench.shown(), "##../##..");
    }

    void inksAreAddedMergedAndRemoved()
    {
        PuzzleBench bench("ab..", 2);
        trigger(bench.editor(), "addInk");
        auto &dialog = awaitDialog<QDialog>();
        child<QAbstractButton>(dialog, "otherColor").click();
        auto &colors = awaitDialog<QColorDialog>();
        colors.setCurrentColor(QColor(0x101010));
        colors.accept();
        dialog.accept();
        QVERIFY(bench.label("inkWarning").simplified().contains("black (a) and black (c)"));
        dragThrough(bench.view(), {{0, 2}});
        QCOMPARE(bench.shown(), "abc.");
        child<QAbstractButton>(bench.editor(), "ink1").click();
        trigger(bench.editor(), "mergeInto3");
        QCOMPARE(bench.shown(), "bab.");
        trigger(bench.editor(), "removeInk");
        QCOMPARE(bench.shown(), ".#..");
        QVERIFY(!child<QAction>(bench.editor(), "removeInk").isEnabled());
        bench.editor().undoStack().setIndex(0);
        QCOMPARE(bench.shown(), "ab..");
    }

    void aFloatingSelectionDoesNotBringBackARemovedInk()
    {
        PuzzleBench bench("ab", 2);
        trigger(bench.editor(), "tool-select");
        dragThrough(bench.view(), {{0, 0}});
        dragThrough(bench.view(), {{0, 0}, {0, 1}});
        child<QAbstractButton>(bench.editor(), "ink2").click();
        trigger(bench.editor(), "removeInk");
        dragThrough(bench.view(), {{0, 1}});
        dragThrough(bench.view(), {{0, 1}, {0, 0}});
        QCOMPARE(bench.shown(), "#.");
    }

    void cutAndPasteCarryTheirColours()
    {
        PuzzleBench bench("ab./...", 2);
        trigger(bench.editor(), "tool-select");
        dragThrough(bench.view(), {{0, 0}, {0, 1}});
        trigger(bench.editor(), "cut");
        QCOMPARE(bench.shown(), ".../...");
        QCOMPARE(QGuiApplication::clipboard()->text(), "ab\n");
        bench.editor().undoStack().undo();

        bench.open("other.txt", "2 3\n...\n...\n");
        moveTo(bench.view(), {1, 1});
        QVERIFY(bench.editor().pasteInPlace(*QGuiApplication::clipboard()->mimeData()));
        QCOMPARE(bench.shown(), ".../.ab");
        bench.editor().undoStack().undo();
        QVERIFY(bench.document().puzzle() == Puzzle::fromPicture(drawn(".../...")));
    }

    void theWarningOfSeveralSolutionsGoesWithThemAndTheGridStays()
    {
        PuzzleBench bench;
        bench.open("two.non", "width 2\nheight 2\nrows\n1\n1\n\ncolumns\n1\n1\n");
        QTRY_VERIFY(bench.message().contains("several solutions"));
        bench.run("tool-give");
        const auto place = [&] {
            settle(bench.window);
            const QRect cell = bench.view().visualRect(bench.view().model()->index(1, 1));
            return QRect(bench.view().viewport()->mapToGlobal(cell.topLeft()), cell.size());
        };
        const QRect before = place();
        dragThrough(bench.view(), {{0, 0}});
        QTRY_VERIFY(!bench.message().contains("several solutions"));
        QCOMPARE(place(), before);
    }

    void cluesAndLinksAreCopied()
    {
        const PuzzleBench bench("##.#/..../.###");
        trigger(bench.editor(), "copyClues");
        QCOMPARE(QGuiApplication::clipboard()->text(), "2 2 1\n0\n1 3\n\n1 1\n2 1 1\n1 1\n2 1 1\n");
        trigger(bench.editor(), "copyLink-tatham");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("4x3:1/1.1/1/1.1/2.1//3"));
    }

    void anUnusedInkDoesNotPreventALink()
    {
        const PuzzleBench bench("b.", 2);
        trigger(bench.editor(), "copyLink-tatham");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("2x1:1//1"));
    }

    void typingATitleIsOneUndoStep()
    {
        PuzzleBench bench;
        auto &title = child<QLineEdit>(bench.editor(), "title");
        title.setFocus();
        QTest::keyClicks(&title, "pear 1");
        QCOMPARE(bench.document().metadata().title, "pear 1");
        bench.editor().undoStack().undo();
        QCOMPARE(title.text(), "");
    }

    void theStatusNamesTheRunUnderThePointer()
    {
        PuzzleBench bench("###./.#..");
        moveTo(bench.view(), {0, 1});
        QCOMPARE(bench.editor().status(), "4 × 2 · 50% filled · Row 1, column 2 · run of 3 across, 2 down");
    }

    void testSolvingNeverChangesTheDesign()
    {
        PuzzleBench bench("##/#.");
        const Puzzle design = bench.document().puzzle();
        trigger(bench.editor(), "solveMode");
        QVERIFY(!child<QWidget>(bench.editor(), "pictureView").isVisible());
        dragThrough(bench.view(), {{1, 1}});
        QCOMPARE(bench.editor().undoStack().count(), 1);
        trigger(bench.editor(), "drawMode");
        QVERIFY(bench.document().puzzle() == design);
        QCOMPARE(bench.editor().undoStack().count(), 0);
    }
};

GRIDWRIGHT_GUI_TEST(TestNonogramEditing)

} // namespace tst_nonogram_editing

#include "tst_nonogram_editing.moc"
