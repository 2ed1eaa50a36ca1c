#pragma once

#include "model/blocks/engine/timeline.h"

#include <QAbstractTableModel>

#include <memory>

namespace gridwright {

/// A row per group, the best first.
class GroupModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { RankColumn, ColorColumn, SizeColumn, RainbowsColumn, AnchorColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<Group> &groups() const { return m_groups; }
    /// Rows and columns count from `origin`.
    void setGroups(std::vector<Group> ranked, int origin = 1);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Group> m_groups;
    int m_origin = 1;
};

/// A row per step of a game.
class StepModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { NumberColumn, ColorColumn, SizeColumn, PointsColumn, ScoreColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// The player's moves from `firstOwnStep` on are marked as theirs.
    void setTimeline(std::shared_ptr<const Timeline> timeline, int firstOwnStep = 0);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Timeline> m_timeline;
    int m_firstOwnStep = 0;
};

} // namespace gridwright
