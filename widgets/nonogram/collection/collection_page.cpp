#include "widgets/nonogram/collection/collection_page.h"

#include "model/classifier/classifier.h"
#include "model/workspace/workspace.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/progress_row.h"
#include "widgets/nonogram/collection/collection_table.h"
#include "widgets/nonogram/collection/credits_dialog.h"
#include "widgets/nonogram/collection/recipe_dialog.h"
#include "widgets/nonogram/draw/new_puzzle.h"
#include "widgets/nonogram/publish/collection_preview.h"
#include "widgets/nonogram/publish/print_preferences.h"
#include "widgets/nonogram/publish/publish_page.h"
#include "widgets/nonogram/swap_offer.h"
#include "widgets/shell/banner.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/manual_dialog.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>

namespace gridwright {

namespace {

constexpr Preference<bool> showsListBesidePages{"print/showsList", true};

} // namespace

CollectionPage::CollectionPage(CollectionDocument &collection, Workspace &workspace)
    : DocumentEditor(collection), m_collection(collection), m_workspace(workspace),
      m_tasks(collection, workspace, *this), m_table(new CollectionTable(collection)),
      m_publish(new PublishPage(collection, collection, banner())), m_divider(divider(Qt::Vertical)),
      m_checking(new QWidget),
      m_emptyNote(noteLabel(tr("No puzzles yet. Drop puzzle files, images or a folder here, or use Add."))),
      m_menu(new QMenu(tr("&Collection"), this))
{
    setManualPage(*this, "documents.md#collections");
    setAcceptDrops(true);
    m_emptyNote->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_table->viewport()))->addWidget(m_emptyNote);

    auto *reading = new ProgressRow(m_reader.runner());
    reading->setText(tr("Reading…"));
    auto *checking = new ProgressRow(collection.checker());
    checking->setText(tr("Checking…"));
    auto *repairing = new ProgressRow(m_tasks.runner());
    repairing->setText(tr("Changing the puzzles…"));
    // The row shows and hides itself, and Publish has one of its own.
    (new QVBoxLayout(m_checking))->addWidget(checking);
    m_checking->layout()->setContentsMargins({});
    m_bar = createCommands();
    createModes();
    auto *middle = new QHBoxLayout;
    middle->addWidget(m_table, 1);
    middle->addWidget(m_divider);
    middle->addWidget(m_publish, 10);
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addLayout(middle, 1);
    for (QWidget *row : std::initializer_list<QWidget *>{reading, m_checking, repairing})
        layout->addWidget(row);
    for (ProgressRow *row : {reading, checking, repairing})
        row->setContentsMargins(spacing::aroundBar);
    setContent(content);

    m_publish->setRedrawer([this](const QList<int> &rows) { m_tasks.makeSmaller(rows); });
    connect(m_publish, &PublishPage::flawChosen, this, [this](int row) { m_table->selectRows(row, 1); });
    connect(&m_publish->preview(), &CollectionPreview::ordered, m_table, &CollectionTable::setPrintedOrder);
    connect(reading, &ProgressRow::cancelled, &m_reader, &JobQueue::cancel);
    connect(checking, &ProgressRow::cancelled, &collection, &CollectionDocument::stopChecking);
    connect(m_table, &CollectionTable::selectionEdited, this, &CollectionPage::refresh);
    connect(&collection, &Document::changed, this, &CollectionPage::refresh);
    connect(&collection, &Document::partsChanged, this, &CollectionPage::lookAtFiles);
    connect(&collection, &CollectionDocument::filesLookedAt, this, &CollectionPage::offerUpdates);
    connect(m_table, &QTableView::activated, this,
            [this](const QModelIndex &index) { m_workspace.present(*m_collection.part(index.row())); });
    offerSwap(banner(), collection, [this] { m_collection.transpose(); });
    setPublishing(false);
}

CollectionPage::~CollectionPage()
{
    m_table->disconnect(this);
}

QAction *CollectionPage::makeCommand(const char *name, const QString &text, const QKeySequence &keys,
                                     const QString &iconName, const Continuation &run)
{
    QAction *action = makeAction(this, name, text, keys, iconName);
    connect(action, &QAction::triggered, this, [this, run] {
        finishStroke();
        run();
    });
    return action;
}

