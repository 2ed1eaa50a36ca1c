#include "model/nonogram/editing/collection_model.h"

#include "model/grid/size_text.h"
#include "model/workspace/dragged_parts.h"

#include <QDir>
#include <QTextDocument>

namespace gridwright {

namespace {

std::optional<MetadataField> fieldOfColumn(int column)
{
    if (column == CollectionModel::TitleColumn)
        return MetadataField::Title;
    if (column == CollectionModel::GradeColumn)
        return MetadataField::Difficulty;
    return column == CollectionModel::AuthorColumn ? std::optional(MetadataField::Author) : std::nullopt;
}

} // namespace

CollectionModel::CollectionModel(CollectionDocument &collection, QObject *parent)
    : QAbstractTableModel(parent), m_collection(collection)
{
    connect(&collection, &Document::partsAboutToChange, this, &CollectionModel::beginResetModel);
    connect(&collection, &Document::partsChanged, this, &CollectionModel::endResetModel);
    connect(&collection, &Document::partsUpdated, this,
            [this](int first, int last) { emit dataChanged(index(first, 0), index(last, ColumnCount - 1)); });
}

void CollectionModel::setPrintedOrder(const std::vector<int> &rows)
{
    m_printedNumbers.clear();
    for (int number = 0; const int row : rows)
        m_printedNumbers.insert(row, ++number);
    if (rowCount() > 0)
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
}

int CollectionModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_collection.partCount();
}

int CollectionModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString CollectionModel::text(int row, Column column) const
{
    const CollectionMember &member = m_collection.member(row);
    switch (column) {
    case TitleColumn:
        return m_collection.nameOf(row);
    case AuthorColumn:
        return member.puzzle->metadata.author.simplified();
    case SizeColumn:
        return sizeText(member.puzzle->size());
    case LengthColumn:
        return member.assessment && member.assessment->effort ? lengthName(*member.assessment->effort)
                                                              : QString();
    case GradeColumn:
        return gradeText(member.puzzle->metadata, member.assessment.get());
    case VerdictColumn: {
        QStringList lines{member.assessment ? member.assessment->verdictText : tr("Checking…")};
        if (const std::optional<int> twin = m_collection.twinOf(row))
            lines << tr("Duplicate of no. %1").arg(*twin + 1);
        if (member.newVersion)
            lines.prepend(tr("Its file has changed")); // A long verdict fills the row.
        return lines.join(u'\n');
    }
    case ColumnCount:
        break;
    }
    return {};
}

QVariant CollectionModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const int row = index.row();
    const CollectionMember &member = m_collection.member(row);
    if (role == Qt::DisplayRole)
        return text(row, static_cast<Column>(index.column()));
    if (const auto field = fieldOfColumn(index.column()); field && role == Qt::EditRole)
        return textOf(member.puzzle->metadata, *field);
    if (role == Qt::DecorationRole && index.column() == TitleColumn)
        return m_collection.partSummary(row).thumbnail;
    if (role == Qt::ToolTipRole && member.notes.link) {
        const QString path = QDir::toNativeSeparators(member.notes.link->path);
        return Qt::convertFromPlainText(tr("Added from %1").arg(path), Qt::WhiteSpaceNormal);
    }
    if (role == toneRole && index.column() == VerdictColumn) {
        const Tone tone = member.assessment ? verdictTone(member.assessment->kind, member.assessment->logic)
                                            : Tone::Neutral;
        const bool needsLook = m_collection.twinOf(row) || member.newVersion;
        return static_cast<int>(needsLook && tone != Tone::Error ? Tone::Warning : tone);
    }
    return {};
}

bool CollectionModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const std::optional<MetadataField> field = fieldOfColumn(index.column());
    if (!field || role != Qt::EditRole)
        return false;
    m_collection.setTexts(*field == MetadataField::Title    ? tr("Rename")
                          : *field == MetadataField::Author ? tr("Set the Author")
                                                            : tr("Set the Difficulty"),
                          {index.row()}, {{*field, value.toString()}});
    return true;
}

QVariant CollectionModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return m_printedNumbers.value(section, section + 1);
    return QStringList{tr("Puzzle"), tr("Author"), tr("Size"), tr("Difficulty"), tr("Length"), tr("Verdict")}
        .value(section);
}

Qt::ItemFlags CollectionModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    return QAbstractTableModel::flags(index) | Qt::ItemIsDragEnabled
           | (fieldOfColumn(index.column()) ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

void CollectionModel::sort(int column, Qt::SortOrder order)
{
    const QMap<int, SortKey> keys{{TitleColumn, SortKey::Title},
                                  {SizeColumn, SortKey::Size},
                                  {GradeColumn, SortKey::Difficulty},
                                  {LengthColumn, SortKey::Length},
                                  {VerdictColumn, SortKey::Verdict}};
    if (keys.contains(column))
        m_collection.sort(keys[column], order);
}

QStringList CollectionModel::mimeTypes() const
{
    return {DraggedParts::mimeType};
}

QMimeData *CollectionModel::mimeData(const QModelIndexList &indexes) const
{
    return new DraggedParts(m_collection, indexes);
}

bool CollectionModel::dropMimeData(const QMimeData *data, Qt::DropAction, int row, int, const QModelIndex &)
{
    return DraggedParts::drop(data, m_collection, row);
}

} // namespace gridwright
