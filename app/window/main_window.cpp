#include "app/window/main_window.h"

#include "app/window/focus_ring.h"
#include "app/window/language.h"
#include "app/window/open_menus.h"
#include "app/window/settings_menus.h"
#include "app/window/window_menus.h"
#include "model/base/files.h"
#include "model/classifier/document_reader.h"
#include "model/nonogram/formats/format.h"
#include "widgets/blocks/block_tab.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/preferences.h"
#include "widgets/grid/grid_view.h"
#include "widgets/nonogram/nonogram_tab.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/manual_dialog.h"
#include "widgets/shell/question.h"
#include "widgets/shell/workspace_dialogs.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QCloseEvent>
#include <QFileInfo>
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
    : m_workspace(documentReader(), dataFolder()), m_session(m_workspace, dataFolder()),
      m_nonogram(new NonogramTab(m_workspace)), m_blocks(new BlockTab(m_workspace)), m_tabBar(new QTabBar),
      m_pages(new QStackedWidget), m_status(plainLabel())
{
    setWindowIcon(QIcon(":/icons/gridwright.svg"));
    setAcceptDrops(true);
    new FocusRing(*this);
    QToolBar *toolBar = createLayout();
    createMenus(*toolBar, addTabs());
    connectActions();

    connect(m_tabBar, &QTabBar::currentChanged, this, &MainWindow::followTab);
    connect(&m_workspace, &Workspace::presented, this, [this](const Document *document) {
        showTab(document->game() == m_blocks->game() ? static_cast<GameTab *>(m_blocks) : m_nonogram);
        editor().focusContent();
    });

    if (settingsVersion.value() < 1)
        settingsVersion.set(1);
    restorePlace();
    m_tabBar->setCurrentIndex(visibleTab.value());
    followTab();
}

MainWindow::~MainWindow()
{
    // The editors look at the workspace's documents, which would be gone by the time QWidget deletes them.
    disconnect(m_titleConnection);
    for (GameTab *tab : tabs())
        tab->disconnect(this);
    delete centralWidget();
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
    layout->setContentsMargins(0, spacing::tight, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_tabBar);
    layout->addWidget(toolBar);
    layout->addWidget(divider(Qt::Horizontal));
    layout->addWidget(connectWorkspace(m_workspace, *this));
    layout->addWidget(m_pages, 1);

    m_status->setWordWrap(false);
    m_status->setContentsMargins(spacing::normal, 0, spacing::normal, 0);
    // Its text changes with every mouse move, which must not lay the window out again.
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setObjectName("status");
    statusBar()->addWidget(m_status, 1);
    return toolBar;
}

