#pragma once

#include "app/window/help_dialog.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;
class QTabBar;

namespace gridwright {

class BlockTab;
class EditorTab;
class FileRouter;
class NonogramTab;
class RecoveryOffers;
class WindowMenus;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens `files`, with an example in each tab that gets none, and offers work that a crash left behind.
    void start(const QStringList &files = {});
    void openFiles(const QStringList &paths);

    EditorTab &currentTab() const;
    NonogramTab &nonogramTab() const { return *m_nonogram; }
    EditorTab &blockTab() const;
    void showTab(EditorTab *tab);

    /// The files that the tabs hold, the visible one first.
    QStringList openPaths() const;
    /// Whether the window closed in order to start again.
    bool wantsRestart() const { return m_wantsRestart; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QList<EditorTab *> tabs() const;
    void restorePlace();
    QToolBar *createLayout();
    QList<QAction *> addTabs();
    void createMenus(QToolBar &toolBar, const QList<QAction *> &tabActions);
    void connectActions();
    void followTab();
    void refreshTitle();
    void refreshZoom();

    void chooseFile();
    void paste();
    void showHelp(HelpDialog::Page page);

    /// Asks about each tab's unsaved work, and closes if none is left.
    void confirmAndClose(QList<EditorTab *> unasked, bool restart);

    NonogramTab *m_nonogram;
    BlockTab *m_blocks;
    QTabBar *m_tabBar;
    QStackedWidget *m_pages;
    QLabel *m_status;
    QLabel *m_zoom;
    FileRouter *m_router;
    RecoveryOffers *m_recovery;
    WindowMenus *m_menus = nullptr;
    QMetaObject::Connection m_zoomConnection;
    bool m_mayClose = false;
    bool m_wantsRestart = false;
};

} // namespace gridwright
