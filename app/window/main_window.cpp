#include "app/window/main_window.h"

#include "app/window/file_router.h"
#include "app/window/focus_ring.h"
#include "app/window/open_menus.h"
#include "app/window/recovery_offers.h"
#include "app/window/settings_menus.h"
#include "app/window/window_menus.h"
#include "widgets/blocks/block_tab.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/preferences.h"
#include "widgets/grid/grid_view.h"
#include "widgets/nonogram/nonogram_tab.h"
#include "widgets/shell/banner.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>

namespace gridwright {

namespace {

const Preference<QByteArray> windowGeometry{"window/geometry"};
const Preference<int> visibleTab{"window/tab"};
/// Lets a later release migrate what this one stored.
const Preference<int> settingsVersion{"version"};

} // namespace

MainWindow::MainWindow()
    : m_nonogram(new NonogramTab), m_blocks(new BlockTab), m_tabBar(new QTabBar), m_pages(new QStackedWidget),
      m_status(plainLabel()), m_zoom(plainLabel()), m_router(new FileRouter(*m_nonogram, *m_blocks, this)),
      m_recovery(new RecoveryOffers(tabs(), this))
{
    setWindowIcon(QIcon(":/desktop/gridwright.svg"));
    setAcceptDrops(true);
    new FocusRing(*this);
    QToolBar *toolBar = createLayout();
    createMenus(*toolBar, addTabs());
    connectActions();

    connect(m_router, &FileRouter::routed, this, &MainWindow::showTab);
    connect(m_recovery, &RecoveryOffers::recovering, this, &MainWindow::showTab);
    connect(m_tabBar, &QTabBar::currentChanged, this, &MainWindow::followTab);
    connect(m_blocks, &BlockTab::pictureFound, this, [this](const Source &picture) {
        showTab(m_nonogram);
        m_nonogram->loadIn(PuzzleMode::Draw, picture);
    });

    if (settingsVersion.value() < 1)
        settingsVersion.set(1);
    restorePlace();
    m_tabBar->setCurrentIndex(visibleTab.value());
    followTab();
}

MainWindow::~MainWindow()
{
    // The tabs may still emit signals while QWidget deletes them.
    for (EditorTab *tab : tabs()) {
        tab->disconnect(this);
        tab->document().disconnect(this);
    }
    disconnect(m_zoomConnection);
}

void MainWindow::restorePlace()
{
    if (!restoreGeometry(windowGeometry.value()))
        resize(1280, 800);
    // The screen may be smaller than last time, and the window's frame is not known before it is shown.
    const QRect available = screen()->availableGeometry();
    const QSize room = available.size() - QSize(8, 40);
    if (!isMaximized() && size().boundedTo(room) != size()) {
        resize(size().boundedTo(room));
        move(available.topLeft());
    }
}

QToolBar *MainWindow::createLayout()
{
    m_tabBar->setAccessibleName(tr("Games"));
    m_tabBar->setDocumentMode(true);
    m_tabBar->setExpanding(false);
    m_tabBar->setIconSize({18, 18});
    auto *toolBar = new QToolBar;
    toolBar->setAccessibleName(tr("Tool bar"));
    toolBar->setIconSize({22, 22});

    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_tabBar);
    layout->addWidget(toolBar);
    layout->addWidget(divider(Qt::Horizontal));
    layout->addWidget(m_pages, 1);

    for (QLabel *label : {m_status, m_zoom}) {
        label->setWordWrap(false);
        label->setContentsMargins(6, 0, 6, 0);
    }
    // Its text changes with every mouse move, which must not lay the window out again.
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setObjectName("status");
    statusBar()->addWidget(m_status, 1);
    statusBar()->addPermanentWidget(m_zoom);
    return toolBar;
}

