#include "app/window/theme.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/solver/verdict.h"
#include "tests/app/window/window_bench.h"
#include "tests/support/suite.h"
#include "widgets/blocks/board_editor.h"
#include "widgets/controls/icons.h"
#include "widgets/nonogram/draw/size_dialogs.h"
#include "widgets/shell/banner.h"

#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSpinBox>
#include <QTextBrowser>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_main_window {

namespace {

const QByteArray board = "3 2\n1 1 2\n1 -1 2\n0 2 2\n";

} // namespace

class TestMainWindow : public QObject
{
    Q_OBJECT

private slots:
    void paintUndoSaveAndReopen()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        press(window, "Ctrl+N");
        auto &dialog = awaitDialog<SizeDialog>();
        child<QSpinBox>(dialog, "width").setValue(4);
        child<QSpinBox>(dialog, "height").setValue(2);
        dialog.accept();
        GridView &view = viewIn(window);
        dragThrough(view, {{0, 0}, {0, 2}});
        dragThrough(view, {{1, 1}, {1, 3}});
        QVERIFY(window.isWindowModified());
        press(window, "Ctrl+Z");
        QCOMPARE(pictureIn(window), "###./....");
        press(window, "Ctrl+Y");

        // Qt takes [*] in a title for the place of the modified mark.
        const QString name = isWindows ? "그림.txt" : "그림 [*].txt";
        press(window, "Ctrl+S");
        pickFile(home.path(name));
        QTRY_VERIFY(!window.isWindowModified());
        QCOMPARE(home.read(name), "2 4\n###.\n.###\n");
        QVERIFY(window.windowHandle()->title().startsWith(name));

