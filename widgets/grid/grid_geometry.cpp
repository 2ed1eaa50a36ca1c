#include "widgets/grid/grid_geometry.h"

#include <QtMath>

namespace gridwright {

QRectF GridGeometry::rectOf(QRect cells) const
{
    return {origin + QPointF(cells.topLeft()) * cellSize, QSizeF(cells.size()) * cellSize};
}

Cell GridGeometry::cellAt(QPointF point) const
{
    const QPointF position = (point - origin) / cellSize;
    return {qFloor(position.y()), qFloor(position.x())};
}

QRect GridGeometry::cellsIn(const QRectF &rect) const
{
    return QRect(cellAt(rect.topLeft()).point(), cellAt(rect.bottomRight()).point()) & area();
}

} // namespace gridwright
