#pragma once

#include <QObject>

class QAction;
class QWidget;

namespace gridwright {

/// The View menu's settings: theme, language and animation.
class SettingsMenus : public QObject
{
    Q_OBJECT

public:
    explicit SettingsMenus(QWidget *window);

    QList<QAction *> actions() const { return m_actions; }

signals:
    /// It takes effect at the next start.
    void languageChosen();

private:
    QAction *createThemeMenu(QWidget *window);
    QAction *createLanguageMenu(QWidget *window);

    QList<QAction *> m_actions;
};

} // namespace gridwright
