#pragma once

#include "app/window/help_dialog.h"
#include "model/workspace/session.h"

#include <QMainWindow>

class QLabel;
class QMimeData;
class QStackedWidget;
class QTabBar;

namespace gridwright {

class BlockTab;
class DocumentEditor;
class GameTab;
class NonogramTab;
class WindowMenus;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens what was open last time, and `files`. A tab that gets nothing shows an example. Then offers
    /// the work that a crash left behind, and tells of a settings file that repairSettingsFile() found
    /// damaged.
    void start(const QStringList &files = {}, const std::optional<QString> &damagedSettings = {});
    /// Folders become a collection.
    void openFiles(const QStringList &paths, const Continuation &finished = {});

    Workspace &workspace() { return m_workspace; }
    GameTab &currentTab() const;
    /// That of the current tab.
    DocumentEditor &editor() const;
    NonogramTab &nonogramTab() const { return *m_nonogram; }
    GameTab &blockTab() const;
    void showTab(GameTab *tab);
    /// If the window closed in order to start again.
    std::optional<QStringList> restartArguments() const
    {
        return m_wantsRestart ? std::optional(m_session.unlistedFiles()) : std::nullopt;
    }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QList<GameTab *> tabs() const;
    void restorePlace();
    QToolBar *createLayout();
    QList<QAction *> addTabs();
    void createMenus(QToolBar &toolBar, const QList<QAction *> &tabActions);
    void connectActions();
    void followTab();
    void refreshTitle();

    void chooseFile();
    void showExamples();
    void save(void (Saver::*how)(Document &, const Continuation &));
    void paste();
    void openData(const QMimeData &mime);
    void showHelp(HelpDialog::Page page);

    /// Asks about unsaved work, and closes if none is left.
    void confirmAndClose(bool restart);
    bool isWorking() const;

    Workspace m_workspace;
    SessionKeeper m_session;
    NonogramTab *m_nonogram;
    BlockTab *m_blocks;
    QTabBar *m_tabBar;
    QStackedWidget *m_pages;
    QLabel *m_status;
    WindowMenus *m_menus = nullptr;
    QMetaObject::Connection m_titleConnection;
    bool m_mayClose = false;
    bool m_wantsRestart = false;
};

} // namespace gridwright