QMenu *CollectionPage::createAddMenu()
{
    auto *menu = new QMenu(tr("&Add"), this);
    menu->setIcon(icon("add"));
    menu->addActions(
        {makeCommand("addFiles", tr("&Files…"), {}, {},
                     [this] {
                         chooseFilesToOpen(this, tr("Add Puzzles"), openFilters(),
                                           [this](const QStringList &paths) { addFiles(paths); });
                     }),
         makeCommand("addFolder", tr("A Fol&der…"), {}, {},
                     [this] {
                         chooseFolder(this, tr("Add a Folder of Puzzles"),
                                      [this](const QString &path) { addFiles({path}); });
                     }),
         makeCommand("addOpen", tr("The &Open Puzzles"), {}, {},
                     [this] {
                         CollectionMembers members = openMembers(m_workspace);
                         const QStringList problems =
                             members.empty() ? QStringList(tr("No single puzzle is open.")) : QStringList();
                         append(std::move(members), problems);
                     }),
         makeCommand("addNew", tr("A &New Puzzle…"), {}, {}, [this] {
             askForNewPuzzle(this, [this](const Puzzle &puzzle) {
                 const int row = m_collection.partCount();
                 m_collection.insert(tr("Add a Puzzle"), row, {{std::make_shared<const Puzzle>(puzzle)}});
                 m_collection.part(row)->setMode({});
                 m_workspace.present(*m_collection.part(row));
             });
         })});
    return menu;
}

QMenu *CollectionPage::createSortMenu()
{
    auto *menu = new QMenu(tr("&Sort"), this);
    menu->setIcon(icon("sort"));
    const auto add = [&](const char *name, const QString &text, SortKey key) {
        menu->addAction(
            makeCommand(name, text, {}, {}, [this, key] { m_collection.sort(key, Qt::AscendingOrder); }));
    };
    add("sortByTitle", tr("By &Title"), SortKey::Title);
    add("sortBySize", tr("By &Size"), SortKey::Size);
    add("sortByDifficulty", tr("By &Difficulty"), SortKey::Difficulty);
    add("sortByLength", tr("By &Length"), SortKey::Length);
    add("sortByVerdict", tr("By &Verdict"), SortKey::Verdict);
    return menu;
}

QMenu *CollectionPage::createRepairMenu()
{
    auto *menu = new QMenu(tr("R&epair All"), this);
    menu->setIcon(icon("repair"));
    menu->addActions({makeCommand("repairAll", tr("By &Changing Cells"), tr("Ctrl+R"), {},
                                  [this] { m_tasks.repairAll(RepairGoal::LineSolvable); }),
                      makeCommand("repairAllByGivens", tr("By &Giving Cells"), tr("Ctrl+G"), {},
                                  [this] { m_tasks.repairAll(RepairGoal::ByGivens); })});
    return menu;
}

/// Fills the Collection menu and the table's own, and returns the bar above the table.
QWidget *CollectionPage::createCommands()
{
    QAction *open = makeCommand("openPuzzle", tr("&Open the Puzzle"), {}, {},
                                [this] { m_workspace.present(*m_collection.part(m_table->currentRow())); });
    QAction *rename = makeCommand("renamePuzzle", tr("Re&name"), Qt::Key_F2, {}, [this] {
        m_table->edit(m_table->model()->index(m_table->currentRow(), CollectionModel::TitleColumn));
    });
    QAction *credits = makeCommand("credits", tr("&Credits…"), {}, "person", [this] { editCredits(); });
    QAction *duplicate = makeCommand("duplicatePuzzle", tr("D&uplicate"), tr("Ctrl+D"), "copy",
                                     [this] { m_collection.duplicate(m_table->selectedRows()); });
    QAction *remove = makeCommand("removePuzzle", tr("&Remove"), QKeySequence::Delete, "remove",
                                  [this] { m_collection.remove(m_table->selectedRows()); });
    QAction *up =
        makeCommand("moveUp", tr("Move U&p"), tr("Alt+Up"), "arrow-up", [this] { moveSelection(-1); });
    QAction *down =
        makeCommand("moveDown", tr("Move &Down"), tr("Alt+Down"), "arrow-down", [this] { moveSelection(1); });
    m_restyle = makeCommand("restyle", tr("Another St&yle…"), {}, "image",
                            [this] { m_tasks.restyle(m_table->selectedRows()); });
    m_update = makeCommand("updateFromFile", tr("Update from &File"), Qt::Key_F5, {},
                           [this] { m_collection.updateFromFiles(m_table->selectedRows()); });
    QAction *easier = makeCommand("easierPuzzles", tr("Make Eas&ier"), Qt::Key_F8, {},
                                  [this] { m_tasks.regrade(m_table->selectedRows(), -1); });
    QAction *harder = makeCommand("harderPuzzles", tr("Make &Harder"), Qt::Key_F9, {},
                                  [this] { m_tasks.regrade(m_table->selectedRows(), 1); });
    m_needSelection = {open,    easier,    harder, m_restyle, m_update, rename,
                       credits, duplicate, remove, up,        down};
    m_table->addActions(m_needSelection);

    QAction *grade = makeCommand("gradeAll", tr("Ad&just from Easy to Hard…"), {}, "grade",
                                 [this] { m_tasks.gradeAll(); });
    grade->setIconText(tr("Easy to Hard…"));
    grade->setToolTip(
        tr("Makes some puzzles smaller, easier or harder, and sorts the collection from easy to hard"));

    QMenu *add = createAddMenu();
    QMenu *sort = createSortMenu();
    QMenu *repairs = createRepairMenu();
    m_menu->addActions(
        {add->menuAction(), sort->menuAction(), repairs->menuAction(), grade, makeSeparator(this)});
    m_menu->addActions(m_needSelection);

    auto *bar = new QWidget;
    auto *layout = new QHBoxLayout(bar);
    layout->setContentsMargins(spacing::narrow, spacing::narrow, spacing::narrow, spacing::narrow);
    layout->setSpacing(spacing::tight);
    for (QAction *action :
         {add->menuAction(), sort->menuAction(), credits, repairs->menuAction(), grade, m_restyle}) {
        QToolButton *button =
            toolButton(action, action == credits || action == m_restyle ? Qt::ToolButtonIconOnly
                                                                        : Qt::ToolButtonTextBesideIcon);
        button->setPopupMode(QToolButton::InstantPopup);
        layout->addWidget(button);
    }
    layout->addStretch();
    for (QAction *action : {up, down, duplicate, remove})
        layout->addWidget(toolButton(action));
    return bar;
}

