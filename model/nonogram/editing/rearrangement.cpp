#include "model/nonogram/editing/rearrangement.h"

namespace gridwright {

Rearrangement Rearrangement::flip(Qt::Orientation orientation)
{
    return {[orientation](const CellGrid &grid) { return flipped(grid, orientation); },
            [orientation](QSize size) {
                return orientation == Qt::Horizontal ? QTransform(-1, 0, 0, 1, size.width(), 0)
                                                     : QTransform(1, 0, 0, -1, 0, size.height());
            }};
}

Rearrangement Rearrangement::rotate(Turn turn)
{
    return {[turn](const CellGrid &grid) { return rotated(grid, turn); },
            [turn](QSize size) {
                return turn == Turn::Clockwise ? QTransform(0, 1, -1, 0, size.height(), 0)
                                               : QTransform(0, -1, 1, 0, 0, size.width());
            }};
}

Rearrangement Rearrangement::shift(QPoint offset)
{
    return {[offset](const CellGrid &grid) { return shifted(grid, offset); },
            [offset](QSize) { return QTransform::fromTranslate(offset.x(), offset.y()); }};
}

Rearrangement Rearrangement::reframe(QRect area)
{
    return {[area](const CellGrid &grid) { return reframed(grid, area); },
            [area](QSize) { return QTransform::fromTranslate(-area.x(), -area.y()); }};
}

Rearrangement Rearrangement::scale(QSize size)
{
    return {[size](const CellGrid &grid) { return scaled(grid, size); },
            [size](QSize before) {
                return QTransform::fromScale(1.0 * size.width() / before.width(),
                                             1.0 * size.height() / before.height());
            }};
}

} // namespace gridwright