QList<QAction *> MainWindow::addTabs()
{
    QList<QAction *> actions{makeAction(this, "nonogramTab", tr("&Nonogram"), tr("Ctrl+1"), "nonogram"),
                             makeAction(this, "blockTab", tr("&Block Game"), tr("Ctrl+2"), "blocks")};
    for (EditorTab *tab : tabs()) {
        QAction *action = actions[m_pages->addWidget(tab)];
        m_tabBar->addTab(action->icon(), action->iconText());
        connect(action, &QAction::triggered, this, [this, tab] {
            showTab(tab);
            tab->gridView().setFocus();
        });
        connect(tab, &EditorTab::modeChanged, this, &MainWindow::followTab);
        connect(tab, &EditorTab::statusChanged, this, [this] { m_status->setText(currentTab().status()); });
        connect(&tab->document(), &Document::changed, this, &MainWindow::refreshTitle);
    }
    return actions;
}

void MainWindow::createMenus(QToolBar &toolBar, const QList<QAction *> &tabActions)
{
    auto *recent = new RecentFilesMenu(this);
    auto *examples = new ExamplesMenu(this);
    auto *settings = new SettingsMenus(this);
    m_menus = new WindowMenus(
        *menuBar(), toolBar,
        {recent, examples, tabActions + QList{makeSeparator(this)} + settings->actions()}, this);

    const auto openFile = [this](const QString &path) { openFiles({path}); };
    connect(recent, &RecentFilesMenu::chosen, this, openFile);
    connect(examples, &ExamplesMenu::chosen, this, openFile);
    for (EditorTab *tab : tabs()) {
        connect(tab, &EditorTab::saved, recent, &RecentFilesMenu::remember);
        connect(tab, &EditorTab::opened, recent, [recent](const Source &source) {
            if (!source.file.isEmpty())
                recent->remember(source.file);
        });
    }
    connect(settings, &SettingsMenus::languageChosen, this, [this] {
        ask(this, tr("The language changes when Gridwright starts again."), {},
            {{tr("Restart now"), [this] { confirmAndClose(tabs(), true); }},
             {tr("Later"), {}, QMessageBox::RejectRole}});
    });
}

void MainWindow::connectActions()
{
    const WindowMenus::Actions &actions = m_menus->actions();
    const auto on = [this](QAction *action, const auto &slot) {
        connect(action, &QAction::triggered, this, slot);
    };
    on(actions.createNew, [this] { currentTab().createNew(); });
    on(actions.open, &MainWindow::chooseFile);
    on(actions.save, [this] { currentTab().save(); });
    on(actions.saveAs, [this] { currentTab().saveAs(); });
    on(actions.quit, &QWidget::close);
    on(actions.paste, &MainWindow::paste);
    on(actions.zoomIn, [this] { currentTab().gridView().zoomBy(GridView::zoomStep); });
    on(actions.zoomOut, [this] { currentTab().gridView().zoomBy(1 / GridView::zoomStep); });
    on(actions.fit, [this] { currentTab().gridView().showWholeGrid(); });
    on(actions.shortcuts, [this] { showHelp(HelpDialog::Page::Keys); });
    on(actions.rules, [this] { showHelp(HelpDialog::Page::Rules); });
    on(actions.about, [this] { HelpDialog::showAbout(this); });
}

void MainWindow::start(const QStringList &files)
{
    m_router->openFiles(files, currentTab(), [this](EditorTab &tab) {
        if (const auto example =
                Source::read(&tab == m_nonogram ? ExamplesMenu::firstPuzzle() : ExamplesMenu::firstBoard()))
            tab.load(*example);
    });
    m_recovery->offer();
}

void MainWindow::openFiles(const QStringList &paths)
{
    m_router->openFiles(paths, currentTab());
}

QStringList MainWindow::openPaths() const
{
    QStringList paths{currentTab().document().location().path};
    for (EditorTab *tab : tabs())
        paths.append(tab->document().location().path);
    paths.removeDuplicates();
    paths.removeAll(QString());
    if (m_nonogram->isSolving())
        paths.removeAll(m_nonogram->document().location().path); // It would open with its picture shown.
    return paths;
}

EditorTab &MainWindow::blockTab() const
{
    return *m_blocks;
}