void CollectionPage::createModes()
{
    m_arrangeMode = makeAction(this, "drawMode", tr("Arrange"), tr("Ctrl+E"), "collection");
    m_hidePictures = makeAction(this, "solveMode", tr("&Test-solve"), tr("Ctrl+T"), "media-play");
    m_hidePictures->setStatusTip(tr("Hide the pictures, and open the puzzles for solving"));
    m_publishMode = makePublishMode(this);
    auto *modes = new QActionGroup(this);
    for (QAction *action : {m_arrangeMode, m_hidePictures, m_publishMode}) {
        modes->addAction(action)->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, action] {
            if (action != m_publishMode)
                m_collection.setMode(action == m_hidePictures ? solvingMode : QString());
            setPublishing(action == m_publishMode);
        });
    }
    m_menu->addActions(QList{makeSeparator(this)} + modes->actions());

    m_showList = makeAction(this, "showList", tr("Li&st of Puzzles"), {}, "collection");
    bindToPreference(m_showList, showsListBesidePages);
    connect(m_showList, &QAction::toggled, this, [this] { setPublishing(m_publishMode->isChecked()); });
    m_publish->preview().addCornerAction(m_showList);
}

TabActions CollectionPage::tabActions()
{
    return {.save = m_publishMode->isChecked() ? QList{m_publish->exportMenu()} : QList<QAction *>(),
            .view = {m_showList},
            .menus = {m_menu},
            .toolBar = {m_arrangeMode, m_hidePictures, m_publishMode}};
}

void CollectionPage::focusContent()
{
    if (m_table->isHidden())
        m_publish->focusSettings();
    else
        m_table->setFocus();
}

bool CollectionPage::isWorking() const
{
    return m_publish->isWriting() || m_tasks.isRunning();
}

void CollectionPage::finishStroke()
{
    DocumentEditor::finishStroke();
    m_table->finishEditing();
}

void CollectionPage::addFiles(const QStringList &paths)
{
    m_reader.add([paths](const JobRunner::Context &) { return imageCountIn(paths); },
                 [this, paths](int imageCount) {
                     if (imageCount == 0)
                         gather(paths, {.size = {.keepsPixelArt = true}});
                     else
                         askForRecipe(paths, imageCount);
                 });
}

void CollectionPage::askForRecipe(const QStringList &paths, int imageCount)
{
    auto *dialog = new RecipeDialog(imageCount, printSettingsOf(m_collection), this);
    openDialog(dialog, [=, this] {
        if (const std::optional<SheetOptions> book = dialog->book())
            m_collection.setInfo(tr("Change the Print Settings"), withOptions(m_collection.info(), *book));
        gather(paths, dialog->recipe(m_collection.partCount() + imageCount));
    });
}

void CollectionPage::gather(const QStringList &paths, const ImageRecipe &recipe)
{
    m_reader.add(
        [paths, recipe, files = m_workspace.files()](const JobRunner::Context &job) {
            return gatherPuzzles(paths, files, classifyAsNonogramsOrImage, job.stop, job.progress, recipe);
        },
        [this](GatheredPuzzles gathered) { append(std::move(gathered.members), gathered.problems); });
}