        trigger(window, "close");
        window.close();
        MainWindow next;
        startWindow(next);
        auto &recent = child<QMenu>(next, "recentFiles");
        emit recent.aboutToShow();
        recent.actions().first()->trigger();
        QTRY_COMPARE(pictureIn(next), "###./.###");
    }

    void savingAndClosingMeanTheStrokeOnScreen()
    {
        const Home home;
        MainWindow window;
        startWindow(window, {home.write("p.txt", "1 3\n...\n")});
        for (const char *keys : {"Return", "Right", "Ctrl+S"})
            press(window, keys);
        settle(window); // Windows cannot replace a file that the test is reading.
        QCOMPARE(home.read("p.txt"), "1 3\n##.\n");
        for (const char *keys : {"Right", "Return"})
            press(window, keys);
        window.close();
        QVERIFY(answer(-1).contains("Save the changes"));
    }

    void startsNoLargerThanTheScreen()
    {
        const Home home;
        {
            MainWindow large;
            showWindow(large, {3000, 2000});
            large.close();
        }
        const MainWindow window;
        QVERIFY(window.height() < window.screen()->availableSize().height());
    }

    void filesGoToTheTabThatSuitsThem()
    {
        const Home home;
        MainWindow window;
        startWindow(window, {home.write("b.txt", board), home.write("p.txt", "1 2\n#.\n")});
        QCOMPARE(&window.currentTab(), &window.blockTab());
        QCOMPARE(window.blockTab().editor().document().displayName(), "b.txt");
        QCOMPARE(pictureIn(window), "#.");
    }

    void aSquareOfZerosAndOnesIsAPicture()
    {
        const Home home;
        MainWindow window;
        startWindow(window,
                    {home.write("p.txt", "10 10\n" + QByteArray("1 1 0 0 0 0 0 0 0 1\n").repeated(10))});
        QCOMPARE(pictureIn(window), QStringList(10, "##.......#").join(u'/'));
    }

    void aBoardDoesNotCancelThePuzzleThatIsBeingRead()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        window.openFiles({home.write("p.txt", "1 2\n#.\n")});
        window.openFiles({home.write("b.txt", board)});
        QTRY_COMPARE(window.blockTab().editor().document().displayName(), "b.txt");
        QTRY_COMPARE(pictureIn(window), "#.");
    }

    void aFileThatCannotBeSavedToIsRecentToo()
    {
        const Home home;
        MainWindow window;
        startWindow(window, {home.write("dot.gno", "[Dimensions]\n1\n2\n[Solution]\n2 1\n")});
        QVERIFY(!currentIn(window).savesInPlace());
        auto &recent = child<QMenu>(window, "recentFiles");
        emit recent.aboutToShow();
        QVERIFY(recent.actions().first()->text().contains("dot.gno"));
    }

    void aBoardIsSteppedAndPlayedByKeys()
    {
        const Home home;
        MainWindow window;
        startWindow(window, {home.write("b.txt", board)});
        Playback &playback = static_cast<BoardEditor &>(window.editor()).session().playback();
        const auto score = [&] { return child<QLabel>(window, "score").text(); };
        QTRY_VERIFY(child<QAction>(window.blockTab(), "step").isEnabled());
        press(window, "Alt+Right");
        playback.advance(std::chrono::hours(1));
        QCOMPARE(score(), "25");
        press(window, "F5");
        playback.advance(std::chrono::hours(1));
        QCOMPARE(score(), "34");
    }

    void theExampleComesBackInTheModeThatWasLeft()
    {
        const Home home;
        for (const bool wasSolving : {false, true, false}) {
            MainWindow window;
            startWindow(window);
            QCOMPARE(currentIn(window).isBeingSolved(), wasSolving);
            trigger(window.editor(), wasSolving ? "drawMode" : "solveMode");
            QVERIFY(window.close());
        }
    }

    void aMissingFileIsReported()
    {
        const Home home;
        MainWindow window;
        window.start({home.path("gone.pbn")});
        QTRY_VERIFY(noticeIn(window).contains("gone.pbn: cannot read"));
    }

    void pastedAndDroppedThingsOpen()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        QGuiApplication::clipboard()->setText(board);
        press(window, "Ctrl+V");
        QTRY_VERIFY(window.blockTab().editor().document().isModified());
        QCOMPARE(&window.currentTab(), &window.blockTab());

        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(home.write("p.txt", ".#\n##\n"))});
        // Qt 6.12 prefers a constructor that 6.4 lacks.
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QDragEnterEvent enter(QPoint(400, 300), Qt::CopyAction | Qt::MoveAction, &dropped, Qt::LeftButton,
                              {});
        QT_WARNING_POP
        QDropEvent drop({400, 300}, Qt::CopyAction | Qt::MoveAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.windowHandle(), &enter);
        QCoreApplication::sendEvent(window.windowHandle(), &drop);
        QTRY_COMPARE(pictureIn(window), ".#/##");

        QGuiApplication::clipboard()->setText("https://puzz.link/p?nonogram/2/1/1g1");
        press(window, "Ctrl+V");
        QTRY_COMPARE(pictureIn(window), "#.");
    }

    void closingAsksAboutEachTab()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        dragThrough(viewIn(window), {{0, 0}});
        window.workspace().openSource({Source::Origin::Pasted, {}, board});
        QTRY_COMPARE(QDir(recoveryFolder()).entryList({"*.recovery"}).size(), 2);
        window.close();
        answer(1);
        answer(-1);
        QVERIFY(window.isVisible() && currentIn(window).isModified());
        window.close();
        answer(1);
        answer(1);
        QVERIFY(!window.isVisible());
        QVERIFY(QDir(recoveryFolder()).isEmpty());
    }

    void savingTakesANumberThatIsBeingTyped()
    {
        PuzzleBench bench;
        bench.open("board.txt", board);
        trigger(bench.editor(), "editMode");
        auto &side = child<QSpinBox>(bench.editor(), "boardSide");
        side.setFocus();
        side.selectAll();
        QTest::keyClicks(&side, "7");
        bench.run("save");
        QVERIFY(bench.home.read("board.txt").startsWith("7 "));
    }

    void closingAsksBeforeItEndsRunningWork()
    {
        PuzzleBench bench;
        bench.open("two.nonpack", twoPuzzles);
        bench.window.workspace().present(bench.editor().document().whole());
        trigger(bench.editor(), "repairAll");
        trigger(bench.window, "close");
        answer(0);
        QVERIFY(namesIn(bench.window).contains("two.nonpack"));
        QTRY_VERIFY(!bench.editor().isWorking());
        trigger(bench.editor(), "repairAll");
        QVERIFY(!bench.window.close());
        answer(1);
        QTRY_VERIFY(!bench.window.isVisible());
    }

    void theWindowAndTheThemeAreRemembered()
    {
        const Home home;
        {
            MainWindow window;
            showWindow(window, {790, 560});
            trigger(window, "blockTab");
            trigger(window, "themeDark");
            QVERIFY(isDark(QApplication::palette()));
            window.close();
        }
        const MainWindow window;
        QCOMPARE(&window.currentTab(), &window.blockTab());
        QCOMPARE(window.height(), 560);
        QCOMPARE(savedTheme(), Theme::Dark);
        trigger(window, "themeSystem");
        QVERIFY(!isDark(QApplication::palette()));
    }

    void everyExampleOpens()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        int opened = 0;
        for (QAction *action : child<QMenu>(window, "examples").actions()) {
            if (action->isSeparator())
                continue;
            action->trigger();
            settle(window);
            QVERIFY(window.editor().document().location().isExample()
                    && !window.editor().document().savesInPlace());
            QCOMPARE(window.editor().banner().text() + noticeIn(window), "");
            ++opened;
        }
        QVERIFY(opened >= 8);
    }

    void helpListsTheShortcuts()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        press(window, "F1");
        QString text;
        for (const QTextBrowser *page : awaitDialog<HelpDialog>().findChildren<QTextBrowser *>())
            text += page->toPlainText();
        for (const char *expected : {"Ctrl+S", "Flood Fill", "Ctrl+R", "rainbow", "Line logic"})
            QVERIFY2(text.contains(expected), expected);
    }
};

GRIDWRIGHT_GUI_TEST(TestMainWindow)

} // namespace tst_main_window

#include "tst_main_window.moc"
