#include "widgets/nonogram/collection/collection_page.h"

#include "model/classifier/classifier.h"
#include "model/workspace/workspace.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/progress_row.h"
#include "widgets/nonogram/collection/collection_panel.h"
#include "widgets/nonogram/collection/credits_dialog.h"
#include "widgets/nonogram/draw/new_puzzle.h"
#include "widgets/nonogram/import/import_dialog.h"
#include "widgets/nonogram/publish/collection_preview.h"
#include "widgets/nonogram/publish/collection_table.h"
#include "widgets/nonogram/swap_offer.h"
#include "widgets/shell/banner.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/manual_dialog.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>

namespace gridwright {

CollectionPage::CollectionPage(CollectionDocument &collection, Workspace &workspace, QAction *print)
    : DocumentEditor(collection), m_collection(collection), m_workspace(workspace),
      m_table(new CollectionTable(collection)), m_panel(new CollectionPanel(collection, print)),
      m_emptyNote(noteLabel(tr("No puzzles yet. Drop puzzle files, images or a folder here, or use Add."))),
      m_menu(new QMenu(tr("&Collection"), this))
{
    setManualPage(*this, "documents.md#collections");
    setAcceptDrops(true);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setEditTriggers(QAbstractItemView::SelectedClicked);
    m_table->setDragDropMode(QAbstractItemView::DragDrop);
    m_table->setDefaultDropAction(Qt::MoveAction);
    m_table->setDragDropOverwriteMode(false);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_emptyNote->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_table->viewport()))->addWidget(m_emptyNote);

    auto *reading = new ProgressRow(m_reader.runner());
    reading->setText(tr("Reading…"));
    auto *checking = new ProgressRow(collection.checker());
    checking->setText(tr("Checking…"));
    auto *repairing = new ProgressRow(m_repairer);
    repairing->setText(tr("Changing the puzzles…"));
    auto *left = new QVBoxLayout;
    left->addWidget(createCommands());
    left->addWidget(m_table, 1);
    for (ProgressRow *row : {reading, checking, repairing}) {
        row->setContentsMargins(12, 6, 6, 6);
        left->addWidget(row);
    }
    auto *content = new QWidget;
    auto *layout = new QHBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(left, 1);
    layout->addWidget(divider(Qt::Vertical));
    layout->addWidget(m_panel);
    setContent(content);

    connect(reading, &ProgressRow::cancelled, &m_reader, &JobQueue::cancel);
    connect(checking, &ProgressRow::cancelled, &collection, &CollectionDocument::stopChecking);
    connect(m_table, &CollectionTable::selectionEdited, this, &CollectionPage::refresh);
    connect(&collection, &Document::changed, this, &CollectionPage::refresh);
    connect(&collection, &Document::partsChanged, this, &CollectionPage::lookAtFiles);
    connect(&collection, &CollectionDocument::filesLookedAt, this, &CollectionPage::offerUpdates);
    connect(m_table, &QTableView::activated, this,
            [this](const QModelIndex &index) { m_workspace.present(*m_collection.part(index.row())); });
    connect(m_table->horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        const bool reverses = m_lastSort == std::pair(column, Qt::AscendingOrder);
        m_lastSort = {column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder};
        m_table->model()->sort(column, m_lastSort->second);
    });
    // A click on a heading sorts; it must not select the column, which would be every puzzle.
    disconnect(m_table->horizontalHeader(), &QHeaderView::sectionPressed, m_table, nullptr);
    disconnect(m_table->horizontalHeader(), &QHeaderView::sectionEntered, m_table, nullptr);
    offerSwap(banner(), collection, [this] { m_collection.transpose(); });
    refresh();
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
                                  [this] { repairAll(RepairGoal::LineSolvable); }),
                      makeCommand("repairAllByGivens", tr("By &Giving Cells"), tr("Ctrl+G"), {},
                                  [this] { repairAll(RepairGoal::ByGivens); })});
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
    m_restyle = makeCommand("restyle", tr("Another St&yle…"), {}, "image", [this] { restyle(); });
    m_update = makeCommand("updateFromFile", tr("Update from &File"), Qt::Key_F5, {},
                           [this] { m_collection.updateFromFiles(m_table->selectedRows()); });
    QAction *easier =
        makeCommand("easierPuzzles", tr("Make Eas&ier"), Qt::Key_F8, {}, [this] { regrade(-1); });
    QAction *harder =
        makeCommand("harderPuzzles", tr("Make &Harder"), Qt::Key_F9, {}, [this] { regrade(1); });
    m_needSelection = {open,    easier,    harder, m_restyle, m_update, rename,
                       credits, duplicate, remove, up,        down};
    m_table->addActions(m_needSelection);

    m_hidePictures = makeAction(this, "solveMode", tr("&Test-solve"), tr("Ctrl+T"), "media-play");
    m_hidePictures->setCheckable(true);
    m_hidePictures->setStatusTip(tr("Hide the pictures, and open the puzzles for solving"));
    connect(m_hidePictures, &QAction::triggered, this,
            [this](bool on) { m_collection.setMode(on ? solvingMode : QString()); });

    QMenu *add = createAddMenu();
    QMenu *sort = createSortMenu();
    QMenu *repairs = createRepairMenu();
    m_menu->addActions({add->menuAction(), sort->menuAction(), repairs->menuAction(), makeSeparator(this)});
    m_menu->addActions(m_needSelection);
    m_menu->addActions({makeSeparator(this), m_hidePictures});

    auto *bar = new QWidget;
    auto *layout = new QHBoxLayout(bar);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(2);
    for (QAction *action :
         {add->menuAction(), sort->menuAction(), credits, repairs->menuAction(), m_restyle}) {
        constexpr int withText = 3; // More would not fit a small screen.
        QToolButton *button = toolButton(action, layout->count() < withText ? Qt::ToolButtonTextBesideIcon
                                                                            : Qt::ToolButtonIconOnly);
        button->setPopupMode(QToolButton::InstantPopup);
        layout->addWidget(button);
    }
    layout->addStretch();
    for (QAction *action : {up, down, duplicate, remove})
        layout->addWidget(toolButton(action));
    return bar;
}