QList<QAction *> MainWindow::addTabs()
{
    QList<QAction *> actions{makeAction(this, "nonogramTab", tr("&Nonogram"), tr("Ctrl+1"), "nonogram"),
                             makeAction(this, "blockTab", tr("&Block Game"), tr("Ctrl+2"), "blocks")};
    for (GameTab *tab : tabs()) {
        QAction *action = actions[m_pages->addWidget(tab)];
        m_tabBar->addTab(action->icon(), action->iconText());
        connect(action, &QAction::triggered, this, [this, tab] {
            showTab(tab);
            tab->editor().focusContent();
        });
        connect(tab, &GameTab::editorChanged, this, &MainWindow::followTab);
        connect(tab, &GameTab::statusChanged, this, [this] { m_status->setText(editor().status()); });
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
    connect(&m_workspace, &Workspace::fileUsed, recent, &RecentFilesMenu::remember);
    connect(settings, &SettingsMenus::languageChosen, this, [this] {
        const InLanguage understood(chosenLanguage.value());
        ask(this, tr("The language changes when Gridwright starts again."), {},
            {{tr("Restart Now"), [this] { confirmAndClose(true); }}, {tr("Later"), {}, Choice::Reject}});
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
    on(actions.save, [this] {
        if (!editor().answerSave())
            save(&Saver::save);
    });
    on(actions.saveAs, [this] { save(&Saver::saveAs); });
    on(actions.close, [this] { currentTab().closeDocument(editor().document().whole()); });
    for (QAction *step : {actions.undo, actions.redo}) {
        // A puzzle shares the history of its collection, and no step may be undone out of sight.
        on(step, [this] {
            Document &shown = editor().document();
            if (Document &changed = shown.lastEdited();
                &shown != &shown.whole() && &shown != &changed && &editor().undoStack() == &shown.undoStack())
                m_workspace.present(changed);
        });
    }
    on(actions.nextDocument, [this] { currentTab().turn(1); });
    on(actions.previousDocument, [this] { currentTab().turn(-1); });
    on(actions.quit, &QWidget::close);
    on(actions.paste, &MainWindow::paste);
    on(actions.zoomIn, [this] { editor().gridView()->zoomBy(GridView::zoomStep); });
    on(actions.zoomOut, [this] { editor().gridView()->zoomBy(1 / GridView::zoomStep); });
    on(actions.fit, [this] { editor().gridView()->showWholeGrid(); });
    on(actions.fullScreen, [this] {
        if (QAction *presentation = editor().tabActions().presentation; presentation && !isFullScreen())
            presentation->trigger();
        else
            setWindowState(windowState() ^ Qt::WindowFullScreen);
    });
    on(actions.manual, [this] {
        const QString page = manualPageOf(focusWidget());
        openDialog(new ManualDialog(page.isEmpty() ? manualPageOf(&editor()) : page, this));
    });
    on(actions.shortcuts, [this] { showHelp(HelpDialog::Page::Keys); });
    on(actions.rules, [this] { showHelp(HelpDialog::Page::Rules); });
    on(actions.about, [this] { HelpDialog::showAbout(this); });
}

void MainWindow::start(const QStringList &files, const std::optional<QString> &damagedSettings)
{
    m_session.restore();
    openFiles(files, [this] { showExamples(); });
    // Afterwards, since a file may open a dialog, which would cover the question.
    const auto tell = [this, damagedSettings] {
        if (damagedSettings) {
            const Problem problem{
                tr("the settings file is damaged; what could not be read is back at its default")};
            m_workspace.notify(
                {.tone = Tone::Warning, .text = problem.describe(*damagedSettings), .keepsEarlier = true});
        }
        m_workspace.offerRecovery();
    };
    connect(&m_workspace.loader(), &JobQueue::idle, this, tell, Qt::SingleShotConnection);
}

void MainWindow::showExamples()
{
    QList<Workspace::Request> requests;
    for (GameTab *tab : tabs()) {
        if (!m_workspace.current(tab->game())->isProvisional())
            continue;
        // The user may have started a document in the meantime.
        const auto dropIfLate = [this](Document &example) {
            if (example.isProvisional() && m_workspace.current(example.game()) != &example)
                m_workspace.remove(example);
        };
        requests.append({.path = ExamplesMenu::firstIn(tab == m_nonogram ? "puzzles" : "boards"),
                         .source = {Source::Origin::Generated},
                         .mode = SessionKeeper::exampleMode(tab->game()),
                         .opened = dropIfLate});
    }
    m_workspace.open(requests);
}

void MainWindow::openFiles(const QStringList &paths, const Continuation &finished)
{
    QStringList files;
    QStringList folders;
    for (const QString &path : paths)
        (QFileInfo(diskPath(path)).isDir() ? folders : files) << diskPath(path);
    m_workspace.openFiles(files, currentTab().game(), m_nonogram->modeForOpening(), finished);
    if (!folders.isEmpty())
        m_nonogram->collect(folders);
}

void MainWindow::save(void (Saver::*how)(Document &, const Continuation &))
{
    editor().finishStroke();
    (m_workspace.saver().*how)(editor().document().whole(), {});
}

DocumentEditor &MainWindow::editor() const
{
    return currentTab().editor();
}

GameTab &MainWindow::blockTab() const
{
    return *m_blocks;
}

QList<GameTab *> MainWindow::tabs() const
{
    return {m_nonogram, m_blocks};
}

GameTab &MainWindow::currentTab() const
{
    return *tabs().at(m_tabBar->currentIndex());
}

void MainWindow::showTab(GameTab *tab)
{
    m_tabBar->setCurrentIndex(m_pages->indexOf(tab));
}

void MainWindow::followTab()
{
    GameTab &tab = currentTab();
    if (m_pages->currentWidget() != &tab || !focusWidget()) {
        m_pages->setCurrentWidget(&tab);
        if (!m_tabBar->hasFocus())
            tab.editor().focusContent();
    }
    m_menus->showFor(tab);
    m_status->setText(editor().status());
    disconnect(m_titleConnection);
    m_titleConnection =
        connect(&editor().document().whole(), &Document::changed, this, &MainWindow::refreshTitle);
    refreshTitle();
}

void MainWindow::refreshTitle()
{
    Document &document = editor().document();
    QString title = document.whole().displayName();
    if (const int part = document.whole().indexOfPart(document); part >= 0)
        title.prepend(document.whole().partSummary(part).name + " – ");
    // Qt reads "[*]" as the place of the modified mark, unless it is doubled.
    setWindowTitle(title.replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document.whole().isModified());
}

void MainWindow::chooseFile()
{
    QStringList patterns = m_nonogram->filePatterns() + m_blocks->filePatterns();
    patterns.removeDuplicates();
    const QStringList filters =
        QStringList(tr("Puzzles, images, boards and programs (%1)").arg(patterns.join(u' '))) + openFilters()
        + QStringList(tr("All files (*)"));
    chooseFilesToOpen(this, tr("Open"), filters, [this](const QStringList &paths) { openFiles(paths); });
}

void MainWindow::paste()
{
    const QMimeData *mime = QApplication::clipboard()->mimeData();
    if (mime && !editor().pasteInPlace(*mime))
        openData(*mime);
}

void MainWindow::openData(const QMimeData &mime)
{
    // Spreadsheets offer a picture of the cells beside their text, and browsers an address beside an image.
    const bool hasTable = mime.hasText() && mime.text().trimmed().contains(u'\n');
    if (const QStringList paths = localPaths(mime); !paths.isEmpty()) {
        openFiles(paths);
    } else if (mime.hasImage() && !hasTable) {
        // Undecoded where possible, so that a large photo is decoded in the background.
        for (const char *type : {"image/png", "image/jpeg"}) {
            if (mime.hasFormat(type)) {
                m_workspace.openSource({Source::Origin::Pasted, {}, mime.data(type)});
                return;
            }
        }
        m_workspace.openSource(
            {.origin = Source::Origin::Pasted, .image = qvariant_cast<QImage>(mime.imageData())});
    } else if (mime.hasText()) {
        m_workspace.openSource(
            {.origin = Source::Origin::Pasted, .bytes = mime.text().toUtf8(), .game = currentTab().game()},
            m_nonogram->modeForOpening());
    }
}

void MainWindow::showHelp(HelpDialog::Page page)
{
    QList<HelpDialog::Section> sections{{tr("Everywhere"), m_menus->findChildren<QAction *>()}};
    sections.first().actions += findChildren<QAction *>(Qt::FindDirectChildrenOnly);
    std::vector<std::unique_ptr<QWidget>> specimens;
    for (GameTab *tab : tabs()) {
        const QWidget &editors = *specimens.emplace_back(tab->specimens());
        sections.append(
            {m_tabBar->tabText(m_pages->indexOf(tab)),
             tab->findChildren<QAction *>(Qt::FindDirectChildrenOnly) + editors.findChildren<QAction *>()});
    }
    openDialog(new HelpDialog(page, sections, this));
}

void MainWindow::confirmAndClose(bool restart)
{
    confirmStopping(this, isWorking(), [this, restart] {
        m_workspace.confirmQuit([this, restart] {
            m_mayClose = true;
            m_wantsRestart = restart;
            close();
        });
    });
}

bool MainWindow::isWorking() const
{
    return m_nonogram->isWorking() || m_blocks->isWorking();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    editor().finishStroke();
    if (!std::exchange(m_mayClose, false) && (!m_workspace.isSafe() || isWorking())) {
        event->ignore();
        confirmAndClose(false);
        return;
    }
    windowGeometry.set(saveGeometry());
    visibleTab.set(m_tabBar->currentIndex());
    m_session.store();
    m_workspace.discardRecovery();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (const QMimeData *mime = event->mimeData(); mime->hasUrls() || mime->hasImage() || mime->hasText()) {
        event->setDropAction(Qt::CopyAction); // After a move, the source would delete the file.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openData(*event->mimeData());
}

} // namespace gridwright
