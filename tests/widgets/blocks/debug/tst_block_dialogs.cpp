#include "model/base/files.h"
#include "tests/support/corpus.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"
#include "tests/widgets/blocks/block_window.h"
#include "widgets/blocks/board/board_view.h"
#include "widgets/blocks/board/position_image.h"
#include "widgets/blocks/debug/explain_dialog.h"
#include "widgets/blocks/debug/judge_dialog.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTextDocumentFragment>

#include <build_paths.h>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_block_dialogs {

namespace {

constexpr int patience = 60'000;
const QByteArray sharedRainbow = "2 2\n1 0\n2 2\n";

void enter(QDialog &dialog, const char *field, const QString &text)
{
    auto &edit = child<QLineEdit>(dialog, field);
    edit.setText(text);
    QTest::keyClick(&edit, Qt::Key_Return);
}

JudgeDialog &openJudge(BlockWindow &window)
{
    trigger(window.editor(), "testProgram");
    auto &dialog = awaitDialog<JudgeDialog>();
    child<QDoubleSpinBox>(dialog, "timeout").setValue(60);
    return dialog;
}

QString solution(const char *mode)
{
    return QString("\"%1\" %2").arg(SAMPLE_SOLUTION, mode);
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
            "cell is at row 2, column 2: it should be “Empty”, but is “Colour 3”. The mistake may lie in any "
            "phase from “Fall” of step 1 on.");
        QCOMPARE(printout.extraSelections().at(0).cursor.selection().toPlainText(), "2 2 3\n. 3 .\n. . .");
    }

    void opensTheBoardThatAProgramGetsWrong()
    {
        BlockWindow window(sharedRainbow);
        JudgeDialog &dialog = openJudge(window);
        enter(dialog, "command", solution("single-block-group"));
        QTRY_COMPARE_WITH_TIMEOUT(window.shown(), "1 1\n1\n", patience);
        QCOMPARE(child<QComboBox>(dialog, "suspects").currentText(), "One block makes a group");
        QCOMPARE(child<QPlainTextEdit>(dialog, "errors").toPlainText().trimmed(),
                 "running single-block-group");
        QVERIFY(window.editor().document().location().path.isEmpty());

        child<QSpinBox>(dialog, "inputs").setValue(4);
        enter(dialog, "command", solution("right"));
        QTRY_VERIFY_WITH_TIMEOUT(window.text("headline").startsWith("Block game. Passed"), patience);
    }

    void handsOnThePictureThatAProgramGetsWrong()
    {
        BlockWindow window(sharedRainbow);
        JudgeDialog &dialog = openJudge(window);
        enter(dialog, "command", solution("clues-without-last-run"));
        QTRY_COMPARE_WITH_TIMEOUT(pictureIn(window.window), "....#", patience);
        QCOMPARE(window.shown(), sharedRainbow);
    }

    void aCancelKeepsTheFailureFoundSoFarAndSoDoesClosing()
    {
        BlockWindow window(sharedRainbow);
        JudgeDialog &dialog = openJudge(window);
        enter(dialog, "command", solution("wrong-then-hangs"));
        const auto isShrinking = [](const QLabel *label) { return label->text().contains("smaller one"); };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(dialog.findChildren<QLabel *>(), isShrinking), patience);
        child<QAbstractButton>(dialog, "cancelJob").click();
        QVERIFY(window.text("headline").startsWith("Wrong answer"));
        QVERIFY(!window.text("headline").contains("known mistake"));
        child<QAbstractButton>(dialog, "showInput").click();
        QVERIFY(!dialog.isVisible());
        QTRY_COMPARE(window.shown(), child<QPlainTextEdit>(dialog, "input").toPlainText());
        QCOMPARE(&openJudge(window), &dialog);
    }

    void opensSourceCodeAndRunsItOnlyWhenAsked()
    {
        SKIP_WITHOUT_TOOL("gcc");
        BlockWindow window(sharedRainbow);
        window.open("my solution.c", "int main() { oops }\n");
        auto &dialog = awaitDialog<JudgeDialog>();
        QVERIFY(window.text("headline").startsWith("This is C code"));
        window.click("runTest");
        QTRY_VERIFY_WITH_TIMEOUT(child<QPlainTextEdit>(dialog, "details").toPlainText().contains("oops"),
                                 patience);

        window.home.write(
            "my solution.c",
            readFile(sourcePath("tests/samples/solutions/blocks.c"))->replace("d < 4", "d < 8"));
        window.click("runTest");
        QTRY_VERIFY_WITH_TIMEOUT(child<QLabel>(dialog, "evidence").isVisible(), patience);
        QVERIFY(window.text("evidence").contains("breaks this rule: Blocks are joined by their sides"));
        window.click("showInput");
        QTRY_COMPARE(window.shown(), "2 1\n1 -1\n-1 1\n");
    }

    void takesPastedCode()
    {
        SKIP_WITHOUT_TOOL("py", "python");
        BlockWindow window(sharedRainbow);
        QGuiApplication::clipboard()->setText(*readFile(sourcePath("tests/samples/solutions/blocks.py")));
        trigger(window.window, "paste");
        auto &dialog = awaitDialog<JudgeDialog>();
        child<QSpinBox>(dialog, "inputs").setValue(3);
        window.click("runTest");
        QTRY_VERIFY_WITH_TIMEOUT(window.text("headline").contains("Passed"), patience);
    }

    void cancelsAHangingProgram()
    {
        BlockWindow window(sharedRainbow);
        JudgeDialog &dialog = openJudge(window);
        enter(dialog, "command", solution("hang"));
        auto &cancel = child<QAbstractButton>(dialog, "cancelJob");
        QTRY_VERIFY(cancel.isVisible());
        QTest::mouseClick(&cancel, Qt::LeftButton);
        QCOMPARE(window.text("headline"), "The test was cancelled.");
        QVERIFY(!cancel.isVisible());
    }
};

GRIDWRIGHT_GUI_TEST(TestBlockDialogs)

} // namespace tst_block_dialogs

#include "tst_block_dialogs.moc"
