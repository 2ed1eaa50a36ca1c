#pragma once

#include "model/base/job_runner.h"
#include "model/nonogram/hints/difficulty_map.h"
#include "widgets/grid/grid_geometry.h"

namespace gridwright {

/// A heat map for a GridView: a colour for how late each cell is found, a digit for the kind of
/// reasoning, and a diamond on each bottleneck. It works its map out in the background, and paints
/// nothing until it has one of the grid's size. DifficultyView explains it.
class DifficultyLayer : public QObject, public GridLayer
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Drops the present map, and starts on that of `clues`.
    void setClues(Clues clues);
    /// Drops the map and stops working.
    void clear();

    /// Null while there is none.
    const DifficultyMap *map() const { return m_map ? &*m_map : nullptr; }
    JobRunner &runner() { return m_runner; }
    QString describe(Cell cell) const override;
    /// What it means that a cell was not found.
    QString unfoundText() const;

    void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const override;

    /// From pale for the first cells to dark for the last, so that it reads without hue.
    static QColor heatColor(float lateness);
    static QString symbolOf(std::optional<Reasoning> reasoning);

signals:
    /// The view needs repainting.
    void changed();

private:
    JobRunner m_runner;
    std::optional<DifficultyMap> m_map;
};

} // namespace gridwright
