#include "widgets/nonogram/publish/puzzle_chooser.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/progress_row.h"
#include "widgets/shell/question.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace gridwright {

namespace {

/// Short, so that one hard puzzle does not hold up the rest of the list.
constexpr Seconds glanceTime(2);

/// A view has one icon size, and the verdicts' icons must stay small.
class ThumbnailDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->decorationSize = {PuzzleListModel::thumbnailSide, PuzzleListModel::thumbnailSide};
    }
};

} // namespace

PuzzleChooser::PuzzleChooser(const std::shared_ptr<const PuzzleFile> &file, const QString &fileName,
                             Thumbnails thumbnails, QWidget *parent)
    : QDialog(parent), m_model(new PuzzleListModel(glanceTime, thumbnails, this)), m_view(new QTreeView)
{
    setObjectName("puzzleChooser");
    setWindowTitle(tr("Choose a Puzzle"));
    auto *progress = new ProgressRow(m_model->checker());
    progress->setText(tr("Checking…"));
    connect(progress, &ProgressRow::cancelled, m_model, &PuzzleListModel::stopChecking);
    connect(this, &QDialog::finished, &m_model->checker(), &JobRunner::cancel);
    m_model->append(file);

    m_view->setObjectName("puzzles");
    m_view->setAccessibleName(tr("Puzzles"));
    m_view->setModel(m_model);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setAlternatingRowColors(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->setIconSize({20, 20});
    if (thumbnails == Thumbnails::Shown)
        m_view->setItemDelegateForColumn(PuzzleListModel::TitleColumn, new ThumbnailDelegate(this));
    const int letter = fontMetrics().horizontalAdvance(u'x');
    for (int column = 0; const int letters : {36, 18, 13, 42, 14})
        m_view->setColumnWidth(column++, letters * letter);
    m_view->setCurrentIndex(m_model->index(0, 0));
    connect(m_view, &QTreeView::doubleClicked, this, &QDialog::accept);

    const QString name = QFileInfo(fileName).fileName();
    const int count = m_model->rowCount();
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(name.isEmpty() ? tr("The text holds %n puzzle(s).", nullptr, count)
                                                : tr("%1 holds %n puzzle(s).", nullptr, count).arg(name)));
    layout->addWidget(m_view, 1);
    layout->addWidget(progress);
    layout->addWidget(dialogButtons(this, QDialogButtonBox::Open | QDialogButtonBox::Cancel));
    resize(920, 520);
    m_view->setFocus();
}

int PuzzleChooser::chosenIndex() const
{
    return std::max(0, m_view->currentIndex().row());
}

} // namespace gridwright
