#include "tests/app/window/window_bench.h"
#include "tests/support/suite.h"
#include "tests/ui/listener.h"
#include "widgets/blocks/debug/explain_dialog.h"
#include "widgets/nonogram/draw/size_dialogs.h"
#include "widgets/shell/banner.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QMessageBox>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_keyboard {

namespace {

/// Gives the front window the keys, as a window manager would.
QWindow *frontWindow(MainWindow &window)
{
    QWidget *front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
    front->activateWindow();
    if (!QTest::qWaitForWindowActive(front))
        qFatal("The window takes no keys");
    return front->windowHandle();
}

/// `keys` are separated by spaces, as in "Ctrl+N 4 Tab".
void type(MainWindow &window, const QString &keys)
{
    for (const QString &key : keys.split(u' '))
        QTest::keySequence(frontWindow(window), QKeySequence(key));
}

/// Presses Tab until the button with this text has the focus, and then presses that.
void tabAndPress(MainWindow &window, const QString &text)
{
    for (int presses = 0; presses < 60; ++presses) {
        type(window, "Tab");
        const auto *button = qobject_cast<QAbstractButton *>(QApplication::focusWidget());
        if (button && button->text() == text) {
            type(window, "Space");
            return;
        }
    }
    QFAIL(qPrintable("Tab does not reach " + text));
}

QString labelIn(const QWidget &parent, const QString &name)
{
    return child<QLabel>(parent, name).text();
}

} // namespace

/// Whole tasks, with nothing but key presses.
class TestKeyboard : public QObject
{
    Q_OBJECT

private slots:
    void drawRepairAndSolve()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        type(window, "Ctrl+N");
        awaitDialog<SizeDialog>();
        type(window, "3 Tab 3 Return");
        type(window, "L Return Right Down Return");
        QCOMPARE(pictureIn(window), "#../.#./...");
        QTRY_VERIFY(labelIn(window, "verdictTitle").startsWith("More than one"));

        type(window, "K Left Space Ctrl+R");
        QTRY_VERIFY_WITH_TIMEOUT(child<QAction>(window, "acceptFix").isEnabled(), 30'000);
        type(window, "Ctrl+Return");
        QTRY_COMPARE(labelIn(window, "verdictTitle"), "One solution");
        QCOMPARE(currentIn(window).picture().cells()[Cell({1, 0})], backgroundInk);

        type(window, "Ctrl+Z P Space");
        QCOMPARE(pictureIn(window), "#../##./...");
        type(window, "Ctrl+T Space Down Return Right Return");
        QVERIFY(child<Banner>(window, "winBanner").text().startsWith("Solved"));
        tabAndPress(window, "Play Again");
        QCOMPARE(viewIn(window).cellModel().cells(), CellGrid({3, 3}));
    }

    void resultsAreSpoken()
    {
        const Home home;
        MainWindow window;
        startWindow(window, {home.write("a.txt", "2 2\n#.\n..\n"), home.write("b.txt", "2 1\n1 1\n0 -1\n")});
        const Listener listener;
        type(window, "Down Right Space");
        QTRY_VERIFY(spokenCell(viewIn(window)).startsWith("Row 2, column 2: filled"));
        QTRY_VERIFY(listener.heard("More than one solution"));
        type(window, "Ctrl+Z");
        QTRY_VERIFY(spokenCell(viewIn(window)).startsWith("Row 2, column 2: empty"));
        QTRY_VERIFY(labelIn(window, "verdictTitle").startsWith("One solution"));
        type(window, "Ctrl+Y");
        QTRY_VERIFY(labelIn(window, "verdictTitle").startsWith("More than one"));
        type(window, "Ctrl+R");
        QTRY_VERIFY_WITH_TIMEOUT(listener.heard("Change "), 30'000);
        type(window, "Ctrl+Return Ctrl+T H");
        QTRY_VERIFY(listener.heard("Look at"));
        type(window, "Ctrl+2 Alt+End");
        QVERIFY(listener.heard("Step 1 of 1. Score 9. Game over"));
    }

    void theKeyOfATabLeadsBackToItsGrid()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        type(window, "Tab Tab Ctrl+1");
        QVERIFY(viewIn(window).hasFocus());
        QVERIFY(viewIn(window).activeCell());
    }

    void typingReplacesTheFirstNumberOfADialog()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        type(window, "Ctrl+2 Ctrl+G");
        awaitDialog<QDialog>();
        type(window, "3 Return");
        QCOMPARE(viewIn(window).cellModel().cells().size(), QSize(3, 3));
    }

    void moveASelectionAndDropTheChanges()
    {
        const Home home;
        MainWindow window;
        startWindow(window, {home.write("a.txt", "2 4\n##..\n....\n")});
        type(window, "S Return Right Return Return Right Down Return");
        QCOMPARE(pictureIn(window), "..../.##.");
        type(window, "Ctrl+Q");
        awaitDialog<QMessageBox>();
        tabAndPress(window, "&Discard");
        QTRY_VERIFY(!window.isVisible());
        QCOMPARE(home.read("a.txt"), "2 4\n##..\n....\n");
    }

    void editPlayAndExplainABoard()
    {
        const Home home;
        MainWindow window;
        startWindow(window, {home.write("b.txt", "3 2\n1 1 2\n1 -1 2\n0 2 2\n")});
        type(window, "Ctrl+E Down Right 0 Space Ctrl+S");
        QTRY_COMPARE(home.read("b.txt"), "3 2\n1 1 2\n1 0 2\n0 2 2\n");

        type(window, "Ctrl+Shift+W Alt+End");
        QCOMPARE(labelIn(window, "score"), "45");
        type(window, "Ctrl+T Space");
        QTRY_COMPARE(labelIn(window, "score"), "25");
        tabAndPress(window, "Take Back");
        QCOMPARE(labelIn(window, "score"), "0");

        type(window, "Ctrl+D");
        auto &dialog = awaitDialog<ExplainDialog>();
        type(window, "4 1 Return");
        QTRY_VERIFY(labelIn(dialog, "verdict").contains("known mistake"));
        QVERIFY(child<QComboBox>(dialog, "suspects").currentText().contains("Rainbows are not shared"));
        tabAndPress(window, "Close");
        QVERIFY(!QApplication::activeModalWidget());
    }
};

GRIDWRIGHT_GUI_TEST(TestKeyboard)

} // namespace tst_keyboard

#include "tst_keyboard.moc"
