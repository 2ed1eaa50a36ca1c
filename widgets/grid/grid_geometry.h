#pragma once

#include "model/grid/cell.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace gridwright {

/// Where the cells lie in a view's viewport.
struct GridGeometry
{
    QSize size;          ///< In cells.
    QPointF origin;      ///< The grid's top left corner.
    double cellSize = 1; ///< Whole device pixels, except when cells are tiny.

    QRect area() const { return {{}, size}; }
    QRectF rectOf(QRect cells) const;
    QRectF rectOf(Cell cell) const { return rectOf(cell.area()); }
    /// May lie outside the grid.
    Cell cellAt(QPointF point) const;
    /// The grid's cells that `rect` touches.
    QRect cellsIn(const QRectF &rect) const;

    bool operator==(const GridGeometry &) const = default;
};

/// Something that a GridView paints besides the cells.
class GridLayer
{
public:
    virtual ~GridLayer() = default;

    /// Only `cells` need painting. The painter's state is restored afterwards.
    virtual void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const = 0;
    /// What it shows in `cell`, in a few words; empty for nothing.
    virtual QString describe(Cell /*cell*/) const { return {}; }
};

} // namespace gridwright
