#include "app/window/recovery_offers.h"
#include "app/window/theme.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/solver/verdict.h"
#include "tests/app/window_bench.h"
#include "tests/support/suite.h"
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
        GridView &view = window.currentTab().gridView();
        dragThrough(view, {{0, 0}, {0, 2}});
        dragThrough(view, {{1, 1}, {1, 3}});
        QVERIFY(window.isWindowModified());
        press(window, "Ctrl+Z");
        QCOMPARE(pictureIn(window), "###./....");
        press(window, "Ctrl+Y");

        press(window, "Ctrl+S");
        pickFile(home.path("그림 [*].txt"));
        QTRY_VERIFY(!window.isWindowModified());
        QCOMPARE(home.read("그림 [*].txt"), "2 4\n###.\n.###\n");
        QVERIFY(window.windowHandle()->title().startsWith("그림 [*].txt"));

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
        QTRY_COMPARE(home.read("p.txt"), "1 3\n##.\n");
        QTRY_VERIFY(!window.currentTab().isWriting());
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
        QCOMPARE(window.blockTab().document().displayName(), "b.txt");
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
        window.nonogramTab().load(*Source::read(home.write("p.txt", "1 2\n#.\n")));
        window.openFiles({home.write("b.txt", board)});
        QTRY_COMPARE(window.blockTab().document().displayName(), "b.txt");
        QTRY_COMPARE(pictureIn(window), "#.");
    }

    void aFileThatCannotBeSavedToIsRecentToo()
    {
        const Home home;
        MainWindow window;
        startWindow(window, {home.write("dot.gno", "[Dimensions]\n1\n2\n[Solution]\n2 1\n")});
        QVERIFY(window.nonogramTab().document().location().path.isEmpty());
        auto &recent = child<QMenu>(window, "recentFiles");
        emit recent.aboutToShow();
        QVERIFY(recent.actions().first()->text().contains("dot.gno"));
    }

    void aBoardIsSteppedAndPlayedByKeys()
    {
        const Home home;
        MainWindow window;
        startWindow(window, {home.write("b.txt", board)});
        const auto score = [&] { return child<QLabel>(window, "score").text(); };
        QTRY_VERIFY(child<QAction>(window.blockTab(), "step").isEnabled());
        press(window, "Alt+Right");
        QTRY_COMPARE_WITH_TIMEOUT(score(), "25", 30'000);
        press(window, "F5");
        QTRY_COMPARE_WITH_TIMEOUT(score(), "34", 30'000);
    }

    void aMissingFileIsReported()
    {
        const Home home;
        MainWindow window;
        window.start({home.path("gone.pbn")});
        QTRY_VERIFY(window.currentTab().banner().text().contains("gone.pbn: cannot read"));
    }

    void pastedAndDroppedThingsOpen()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        QGuiApplication::clipboard()->setText(board);
        press(window, "Ctrl+V");
        QTRY_VERIFY(window.blockTab().document().isModified());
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

    void aPastedBoardGivesWayToTheNextUntilItIsEdited()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        const auto side = [&] { return window.blockTab().gridView().cellModel().cells().width(); };
        const auto paste = [&](const QString &text) {
            QGuiApplication::clipboard()->setText(text);
            press(window, "Ctrl+V");
        };
        paste(board);
        QTRY_COMPARE(side(), 3);
        paste("2 1\n1 1\n1 -1\n");
        QTRY_COMPARE(side(), 2);

        // While the next one waits for a dialog, the last is still unsaved.
        press(window, "Ctrl+G");
        window.blockTab().load({Source::Origin::Clipboard, {}, "2 2\n2 2\n1 -1\n"});
        QTRY_VERIFY(!window.blockTab().parser().isRunning());
        QVERIFY(window.blockTab().document().isModified());
        awaitDialog<QDialog>().reject();
        QTRY_COMPARE(window.blockTab().gridView().cellModel().cells().values()[0], 2);

        press(window, "Ctrl+E");
        child<QSpinBox>(window, "boardSide").setFocus();
        for (const char *keys : {"Up", "Up", "Ctrl+Z"})
            press(window, keys);
        QCOMPARE(side(), 3);
        window.blockTab().load({Source::Origin::Clipboard, {}, board});
        QVERIFY(answer(-1).contains("Save the changes"));
    }

    void closingAsksAboutEachTab()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        dragThrough(window.currentTab().gridView(), {{0, 0}});
        window.blockTab().load({Source::Origin::Clipboard, {}, board});
        QTRY_COMPARE(QDir(RecoveryOffers::folder()).entryList({"*.recovery"}).size(), 2);
        window.close();
        answer(1);
        answer(-1);
        QVERIFY(window.isVisible() && window.nonogramTab().document().isModified());
        window.close();
        answer(1);
        answer(1);
        QVERIFY(!window.isVisible());
        QVERIFY(QDir(RecoveryOffers::folder()).isEmpty());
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
        for (EditorTab *tab : {static_cast<EditorTab *>(&window.nonogramTab()), &window.blockTab()})
            connect(tab, &EditorTab::opened, this, [&] { ++opened; });
        for (int expected = 0; QAction * action : child<QMenu>(window, "examples").actions()) {
            if (action->isSeparator())
                continue;
            action->trigger();
            ++expected;
            QTRY_COMPARE(opened, expected);
            QVERIFY(window.currentTab().document().location().path.isEmpty());
            QCOMPARE(window.currentTab().banner().text(), "");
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
        for (const char *expected : {"Ctrl+S", "Flood fill", "Ctrl+R", "rainbow", "Line logic"})
            QVERIFY2(text.contains(expected), expected);
    }
};

GRIDWRIGHT_GUI_TEST(TestMainWindow)

} // namespace tst_main_window

#include "tst_main_window.moc"
