#include "app/window/settings_menus.h"

#include "app/window/language.h"
#include "app/window/theme.h"
#include "widgets/controls/controls.h"

#include <QActionGroup>
#include <QLocale>
#include <QMenu>

namespace gridwright {

namespace {

QAction *addChoice(QMenu *menu, QActionGroup *group, const QString &objectName, const QString &text,
                   bool chosen)
{
    QAction *action = group->addAction(makeAction(menu, objectName, text));
    action->setCheckable(true);
    action->setChecked(chosen);
    menu->addAction(action);
    return action;
}

} // namespace

SettingsMenus::SettingsMenus(QWidget *window) : QObject(window)
{
    QAction *animations = makeAction(this, "animations", tr("&Animations"));
    bindToPreference(animations, preferences::animations);
    m_actions = {createThemeMenu(window), createLanguageMenu(window), animations};
}

QAction *SettingsMenus::createThemeMenu(QWidget *window)
{
    auto *menu = new QMenu(tr("&Theme"), window);
    auto *group = new QActionGroup(menu);
    const auto add = [&](Theme theme, const QString &objectName, const QString &text) {
        connect(addChoice(menu, group, objectName, text, theme == savedTheme()), &QAction::triggered, this,
                [theme] {
                    saveTheme(theme);
                    applyTheme(theme);
                });
    };
    add(Theme::System, "themeSystem", tr("&System"));
    add(Theme::Light, "themeLight", tr("&Light"));
    add(Theme::Dark, "themeDark", tr("&Dark"));
    return menu->menuAction();
}

QAction *SettingsMenus::createLanguageMenu(QWidget *window)
{
    auto *menu = new QMenu(tr("&Language"), window);
    auto *group = new QActionGroup(menu);
    for (const QString &code : QStringList(QString()) + availableLanguages()) {
        QAction *action = addChoice(menu, group, "language-" + code,
                                    code.isEmpty() ? tr("&System") : ownNameOfLanguage(code),
                                    code == chosenLanguage.value());
        connect(action, &QAction::triggered, this, [this, code] {
            if (code != chosenLanguage.value()) {
                chosenLanguage.set(code);
                emit languageChosen();
            }
        });
    }
    return menu->menuAction();
}

} // namespace gridwright
