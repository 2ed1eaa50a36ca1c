#include "app/window/language.h"
#include "tests/app/window_bench.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QMenuBar>

using namespace gridwright;
using namespace gridwright::test;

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
        for (EditorTab *tab : {static_cast<EditorTab *>(&window.nonogramTab()), &window.blockTab()}) {
            window.showTab(tab);
            for (QAction *mode : tab->tabActions().toolBar) {
                mode->trigger();
                QCoreApplication::processEvents();
                check(window);
                QCOMPARE(clashingShortcuts(window), QStringList());
                dialogs += checkDialogs(window);
            }
        }
        QVERIFY(dialogs >= 8);
    }

private:
    static void check(QWidget &window)
    {
        QCOMPARE(unnamedControls(window), QStringList());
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
                if (!action->isEnabled() || !action->text().endsWith(u'…'))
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

QTEST_MAIN(TestAccess)
#include "tst_access.moc"
