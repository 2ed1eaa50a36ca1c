#include "tests/support/suite.h"
#include "tests/widgets/blocks/block_window.h"
#include "widgets/blocks/board/board_view.h"
#include "widgets/blocks/board/position_image.h"
#include "widgets/blocks/debug/explain_dialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextDocumentFragment>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_block_dialogs {

namespace {

const QByteArray sharedRainbow = "2 2\n1 0\n2 2\n";

void enter(QDialog &dialog, const char *field, const QString &text)
{
    auto &edit = child<QLineEdit>(dialog, field);
    edit.setText(text);
    QTest::keyClick(&edit, Qt::Key_Return);
}

} // namespace

class TestBlockDialogs : public QObject
{
    Q_OBJECT

private slots:
    void explainsAScore()
    {
        BlockWindow window(sharedRainbow);
        trigger(window.editor(), "explainScore");
        auto &dialog = awaitDialog<ExplainDialog>();
        enter(dialog, "gotScore", "eight");
        QVERIFY(window.text("verdict").contains("whole number"));
        enter(dialog, "gotScore", "9");
        QTRY_VERIFY(window.text("verdict").startsWith("9 is the right score"));
        enter(dialog, "gotScore", " 8 ");
        auto &suspects = child<QComboBox>(dialog, "suspects");
        QTRY_VERIFY(suspects.isVisible());
        QCOMPARE(suspects.currentText(), "Rainbows are not shared");

        const QWidget &view = *suspects.parentWidget();
        QTest::mouseClick(&child<QAbstractButton>(view, "phase1"), Qt::LeftButton);
        QCOMPARE(boardText({child<GridView>(view, "rightBoard").cellModel().cells(), 2}),
                 "2 2\n1 -2\n-2 -2\n");
        QCOMPARE(boardText({child<GridView>(view, "otherBoard").cellModel().cells(), 2}),
                 "2 2\n-2 -2\n2 2\n");

        dialog.reject();
        trigger(window.editor(), "explainScore");
        QVERIFY(child<QComboBox>(awaitDialog<ExplainDialog>(), "suspects").isVisible());
    }

    void comparesPrintedBoardsWhenNoMistakeFits()
    {
        BlockWindow window("3 3\n1 1 2\n1 0 2\n1 3 3\n");
        trigger(window.editor(), "explainScore");
        auto &dialog = awaitDialog<ExplainDialog>();
        enter(dialog, "gotScore", "1000");
        auto &printout = child<QPlainTextEdit>(dialog, "printout");
        QTRY_VERIFY(printout.isVisible());
        QVERIFY(window.text("verdict").contains("None of the known mistakes"));

        printout.setPlainText("removed\n. . 2\n. . 2\n. 3 3\nturned\n2 2 3\n. 3 .\n. . .\n");
        QTRY_VERIFY(window.text("finding").startsWith("Pasted text:2: “.” is not a block"));
        child<QLineEdit>(dialog, "emptyWord").setText(".");
        QTRY_COMPARE(
            window.text("finding"),
            "The board on line 6 is the first wrong one: step 1, after the phase “Turn”. The first wrong "
            "cell is at row 2, column 2: it should be “Empty”, but is “Colour 3”. The mistake may be in an "
            "earlier phase too, as far back as “Fall” in step 1.");
        QCOMPARE(printout.extraSelections().at(0).cursor.selection().toPlainText(), "2 2 3\n. 3 .\n. . .");
    }
};

GRIDWRIGHT_GUI_TEST(TestBlockDialogs)

} // namespace tst_block_dialogs

#include "tst_block_dialogs.moc"
