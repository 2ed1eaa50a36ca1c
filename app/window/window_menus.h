#pragma once

#include <QObject>

class QAction;
class QMenu;
class QMenuBar;
class QToolBar;
class QUndoGroup;

namespace gridwright {

class GameTab;

/// The actions that both tabs share, laid out in the menu bar and tool bar with those of the visible tab.
class WindowMenus : public QObject
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction *createNew;
        QAction *open;
        QAction *save;
        QAction *saveAs;
        QAction *close;
        QAction *quit;
        QAction *undo;
        QAction *redo;
        QAction *paste;
        QAction *zoomIn;
        QAction *zoomOut;
        QAction *fit;
        QAction *fullScreen;
        QAction *nextDocument;
        QAction *previousDocument;
        QAction *manual;
        QAction *shortcuts;
        QAction *rules;
        QAction *about;
    };

    /// What the window adds to the menus itself.
    struct Extras
    {
        QMenu *recentFiles;
        QMenu *examples;
        QList<QAction *> view;
    };

    WindowMenus(QMenuBar &menuBar, QToolBar &toolBar, Extras extras, QObject *parent);

    const Actions &actions() const { return m_actions; }
    void showFor(GameTab &tab);

private:
    void createActions();

    QMenuBar &m_menuBar;
    QToolBar &m_toolBar;
    Extras m_extras;
    Actions m_actions{};
    QUndoGroup *m_undoGroup;
    QMenu *m_file;
    QMenu *m_edit;
    QMenu *m_view;
    QMenu *m_help;
    QList<QAction *> m_toolBarSeparators;
    QAction *m_toolBarStretch = nullptr;
};

} // namespace gridwright