void CollectionPage::append(CollectionMembers members, QStringList problems)
{
    finishStroke();
    const int first = m_collection.partCount();
    const auto count = static_cast<int>(members.size());
    m_collection.insert(tr("Add Puzzles"), first, std::move(members));
    m_table->selectRows(first, first == 0 ? 1 : count);
    for (int row = first; row < first + count; ++row) {
        if (const std::optional<int> twin = m_collection.twinOf(row); twin && *twin < row) {
            problems << tr("No. %1, “%2”, is a duplicate of no. %3.")
                            .arg(QString::number(row + 1), m_collection.nameOf(row),
                                 QString::number(*twin + 1));
        }
    }
    if (problems.isEmpty())
        banner().hide();
    else
        banner().showMessage(Tone::Warning, truncatedList(problems));
}

void CollectionPage::lookAtFiles()
{
    m_collection.lookAtFiles(m_workspace.files(), classifyAsNonogramsOrImage);
}

QList<int> CollectionPage::outdatedRows() const
{
    QList<int> rows;
    for (int row = 0; row < m_collection.partCount(); ++row) {
        if (m_collection.member(row).newVersion)
            rows << row;
    }
    return rows;
}

void CollectionPage::offerUpdates()
{
    refresh();
    const auto count = static_cast<int>(outdatedRows().size());
    const QString offer = count == 0 ? QString()
                                     : tr("%n puzzle(s) changed in the original file. Updating replaces the "
                                          "collection's copy, and can be undone.",
                                          nullptr, count);
    const QString earlier = std::exchange(m_offer, offer);
    if (offer == earlier) // The user may have dismissed it.
        return;
    if (banner().text() == earlier)
        banner().hide();
    if (count > 0) {
        banner().addMessage(Tone::Warning, offer, {{tr("Update from File"), [this] {
                                                        finishStroke();
                                                        m_collection.updateFromFiles(outdatedRows());
                                                    }}});
    }
}

void CollectionPage::setPublishing(bool on)
{
    finishStroke();
    m_publishMode->setChecked(on);
    m_publish->setVisible(on);
    m_divider->setVisible(on && m_showList->isChecked());
    m_bar->setVisible(!on);
    m_table->setCompact(on);
    m_table->setVisible(!on || m_showList->isChecked());
    m_showList->setEnabled(on);
    m_checking->setVisible(!on);
    refresh();
    if (isVisible())
        focusContent();
    emit modeChanged();
}

void CollectionPage::publish(int row)
{
    m_table->selectRows(row, 1);
    if (row < 0 && m_publishMode->isChecked())
        m_publish->print();
    else
        setPublishing(true);
}

void CollectionPage::moveSelection(int direction)
{
    const QList<int> rows = m_table->selectedRows();
    m_collection.moveParts(
        rows, std::clamp(direction < 0 ? rows.first() - 1 : rows.last() + 2, 0, m_collection.partCount()));
}

void CollectionPage::editCredits()
{
    auto *dialog = new CreditsDialog(m_collection, m_table->selectedRows(), this);
    openDialog(dialog, [this, dialog, rows = m_table->selectedRows()] {
        m_collection.setTexts(tr("Set the Credits"), rows, dialog->texts());
        if (dialog->texts().contains(MetadataField::Author))
            lastAuthor.set(dialog->texts()[MetadataField::Author]);
    });
}

void CollectionPage::refresh()
{
    const QList<int> rows = m_table->selectedRows();
    const auto selected = static_cast<int>(rows.size());
    for (QAction *action : std::as_const(m_needSelection))
        action->setEnabled(selected > 0);
    m_restyle->setEnabled(std::ranges::any_of(
        rows, [&](int row) { return !m_collection.member(row).notes.imagePath.isEmpty(); }));
    m_update->setEnabled(
        std::ranges::any_of(rows, [&](int row) { return m_collection.member(row).newVersion != nullptr; }));
    if (!m_publishMode->isChecked())
        (m_collection.isBeingSolved() ? m_hidePictures : m_arrangeMode)->setChecked(true);
    m_emptyNote->setVisible(m_collection.partCount() == 0);
    m_publish->select(m_table->currentRow());
    QStringList parts{tr("%n puzzle(s)", nullptr, m_collection.partCount())};
    if (selected > 1)
        parts << tr("%1 selected").arg(selected);
    if (selected > 0)
        parts << tr("Double-click a puzzle to open it, or drag it to another place.");
    setStatus(parts.join(" · "));
}

bool CollectionPage::pasteInPlace(const QMimeData &mime)
{
    const QStringList paths = localPaths(mime);
    if (!paths.isEmpty())
        addFiles(paths);
    return !paths.isEmpty();
}

bool CollectionPage::event(QEvent *event)
{
    // Files change while the user is in another document or another program.
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        lookAtFiles();
    return DocumentEditor::event(event);
}

void CollectionPage::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localPaths(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // After a move, the source would delete the file.
        event->accept();
    }
}

void CollectionPage::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(pasteInPlace(*event->mimeData()));
}

} // namespace gridwright
