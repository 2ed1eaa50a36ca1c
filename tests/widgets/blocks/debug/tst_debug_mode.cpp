#include "model/blocks/editing/program_document.h"
#include "tests/support/corpus.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"
#include "tests/widgets/blocks/block_window.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTextBlock>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_debug_mode {

namespace {

constexpr int patience = 120'000;

struct DebugWindow : BlockWindow
{
    DebugWindow() : BlockWindow("2 2\n1 0\n2 2\n") {}

    DocumentEditor &page() const { return window.blockTab().editor(); }
    QPlainTextEdit &code() const { return child<QPlainTextEdit>(page(), "code"); }
    QString headline() const { return child<QLabel>(page(), "resultTitle").text(); }

    void test(int inputs = 40) const
    {
        child<QSpinBox>(page(), "inputs").setValue(inputs);
        child<QDoubleSpinBox>(page(), "timeout").setValue(60);
        trigger(page(), "runTest");
    }
};

QByteArray sample(const QString &name)
{
    return *readFile(sourcePath("tests/samples/solutions/" + name));
}

} // namespace

class TestDebugMode : public QObject
{
    Q_OBJECT

private slots:
    void showsBothGamesAndLightsTheLines()
    {
        SKIP_WITHOUT_TOOL("gcc");
        DebugWindow window;
        window.open("my solution.c", "int main() { oops }\n");
        QVERIFY(window.headline().startsWith("Find the bug"));
        window.test();
        QTRY_VERIFY_WITH_TIMEOUT(
            child<QPlainTextEdit>(window.page(), "details").toPlainText().contains("oops"), patience);
        QCOMPARE(window.code().extraSelections().size(), 1);

        window.home.write("my solution.c",
                          sample("blocks.c").replace("map[r][c] < 0)", "map[r][c] == EMPTY)"));
        window.test();
        QTRY_VERIFY_WITH_TIMEOUT(window.headline().endsWith("line 27 moves a black block."), patience);
        QVERIFY(!window.page().document().isModified());
        QCOMPARE(window.code().extraSelections().first().cursor.block().text(), "void gravity(void) {");
        const auto boardsAgree = [&] {
            const QWidget &games = *child<QWidget>(window.page(), "frame").parentWidget();
            return child<GridView>(games, "rightBoard").cellModel().cells()
                   == child<GridView>(games, "otherBoard").cellModel().cells();
        };
        QVERIFY(!boardsAgree());
        trigger(window.page(), "phaseBack");
        QVERIFY(boardsAgree());

        const QString input = child<QPlainTextEdit>(window.page(), "input").toPlainText();
        trigger(window.page(), "openInput");
        settle(window.window);
        QCOMPARE(window.shown(), input);
        trigger(window.page(), "debugMode");
        QVERIFY(window.headline().endsWith("black block."));
    }

    void typingIsUndoneAndSavedWithTheFilesLineEnds()
    {
        DebugWindow window;
        window.open("a.py", "if input():\r\n    x = '\xc2\xa0'\r\n");
        QVERIFY(!window.page().document().isModified());
        window.code().moveCursor(QTextCursor::End);
        window.code().moveCursor(QTextCursor::Left);
        QTest::keyClick(&window.code(), Qt::Key_Return);
        QTest::keyClicks(&window.code(), "y = 1");
        trigger(window.window, "save");
        settle(window.window);
        QCOMPARE(window.home.read("a.py"), "if input():\r\n    x = '\xc2\xa0'\r\n    y = 1\r\n");
        trigger(window.window, "undo");
        QCOMPARE(window.code().document()->findBlockByNumber(2).text(), "    ");
        QVERIFY(window.page().document().isModified());
    }

    void takesPastedCodeAsUnsavedWork()
    {
        SKIP_WITHOUT_TOOL("py", "python");
        DebugWindow window;
        QGuiApplication::clipboard()->setText(sample("blocks.py"));
        trigger(window.window, "paste");
        settle(window.window);
        window.test(3);
        QTRY_VERIFY_WITH_TIMEOUT(window.headline().contains("Passed"), patience);
        QVERIFY(child<QLabel>(window.page(), "outdated").isHidden());
        QTest::keyClicks(&window.code(), "#");
        QVERIFY(child<QLabel>(window.page(), "outdated").isVisible());
        QVERIFY(window.page().document().isModified());
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(), 1, patience);
        trigger(window.page(), "playMode");
        QCOMPARE(window.page().document().mode(), "play");
    }

    void asksWhichToTestIfBothHaveChanged()
    {
        DebugWindow window;
        window.open("a.py", "print(input())\n");
        QTest::keyClicks(&window.code(), "#");
        window.home.write("a.py", "print(1 + int(input()))\n");
        window.test(1);
        answer(1);
        QCOMPARE(window.code().toPlainText(), "print(1 + int(input()))\n");
        trigger(window.window, "undo");
        QCOMPARE(window.code().toPlainText(), "#print(input())\n");
    }

    void undecodableCommentsAreAskedAboutAfterARecoveryToo()
    {
        const QByteArray recovered = *ProgramDocument("print(1) # \xc1\xdf\n").recoveryContent()();
        QCOMPARE(ProgramDocument(recovered).planSave({})()->losses.size(), 1);

        DebugWindow window;
        window.open("a.py", "print(input()) # \xc1\xdf\n");
        QTest::keyClicks(&window.code(), " ");
        trigger(window.window, "save");
        const auto &question = awaitDialog<QMessageBox>();
        QVERIFY(question.defaultButton() == question.button(QMessageBox::Cancel));
    }

    void anOpenedProgramReplacesTheEmptyOne()
    {
        DebugWindow window;
        trigger(window.page(), "debugMode");
        const qsizetype before = window.window.workspace().documents().size();
        window.open("a.py", "print(input())\n");
        QCOMPARE(window.window.workspace().documents().size(), before);
        QCOMPARE(window.code().toPlainText(), "print(input())\n");
    }

    void cancelsAHangingProgram()
    {
        SKIP_WITHOUT_TOOL("py", "python");
        DebugWindow window;
        trigger(window.page(), "debugMode");
        window.code().setPlainText("import time\ntime.sleep(600)\n");
        window.test();
        auto &cancel = child<QAbstractButton>(window.page(), "cancelJob");
        QTRY_VERIFY(cancel.isVisible());
        QTest::mouseClick(&cancel, Qt::LeftButton);
        QCOMPARE(window.headline(), "The test was cancelled.");
    }
};

GRIDWRIGHT_GUI_TEST(TestDebugMode)

} // namespace tst_debug_mode

#include "tst_debug_mode.moc"
