#include "app/window/language.h"
#include "app/window/theme.h"
#include "model/nonogram/editing/collection_document.h"
#include "model/nonogram/editing/document_factories.h"
#include "tests/app/window/window_bench.h"
#include "tests/support/corpus.h"
#include "tests/support/suite.h"
#include "widgets/nonogram/import/corners_dialog.h"
#include "widgets/nonogram/play/play_page.h"
#include "widgets/shell/banner.h"
#include "widgets/shell/manual_dialog.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>
#include <QTextBrowser>
#include <QToolBar>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_access {

namespace {

/// The controls that the Tab key reaches and a screen reader has no name for.
QStringList unnamedControls(QWidget &window)
{
    QStringList unnamed;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        const bool isPart =
            qobject_cast<QAbstractSpinBox *>(widget->parent()) || qobject_cast<QComboBox *>(widget->parent());
        if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() || isPart)
            continue;
        if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            unnamed.append(QString("%1 %2 in %3")
                               .arg(widget->metaObject()->className(), widget->objectName(),
                                    widget->parent()->metaObject()->className()));
    }
    return unnamed;
}

QString nameOf(QWidget *widget)
{
    return QString("%1 “%2”").arg(widget->metaObject()->className(),
                                  QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name));
}

QRect placeOf(const QWidget *widget)
{
    return {widget->mapTo(widget->window(), QPoint()), widget->size()};
}

/// Whether `next` lies straight above `last`, or straight to its left.
bool goesBack(QRect last, QRect next)
{
    const bool sameColumn = next.left() <= last.right() && next.right() >= last.left();
    const bool sameRow = next.top() <= last.bottom() && next.bottom() >= last.top();
    return (sameColumn && next.bottom() < last.top()) || (sameRow && next.right() < last.left());
}

/// Whether the keyboard has another way to `button` than Tab: a menu, or the arrows within its group.
bool needsNoTabStop(const QAbstractButton *button, const QList<QWidget *> &stops)
{
    const auto isStop = [&](QWidget *sibling) { return stops.contains(sibling); };
    const auto *toolBar = qobject_cast<const QToolBar *>(button->parent());
    return (toolBar && toolBar->orientation() == Qt::Horizontal)
           || (button->group() && std::ranges::any_of(button->group()->buttons(), isStop));
}

/// Presses Tab until the focus is back, and tells what a user without a mouse would complain of.
QStringList tabKeyFaults(QWidget &window)
{
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        return {"The window is not active"};
    QStringList faults;
    QList<QWidget *> stops;
    for (;;) {
        QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
        QWidget *focused = window.focusWidget();
        if (stops.contains(focused))
            break;
        stops.append(focused);
        if (std::ranges::none_of(focused->findChildren<QWidget *>("focusRing"), &QWidget::isVisible))
            faults.append("No ring on " + nameOf(focused));
    }

    // The round may only go back where it wraps around, to the first control.
    const QWidget *first = *std::ranges::min_element(
        stops, {}, [](const QWidget *stop) { return placeOf(stop).topLeft().manhattanLength(); });
    for (QWidget *last = stops.last(); QWidget * next : stops) {
        if (next != first && goesBack(placeOf(last), placeOf(next)))
            faults.append(QString("Tab goes back from %1 to %2").arg(nameOf(last), nameOf(next)));
        last = next;
    }
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        const auto *button = qobject_cast<QAbstractButton *>(widget);
        const bool isControl = button ? !needsNoTabStop(button, stops)
                                      : qobject_cast<QSlider *>(widget) || qobject_cast<QComboBox *>(widget)
                                            || qobject_cast<QAbstractSpinBox *>(widget)
                                            || qobject_cast<QTabBar *>(widget);
        if (isControl && widget->isVisible() && widget->isEnabled() && !stops.contains(widget))
            faults.append("Tab misses " + nameOf(widget));
    }
    return faults;
}

/// The entries of `menu` and its submenus whose underlined letter an earlier one has taken.
QStringList clashingMnemonics(const QWidget &menu)
{
    QStringList clashes;
    QSet<QKeySequence> taken;
    for (const QAction *action : menu.actions()) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key))
            clashes.append(action->text());
        taken.insert(key);
        if (action->menu())
            clashes += clashingMnemonics(*action->menu());
    }
    return clashes;
}

/// The keys that two of the window's usable actions share; Qt would fire neither.
QStringList clashingShortcuts(const QWidget &window)
{
    QStringList clashes;
    QSet<QKeySequence> taken;
    const std::function<bool(const QObject *)> isReachable = [&](const QObject *owner) {
        if (const auto *menu = qobject_cast<const QMenu *>(owner))
            return std::ranges::any_of(menu->menuAction()->associatedObjects(), isReachable);
        return owner->isWidgetType() && static_cast<const QWidget *>(owner)->isVisible();
    };
    for (const QAction *action : window.findChildren<QAction *>()) {
        if (action->shortcutContext() != Qt::WindowShortcut
            || std::ranges::none_of(action->associatedObjects(), isReachable))
            continue;
        for (const QKeySequence &keys : action->shortcuts()) {
            if (taken.contains(keys))
                clashes.append(keys.toString());
            taken.insert(keys);
        }
    }
    return clashes;
}

} // namespace

