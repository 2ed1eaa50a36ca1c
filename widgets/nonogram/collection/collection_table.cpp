#include "widgets/nonogram/collection/collection_table.h"

#include "model/workspace/dragged_parts.h"
#include "widgets/controls/icons.h"
#include "widgets/shell/summary_delegate.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>

namespace gridwright {

namespace {

constexpr int tableThumbnailSide = 44;

/// Turns the model's thumbnails and tones into icons.
class MemberDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Only as it opens, or a verdict that arrives would wipe out what is being typed.
    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        if (editor->isHidden())
            QStyledItemDelegate::setEditorData(editor, index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == CollectionModel::TitleColumn) {
            option->decorationSize = {tableThumbnailSide + 6, tableThumbnailSide + 2};
            option->icon = thumbnailIcon(index.data(Qt::DecorationRole).value<QImage>(), *option);
        } else if (const auto tone = static_cast<Tone>(index.data(CollectionModel::toneRole).toInt());
                   tone != Tone::Neutral) {
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->decorationSize = {18, 18};
            option->icon = toneIcon(tone).pixmap(option->decorationSize, option->widget->devicePixelRatio());
        }
    }

private:
    static QIcon thumbnailIcon(const QImage &thumbnail, const QStyleOptionViewItem &option)
    {
        const double ratio = option.widget ? option.widget->devicePixelRatio() : 1;
        QPixmap pixmap(option.decorationSize * ratio);
        pixmap.setDevicePixelRatio(ratio);
        pixmap.fill(Qt::transparent);
        if (QPainter painter(&pixmap); thumbnail.isNull())
            icon("question").paint(&painter, {13, 11, 24, 24});
        else
            paintThumbnail(painter, {3, 1, tableThumbnailSide, tableThumbnailSide}, thumbnail);
        QIcon result(pixmap);
        result.addPixmap(pixmap, QIcon::Selected);
        return result;
    }
};

} // namespace

CollectionTable::CollectionTable(CollectionDocument &collection, QWidget *parent)
    : QTableView(parent), m_collection(collection), m_model(collection)
{
    connect(&m_model, &CollectionModel::modelAboutToBeReset, this, &CollectionTable::rememberSelection);
    setModel(&m_model);
    setItemDelegate(new MemberDelegate(this));
    setObjectName("puzzles");
    setAccessibleName(tr("Puzzles"));
    setSelectionBehavior(SelectRows);
    setEditTriggers(SelectedClicked);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    setDragDropOverwriteMode(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setFrameShape(NoFrame);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setCornerButtonEnabled(false);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(std::max(tableThumbnailSide + 8, 3 * fontMetrics().height() + 2));
    verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    verticalHeader()->setHighlightSections(false);

    // Fixed shares, because fitting a column to its contents would read every row.
    QHeaderView *header = horizontalHeader();
    const int digit = fontMetrics().horizontalAdvance(u'0');
    header->setHighlightSections(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setMinimumSectionSize(9 * digit);
    header->setSectionResizeMode(CollectionModel::TitleColumn, QHeaderView::Stretch);
    header->resizeSection(CollectionModel::AuthorColumn, 16 * digit);
    header->resizeSection(CollectionModel::SizeColumn, 10 * digit);
    header->resizeSection(CollectionModel::GradeColumn, 13 * digit);
    header->resizeSection(CollectionModel::LengthColumn, 10 * digit);
    header->resizeSection(CollectionModel::VerdictColumn, 22 * digit);
    // A click on a heading sorts; it must not select the column, which would be every puzzle.
    connect(header, &QHeaderView::sortIndicatorChanged, &m_model, &CollectionModel::sort);
    disconnect(header, &QHeaderView::sectionPressed, this, nullptr);
    disconnect(header, &QHeaderView::sectionEntered, this, nullptr);

    connect(&m_model, &CollectionModel::modelReset, this, &CollectionTable::restoreSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CollectionTable::selectionEdited);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &CollectionTable::selectionEdited);
    selectRows(0, 1);
}

void CollectionTable::setCompact(bool compact)
{
    horizontalHeader()->setHidden(compact);
    for (int column = 0; column < CollectionModel::ColumnCount; ++column)
        setColumnHidden(column, compact && column != CollectionModel::TitleColumn);
    const int narrow = 12 * fontMetrics().height();
    setMinimumWidth(compact ? narrow : 0);
    setMaximumWidth(compact ? narrow : QWIDGETSIZE_MAX);
}

void CollectionTable::initViewItemOption(QStyleOptionViewItem *option) const
{
    QTableView::initViewItemOption(option);
    option->palette = withTintedHighlight(option->palette);
}

QList<int> CollectionTable::selectedRows() const
{
    // By ranges, because Qt's own list of rows takes quadratic time.
    QModelIndexList indexes;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            indexes << m_model.index(row, 0);
    }
    return rowsOf(indexes);
}

void CollectionTable::selectRows(int first, int count)
{
    if (first < 0 || count <= 0 || first + count > m_model.rowCount())
        return;
    selectionModel()->setCurrentIndex(m_model.index(first, 0), QItemSelectionModel::NoUpdate);
    selectionModel()->select(
        {m_model.index(first, 0), m_model.index(first + count - 1, CollectionModel::ColumnCount - 1)},
        QItemSelectionModel::ClearAndSelect);
}

void CollectionTable::rememberSelection()
{
    // A reset would drop an open editor too, but pass its focus to the next field of the window.
    if (QWidget *editor = openEditor())
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    m_lastRow = currentRow();
    m_selected.clear();
    for (const int row : selectedRows())
        m_selected.insert(m_collection.member(row).identity);
}

void CollectionTable::restoreSelection()
{
    QItemSelection selection;
    for (int row = 0; row < m_model.rowCount(); ++row) {
        const int first = row;
        while (row < m_model.rowCount() && m_selected.contains(m_collection.member(row).identity))
            ++row;
        if (row > first)
            selection.select(m_model.index(first, 0),
                             m_model.index(row - 1, CollectionModel::ColumnCount - 1));
    }
    if (selection.isEmpty()) {
        selectRows(std::min(m_lastRow, m_model.rowCount() - 1), 1);
    } else {
        selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
        selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    }
    emit selectionEdited();
}

QWidget *CollectionTable::openEditor() const
{
    // Closed ones are deleted later, so they come before it.
    const auto editors = viewport()->findChildren<QLineEdit *>();
    return state() == EditingState && !editors.isEmpty() ? editors.last() : nullptr;
}

void CollectionTable::finishEditing()
{
    if (auto *editor = openEditor()) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

} // namespace gridwright