TabActions CollectionPage::tabActions()
{
    return {.menus = {m_menu}, .toolBar = {m_hidePictures}};
}

void CollectionPage::focusContent()
{
    m_table->setFocus();
}

void CollectionPage::finishStroke()
{
    m_table->finishEditing();
}

void CollectionPage::addFiles(const QStringList &paths)
{
    m_reader.add(
        [paths, files = m_workspace.files()](const JobRunner::Context &job) {
            return gatherPuzzles(paths, files, classifyAsNonogramsOrImage, job.stop, job.progress);
        },
        [this](Gathered gathered) { append(std::move(gathered.members), gathered.problems); });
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
        banner().showMessage(Tone::Warning, firstFew(problems));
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
                                     : tr("%n puzzle(s) changed in the file that it was added from. Updating "
                                          "replaces the collection's copy, and can be undone.",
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

void CollectionPage::restyle()
{
    const QString path = m_collection.member(m_table->currentRow()).notes.imagePath;
    auto *dialog = new ImportDialog(
        [path, files = m_workspace.files()](const JobRunner::Context &job) {
            const Result<Source> source = files.read(path);
            return source ? loadImage(source->bytes, path, job.stop, job.progress) : source.error();
        },
        QFileInfo(path).fileName(), this);
    openDialog(dialog, [this, dialog, row = m_table->currentRow(),
                        identity = m_collection.identityOf(m_table->currentRow())] {
        if (row >= m_collection.partCount() || m_collection.identityOf(row) != identity)
            return;
        CollectionMember member = m_collection.member(row);
        Puzzle puzzle = dialog->outcome().puzzle;
        puzzle.metadata = member.puzzle->metadata;
        member.notes.tracing = {StoredImage(dialog->outcome().tracing),
                                QTransform::fromScale(puzzle.size().width(), puzzle.size().height())};
        m_collection.replace(
            tr("Change the Style"),
            {{row, {std::make_shared<const Puzzle>(std::move(puzzle)), member.origin, member.notes}}});
        m_table->selectRows(row, 1);
    });
}

void CollectionPage::repairAll(RepairGoal goal)
{
    m_repairer.start(
        [members = m_collection.members(), goal](const JobRunner::Context &job) {
            return repairMembers(members, goal, job.stop, job.progress);
        },
        [this](MemberRepairs repairs) {
            finishStroke();
            const RepairReport report = applyRepairs(m_collection, std::move(repairs));
            banner().showMessage(report.problems.isEmpty() ? Tone::Success : Tone::Warning,
                                 firstFew(QStringList(tr("Repaired %n puzzle(s).", nullptr, report.repaired))
                                          + report.problems));
        });
}

void CollectionPage::regrade(int step)
{
    CollectionMembers members;
    for (const int row : m_table->selectedRows())
        members.push_back(m_collection.members()[row]);
    m_repairer.start(
        [members, step](const JobRunner::Context &job) {
            return regradeMembers(members, step, job.stop, job.progress);
        },
        [this, step, rows = m_table->selectedRows()](MemberRepairs repairs) {
            finishStroke();
            const RepairReport report = applyRepairs(m_collection, std::move(repairs),
                                                     step < 0 ? tr("Make Easier") : tr("Make Harder"), rows);
            const QString done = step < 0 ? tr("Made %n puzzle(s) easier.", nullptr, report.repaired)
                                          : tr("Made %n puzzle(s) harder.", nullptr, report.repaired);
            banner().showMessage(report.problems.isEmpty() ? Tone::Success : Tone::Warning,
                                 firstFew(QStringList(done) + report.problems));
        });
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
    m_restyle->setEnabled(selected > 0 && m_table->currentRow() >= 0
                          && !m_collection.member(m_table->currentRow()).notes.imagePath.isEmpty());
    m_update->setEnabled(
        std::ranges::any_of(rows, [&](int row) { return m_collection.member(row).newVersion != nullptr; }));
    m_hidePictures->setChecked(m_collection.isBeingSolved());
    m_emptyNote->setVisible(m_collection.partCount() == 0);
    m_panel->preview().select(m_table->currentRow());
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
