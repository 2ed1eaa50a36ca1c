#pragma once

#include "model/grid/grid.h"
#include "widgets/grid/grid_geometry.h"

namespace gridwright {

/// A set of cells of any shape, which need not lie inside a grid.
struct CellRegion
{
    QRect area;
    Mask shape; ///< As large as `area`, or empty if all of that belongs to the region.

    static CellRegion of(std::span<const Cell> cells);

    bool contains(Cell cell) const
    {
        return area.contains(cell.point())
               && (shape.isEmpty() || shape[Cell::at(cell.point() - area.topLeft())]);
    }
    CellRegion clipped(QRect clip) const;
    CellRegion united(const CellRegion &other) const;

    /// The edge of the region, as far as it touches `cells`, in a line that shows on any colour.
    void paintOutline(QPainter &painter, const GridGeometry &geometry, QRect cells, Qt::PenStyle style) const;

    bool operator==(const CellRegion &) const = default;
};

} // namespace gridwright
