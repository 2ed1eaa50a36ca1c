#include "model/grid/text_cells.h"
#include "tests/support/suite.h"
#include "tests/widgets/nonogram/editor_bench.h"

#include <QFontDatabase>
#include <QLineEdit>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_text_tool {

class TestTextTool : public QObject
{
    Q_OBJECT

private slots:
    void everyPrintableCharacterHasItsOwnShape()
    {
        QSet<QString> shapes;
        for (char character = '!'; character <= '~'; ++character)
            shapes << drawing(*textCells(QString("H") + QChar(character), {}, 0));
        QCOMPARE(shapes.size(), 94);
        QVERIFY(!shapes.contains(drawing(*textCells("H", {}, 0))));
    }

    void wrapsAtSpacesAndScalesByWholeCells()
    {
        QCOMPARE(textCells("Marry me?", {}, 20)->size(), QSize(23, 17));
        QCOMPARE(textCells("Marry me?", {}, 50)->size(), QSize(42, 9));
        QCOMPARE(drawing(*textCells("-", {{}, 15}, 9)), "######/######");
        QVERIFY(textCells("  ", {}, 9)->isEmpty());
    }

    void anInstalledFontHasTheHeightAskedFor()
    {
        if (QFontDatabase::families().isEmpty())
            QSKIP("No font is installed");
        const Mask letter = *textCells("H", {QApplication::font().family(), 12}, 20);
        QVERIFY2(std::abs(letter.height() - 12) <= 1, qPrintable(drawing(letter)));
    }

    void aTypedTextEnlargesTheGridInTheSameStep()
    {
        EditorBench bench("#../.../.../.../.../.../...");
        QTest::keyClick(&bench.editor.view(), Qt::Key_A);
        QTest::keyClicks(bench.editor.focusWidget(), "Hi");
        QCOMPARE(bench.label("textNote"), "The grid will grow to 8 × 7.");
        QTest::keyClick(bench.editor.focusWidget(), Qt::Key_Return);
        QCOMPARE(bench.shown(), ".##.#.#./.#..#.../.#..#.#./.####.#./.#..#.#./.#..#.#./.#..#.#.");
        QVERIFY(bench.editor.view().hasFocus());
        QTest::keyClick(&bench.editor.view(), Qt::Key_Space);
        QCOMPARE(bench.document.undoStack().count(), 1);
        bench.document.undoStack().undo();
        QCOMPARE(bench.shown(), "#../.../.../.../.../.../...");
    }

    void typingAfterAClickOnTheGridIsText()
    {
        EditorBench bench("#..../.....");
        QTest::keyClick(&bench.editor.view(), Qt::Key_A);
        QTest::mouseClick(bench.editor.view().viewport(), Qt::LeftButton, {},
                          centreOf(bench.editor.view(), {1, 1}));
        QTest::keyClicks(bench.editor.focusWidget(), "hi");
        QCOMPARE(child<QLineEdit>(bench.editor, "text").text(), "hi");
        QCOMPARE(bench.shown(), "#..../.....");
    }

    void aClickKeepsTheTextInsideAndAMissingLetterIsNamed()
    {
        EditorBench bench("...../.....");
        trigger(bench.editor, "tool-text");
        child<QLineEdit>(bench.editor, "text").setText("-é");
        QCOMPARE(bench.label("textNote"), "No “é” in this font. Choose another.");
        dragThrough(bench.editor.view(), {{0, 0}});
        child<QLineEdit>(bench.editor, "text").setText("-");
        dragThrough(bench.editor.view(), {{1, 4}});
        QCOMPARE(bench.shown(), "...../..###");
    }
};

GRIDWRIGHT_GUI_TEST(TestTextTool)

} // namespace tst_text_tool

#include "tst_text_tool.moc"
