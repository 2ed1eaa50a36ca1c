#pragma once

#include "model/grid/cell_patch.h"
#include "model/grid/transforms.h"

#include <QTransform>

#include <functional>

namespace gridwright {

/// A way to move all cells of a grid, and with them whatever lies on its plane.
struct Rearrangement
{
    std::function<CellGrid(const CellGrid &)> cells;
    /// In units of cells, for a grid of the given size. Unlike the cells, the plane never wraps around.
    std::function<QTransform(QSize)> plane;

    static Rearrangement flip(Qt::Orientation orientation);
    static Rearrangement rotate(Turn turn);
    static Rearrangement shift(QPoint offset);
    static Rearrangement reframe(QRect area);
    static Rearrangement scale(QSize size);
};

} // namespace gridwright