QList<EditorTab *> MainWindow::tabs() const
{
    return {m_nonogram, m_blocks};
}

EditorTab &MainWindow::currentTab() const
{
    return *tabs().at(m_tabBar->currentIndex());
}

void MainWindow::showTab(EditorTab *tab)
{
    m_tabBar->setCurrentIndex(m_pages->indexOf(tab));
}

void MainWindow::followTab()
{
    EditorTab &tab = currentTab();
    if (m_pages->currentWidget() != &tab || !focusWidget()) {
        m_pages->setCurrentWidget(&tab);
        if (!m_tabBar->hasFocus())
            tab.gridView().setFocus();
    }
    m_menus->showFor(tab);
    m_status->setText(tab.status());
    disconnect(m_zoomConnection);
    m_zoomConnection =
        connect(&tab.gridView(), &GridView::gridGeometryChanged, this, &MainWindow::refreshZoom);
    refreshZoom();
    refreshTitle();
}

void MainWindow::refreshTitle()
{
    const Document &document = currentTab().document();
    // Qt reads "[*]" as the place of the modified mark, unless it is doubled.
    setWindowTitle(document.displayName().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document.isModified());
}

void MainWindow::refreshZoom()
{
    m_zoom->setText(tr("Zoom %1%").arg(currentTab().gridView().zoomPercent()));
}

void MainWindow::chooseFile()
{
    QStringList patterns = m_nonogram->filePatterns() + m_blocks->filePatterns();
    patterns.removeDuplicates();
    const QStringList filters = QStringList(tr("Puzzles, boards and images (%1)").arg(patterns.join(u' ')))
                                + openFilters() + QStringList(tr("All files (*)"));
    chooseFileToOpen(this, tr("Open"), filters, [this](const QString &path) { openFiles({path}); });
}

void MainWindow::paste()
{
    const QMimeData *mime = QApplication::clipboard()->mimeData();
    if (mime && !currentTab().pasteInPlace(*mime))
        m_router->open(*mime, currentTab());
}

void MainWindow::showHelp(HelpDialog::Page page)
{
    QList<HelpDialog::Section> sections{{tr("Everywhere"), m_menus->findChildren<QAction *>()}};
    sections.first().actions += findChildren<QAction *>(Qt::FindDirectChildrenOnly);
    sections.append({m_tabBar->tabText(m_pages->indexOf(m_nonogram)), m_nonogram->actionsBesidesSolving()});
    sections.append({m_tabBar->tabText(m_pages->indexOf(m_blocks)), m_blocks->findChildren<QAction *>()});
    openDialog(new HelpDialog(page, sections, this));
}

void MainWindow::confirmAndClose(QList<EditorTab *> unasked, bool restart)
{
    if (unasked.isEmpty()) {
        m_mayClose = true;
        m_wantsRestart = restart;
        close();
        return;
    }
    EditorTab *tab = unasked.takeFirst();
    if (tab->document().isModified())
        showTab(tab);
    const Continuation goOn = [=, this] {
        tab->confirmDiscard([=, this] { confirmAndClose(unasked, restart); });
    };
    if (tab == m_blocks && m_blocks->isExporting())
        ask(this, tr("Stop writing the trace?"), {}, {{tr("&Stop"), goOn, QMessageBox::DestructiveRole}});
    else
        goOn();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    currentTab().gridView().input().finishStroke();
    const auto isUnsafe = [](EditorTab *tab) { return tab->document().isModified() || tab->isWriting(); };
    if (!std::exchange(m_mayClose, false)
        && (std::ranges::any_of(tabs(), isUnsafe) || m_blocks->isExporting())) {
        event->ignore();
        confirmAndClose(tabs(), false);
        return;
    }
    windowGeometry.set(saveGeometry());
    visibleTab.set(m_tabBar->currentIndex());
    m_recovery->discardAll();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (FileRouter::canOpen(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction); // After a move, the source would delete the file.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_router->open(*event->mimeData(), currentTab());
}

} // namespace gridwright