class TestAccess : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(Theme::Light); }

    void everyPageAndDialogSuitsEveryone_data()
    {
        QTest::addColumn<QString>("code");
        for (const QString &code : availableLanguages())
            QTest::newRow(qPrintable(code)) << code;
    }

    void everyPageAndDialogSuitsEveryone()
    {
        QFETCH(QString, code);
        const Home home;
        const Language language(code);
        MainWindow window;
        startWindow(window);
        int dialogs = 0;
        const auto checkEditor = [&] {
            window.editor().banner().showMessage(Tone::Info, "A message", {{"One"}, {"Two"}});
            settle(window);
            check(window);
            QCOMPARE(clashingShortcuts(window).join("; "), QString());
            const QStringList letters = clashingMnemonics(*window.menuBar());
            QVERIFY2(letters.isEmpty(), qPrintable(letters.join("; ")));
            dialogs += checkDialogs(window);
        };
        for (GameTab *tab : {&window.blockTab(), static_cast<GameTab *>(&window.nonogramTab())}) {
            window.showTab(tab);
            for (QAction *mode : tab->tabActions().toolBar) {
                mode->trigger();
                checkEditor();
            }
        }
        for (const char *action : {"collectOpen", "nextDocument", "newFromClues"}) {
            trigger(window, action);
            checkEditor();
            if (!qobject_cast<CollectionDocument *>(&window.editor().document()))
                continue;
            trigger(window.editor(), "publishMode");
            child<QAbstractButton>(window.editor(), "book").click();
            for (auto &tabs = child<QTabWidget>(window.editor(), "printSettings");
                 const int tab : {0, 1, 2}) {
                tabs.setCurrentIndex(tab);
                checkEditor();
            }
        }
        window.openFiles({sourcePath("tests/samples/app/typed-2.gwclues")});
        settle(window);
        QTest::keyClicks(&child<QLineEdit>(window.editor(), "sheetField"), "1r 1b?");
        checkEditor();
        QVERIFY(dialogs >= 8);

        const PageReading reading{{.clues = cluesOf(drawn("#./##")),
                                   .doubtfulLines = {Line()},
                                   .straightened = pictureImage(Picture({60, 60}), {}),
                                   .grid = {20, 20, 40, 40}}};
        window.workspace().add(pageFactory(reading).make(), Source::Origin::Pasted);
        settle(window);
        check(window);
        CornersDialog corners({.image = reading.page.straightened}, {}, &window);
        showDialog(&corners);
        QTRY_VERIFY(child<QWidget>(corners, "read").isEnabled());
        check(corners);
    }

    void theManualHasEveryPageAndOpensAtThePanelInUse()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        trigger(window, "solveMode");
        trigger(window, "manual");
        auto &manual = awaitDialog<ManualDialog>();
        const auto &pages = child<QListWidget>(manual, "pages");
        QCOMPARE(pages.count(), QDir(":/docs").entryList({"*.md"}).size());
        QVERIFY(pages.currentItem()->text().startsWith("Test-solve"));

        child<QLineEdit>(manual, "search").setText("GRAVITY-erases");
        QCOMPARE(pages.currentItem()->text(), "The block game");
        QCOMPARE(child<QTextBrowser>(manual, "page").textCursor().selectedText(), "gravity-erases");
        QVERIFY(pages.item(0)->isHidden());
    }

    void helpHasTheKeysOfEveryMode()
    {
        const Home home;
        MainWindow window;
        startWindow(window);
        press(window, "F1");
        auto &help = awaitDialog<HelpDialog>();
        QStringList listed;
        for (const QTextBrowser *page : help.findChildren<QTextBrowser *>())
            listed += page->toPlainText().split(QRegularExpression("\n|, "));
        help.reject();
        listed.replaceInStrings("comma", ",").replaceInStrings("full stop", ".");

        trigger(window, "solveMode");
        int keys = 0;
        for (const QAction *action : window.findChildren<QAction *>()) {
            if (const QString key = action->shortcut().toString(QKeySequence::NativeText); !key.isEmpty()) {
                QVERIFY2(listed.contains(key), qPrintable(key));
                ++keys;
            }
        }
        QVERIFY(keys > 50);

        const QStringList solving = listed.mid(listed.lastIndexOf("Test-solve"));
        for (const QAction *action : window.findChild<PlayPage *>()->findChildren<QAction *>()) {
            const QString key = action->shortcut().toString(QKeySequence::NativeText);
            QVERIFY2(key.isEmpty() || solving.contains(key), qPrintable(key));
        }
    }

private:
    static void check(QWidget &window)
    {
        QCOMPARE(unnamedControls(window), QStringList());
        const QStringList faults = tabKeyFaults(window);
        QVERIFY2(faults.isEmpty(), qPrintable(window.windowTitle() + ": " + faults.join("; ")));
        const QSize needed = window.minimumSizeHint().expandedTo(window.minimumSize());
        QVERIFY2(needed.width() <= 1024 && needed.height() <= 600, qPrintable(QString("%1 needs %2 × %3")
                                                                                  .arg(window.windowTitle())
                                                                                  .arg(needed.width())
                                                                                  .arg(needed.height())));
    }

    /// Opens what the menus offer with an ellipsis, and returns how many of those are ours.
    static int checkDialogs(MainWindow &window)
    {
        int count = 0;
        for (const QAction *menu : window.menuBar()->actions()) {
            for (QAction *action : menu->menu()->actions()) {
                if (!action->isEnabled() || !action->isVisible() || action->objectName() == "saveAlone"
                    || action->objectName() == "print" || !action->text().endsWith(u'…'))
                    continue;
                action->trigger();
                auto &dialog = awaitDialog<QDialog>();
                if (QByteArray(dialog.metaObject()->className()).startsWith("gridwright")) {
                    check(dialog);
                    ++count;
                }
                dialog.reject();
            }
        }
        return count;
    }
};

GRIDWRIGHT_GUI_TEST(TestAccess)

} // namespace tst_access

#include "tst_access.moc"
