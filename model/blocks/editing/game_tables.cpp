#include "model/blocks/editing/game_tables.h"

#include "model/blocks/diagnosis/narration.h"
#include "model/blocks/editing/board_model.h"

namespace gridwright {

namespace {

/// What both tables show alike for a group, apart from their text.
QVariant groupLook(const Group &group, bool isColorColumn, int role)
{
    return role == Qt::DecorationRole && isColorColumn ? blockColor(group.color) : QVariant();
}

} // namespace

void GroupModel::setGroups(std::vector<Group> ranked, int origin)
{
    beginResetModel();
    m_groups = std::move(ranked);
    m_origin = origin;
    endResetModel();
}

int GroupModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_groups.size());
}

int GroupModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant GroupModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Group &group = m_groups[index.row()];
    if (role != Qt::DisplayRole)
        return groupLook(group, index.column() == ColorColumn, role);
    switch (index.column()) {
    case RankColumn:
        return groupLetter(index.row());
    case ColorColumn:
        return blockNumber(group.color);
    case SizeColumn:
        return group.size;
    case RainbowsColumn:
        return group.rainbows;
    default:
        return QStringLiteral("%1, %2").arg(group.anchor.row + m_origin).arg(group.anchor.column + m_origin);
    }
}

QVariant GroupModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole && section == AnchorColumn)
        return tr("The row and column of the group’s first coloured block");
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Group"), tr("Colour"), tr("Size"), tr("Rainbows"), tr("Anchor")}.value(section);
}

void StepModel::setTimeline(std::shared_ptr<const Timeline> timeline, int firstOwnStep)
{
    beginResetModel();
    m_firstOwnStep = firstOwnStep;
    m_timeline = std::move(timeline);
    endResetModel();
}

int StepModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() || !m_timeline ? 0 : m_timeline->stepCount();
}

int StepModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant StepModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Timeline::Move &move = m_timeline->moves()[index.row()];
    if (role != Qt::DisplayRole)
        return groupLook(move.group, index.column() == ColorColumn, role);
    switch (index.column()) {
    case NumberColumn:
        return move.byPlayer && index.row() >= m_firstOwnStep ? tr("%1 (you)").arg(index.row() + 1)
                                                              : QString::number(index.row() + 1);
    case ColorColumn:
        return blockNumber(move.group.color);
    case SizeColumn:
        return move.group.size;
    case PointsColumn:
        return QStringLiteral("+%1").arg(move.group.points());
    default:
        return QString::number(move.score);
    }
}

QVariant StepModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Step"), tr("Colour"), tr("Size"), tr("Points"), tr("Score")}.value(section);
}

} // namespace gridwright
