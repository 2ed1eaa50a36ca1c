#include "model/grid/shapes.h"

#include <algorithm>
#include <cmath>

namespace gridwright {

namespace {

/// An outline is the part of a shape that touches its outside.
template <typename Inside>
std::vector<Cell> shapeCells(QRect area, ShapeStyle style, Inside inside)
{
    std::vector<Cell> cells;
    forEachCell(area, [&](Cell cell) {
        if (inside(cell) && (style == ShapeStyle::Filled || !std::ranges::all_of(cell.neighbours(), inside)))
            cells.push_back(cell);
    });
    return cells;
}

} // namespace

QRect areaBetween(Cell first, Cell second)
{
    return first.area() | second.area();
}

std::vector<Cell> lineCells(Cell from, Cell to)
{
    const QPoint delta = to.point() - from.point();
    const int steps = std::max(std::abs(delta.x()), std::abs(delta.y()));
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells.push_back(Cell::at(from.point() + (QPointF(delta) * step / steps).toPoint()));
    return cells;
}

std::vector<Cell> rectangleCells(QRect area, ShapeStyle style)
{
    return shapeCells(area, style, [area](Cell cell) { return area.contains(cell.point()); });
}

std::vector<Cell> ellipseCells(QRect area, ShapeStyle style)
{
    const QPointF centre = QPointF(area.topLeft() + area.bottomRight()) / 2;
    // Slightly inside the area, so that a 3×3 ellipse loses its corners.
    const QSizeF radius = QSizeF(area.size()) / 2 - QSizeF(0.1, 0.1);
    return shapeCells(area, style, [&](Cell cell) {
        if (!area.contains(cell.point()))
            return false;
        const double x = std::abs(cell.column - centre.x());
        const double y = std::abs(cell.row - centre.y());
        // The axes always belong to it, or a thin ellipse would stop short of its ends.
        return x < 1 || y < 1 || std::pow(x / radius.width(), 2) + std::pow(y / radius.height(), 2) <= 1;
    });
}

} // namespace gridwright
