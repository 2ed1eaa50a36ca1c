#include "widgets/nonogram/publish/booklet_list.h"

#include "model/nonogram/formats/reading.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/progress_row.h"
#include "widgets/nonogram/publish/puzzle_list_model.h"
#include "widgets/shell/file_dialogs.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QToolButton>
#include <QTreeView>

namespace gridwright {

namespace {

struct Harvest
{
    std::vector<Puzzle> puzzles;
    QStringList problems;
};

Harvest readFiles(const QStringList &paths, const JobRunner::Context &job)
{
    Harvest harvest;
    for (int index = 0; index < paths.size() && !job.stop.requested(); ++index) {
        Result<PuzzleFile> file = readPuzzleFile(paths[index]);
        for (const Problem &problem : file ? file->warnings : Warnings{file.error()})
            harvest.problems << problem.describe(QFileInfo(paths[index]).fileName());
        if (file)
            std::ranges::move(file->puzzles, std::back_inserter(harvest.puzzles));
        job.progress((index + 1.0) / static_cast<double>(paths.size()));
    }
    return harvest;
}

} // namespace

BookletList::BookletList(PuzzleListModel &model, QWidget *parent)
    : QWidget(parent), m_model(model), m_view(new QTreeView),
      m_up(makeAction(this, "moveUp", tr("Move Up"), {}, "arrow-up")),
      m_down(makeAction(this, "moveDown", tr("Move Down"), {}, "arrow-down")),
      m_remove(makeAction(this, "removePuzzle", tr("Remove"), {}, "close"))
{
    m_view->setObjectName("puzzles");
    m_view->setAccessibleName(tr("Puzzles"));
    m_view->setModel(&model);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->header()->hide();
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(QHeaderView::Stretch);
    // A long verdict is cut short rather than every title; its tooltip has all of it.
    m_view->header()->setSectionResizeMode(PuzzleListModel::VerdictColumn, QHeaderView::Fixed);
    m_view->header()->resizeSection(PuzzleListModel::VerdictColumn,
                                    22 * fontMetrics().horizontalAdvance(u'0'));
    for (const int column :
         {PuzzleListModel::AuthorColumn, PuzzleListModel::SizeColumn, PuzzleListModel::GradeColumn})
        m_view->hideColumn(column);

    QAction *add = makeAction(this, "addFiles", tr("&Add Files…"), {}, "add");
    add->setIconText(add->text());
    connect(add, &QAction::triggered, this, [this] {
        chooseFilesToOpen(this, tr("Add Puzzles"), openFilters(),
                          [this](const QStringList &paths) { addFiles(paths); });
    });
    connect(m_up, &QAction::triggered, this, [this] { m_model.swapWithNext(currentRow() - 1); });
    connect(m_down, &QAction::triggered, this, [this] { m_model.swapWithNext(currentRow()); });
    connect(m_remove, &QAction::triggered, this, [this] { m_model.remove(currentRow()); });
    connect(&model, &PuzzleListModel::changed, this, &BookletList::enableActions);
    connect(&model, &QAbstractItemModel::rowsInserted, this,
            [this](const QModelIndex &, int first) { m_view->setCurrentIndex(m_model.index(first, 0)); });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &BookletList::currentChanged);
    connect(this, &BookletList::currentChanged, this, &BookletList::enableActions);
    // A second read would cancel the first, and its puzzles would go missing.
    connect(&m_reader, &JobRunner::runningChanged, add, &QAction::setDisabled);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(toolButton(add, Qt::ToolButtonTextBesideIcon));
    buttons->addStretch();
    for (QAction *action : {m_up, m_down, m_remove})
        buttons->addWidget(toolButton(action));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view, 1);
    layout->addLayout(buttons);
    layout->addWidget(new ProgressRow(m_reader));
    enableActions();
}

int BookletList::currentRow() const
{
    return std::clamp(m_view->currentIndex().row(), 0, std::max(0, m_model.rowCount() - 1));
}

void BookletList::addFiles(const QStringList &paths)
{
    m_reader.start([paths](const JobRunner::Context &job) { return readFiles(paths, job); },
                   [this](Harvest harvest) {
                       m_model.append(std::move(harvest.puzzles));
                       if (!harvest.problems.isEmpty())
                           emit problemsFound(harvest.problems);
                   });
}

void BookletList::enableActions()
{
    m_up->setEnabled(currentRow() > 0);
    m_down->setEnabled(currentRow() < m_model.rowCount() - 1);
    m_remove->setEnabled(m_model.rowCount() > 1);
}

} // namespace gridwright
