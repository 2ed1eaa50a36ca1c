#include "model/grid/shapes.h"

#include "model/grid/transforms.h"

#include <algorithm>
#include <cmath>

namespace gridwright {

namespace {

/// A shape whose rows each leave out `insetOf(row)` cells at both ends of `area`. Its outline is the part
/// that touches its outside. The work follows the cells returned, because shapes are dragged.
template <typename InsetOf>
std::vector<Cell> shapeCells(QRect area, ShapeStyle style, QRect clip, InsetOf insetOf)
{
    const auto inset = [&](int row) {
        return row < area.top() || row > area.bottom() ? area.width() : insetOf(row);
    };
    std::vector<Cell> cells;
    const auto addSpan = [&](int row, int left, int right) {
        for (int column = std::max(left, clip.left()); column <= std::min(right, clip.right()); ++column)
            cells.push_back({row, column});
    };
    for (int row = std::max(area.top(), clip.top()); row <= std::min(area.bottom(), clip.bottom()); ++row) {
        const int outer = inset(row);
        const int inner = std::max({outer + 1, inset(row - 1), inset(row + 1)});
        if (style == ShapeStyle::Filled || 2 * inner >= area.width()) {
            addSpan(row, area.left() + outer, area.right() - outer);
        } else {
            addSpan(row, area.left() + outer, area.left() + inner - 1);
            addSpan(row, area.right() - inner + 1, area.right() - outer);
        }
    }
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

std::vector<Cell> rectangleCells(QRect area, ShapeStyle style, QRect clip)
{
    return shapeCells(area, style, clip, [](int) { return 0; });
}

std::vector<Cell> ellipseCells(QRect area, ShapeStyle style, QRect clip)
{
    const QPointF centre = QPointF(area.topLeft() + area.bottomRight()) / 2;
    // Slightly inside the area, so that a 3×3 ellipse loses its corners.
    const QSizeF radius = QSizeF(area.size()) / 2 - QSizeF(0.1, 0.1);
    return shapeCells(area, style, clip, [&](int row) {
        // The axes always belong to it, or a thin ellipse would stop short of its ends.
        const double y = std::abs(row - centre.y());
        if (y < 1)
            return 0;
        const double reach = std::max(0.5, radius.width() * std::sqrt(1 - std::pow(y / radius.height(), 2)));
        return static_cast<int>(std::ceil(centre.x() - reach)) - area.left();
    });
}

std::vector<Cell> thickened(std::vector<Cell> cells, int size)
{
    if (size == 1)
        return cells;
    const QRect square(-(size - 1) / 2, -(size - 1) / 2, size, size);
    const std::vector<Cell> tip =
        (size < 4 ? rectangleCells : ellipseCells)(square, ShapeStyle::Filled, square);
    std::vector<Cell> covered;
    covered.reserve(cells.size() * tip.size());
    for (const Cell cell : cells) {
        for (const Cell offset : tip)
            covered.push_back(Cell::at(cell.point() + offset.point()));
    }
    return covered;
}

Mask withInside(const Mask &outline)
{
    // The margin joins all of the outside.
    const Mask padded = reframed(outline, outline.area().adjusted(-1, -1, 1, 1));
    Mask inside(padded.size(), 1);
    for (const Cell cell : floodCells(padded, {0, 0}, [](std::uint8_t value) { return value == 0; }))
        inside[cell] = 0;
    return reframed(inside, outline.area().translated(1, 1));
}

} // namespace gridwright
