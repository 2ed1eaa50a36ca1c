#include "widgets/grid/cell_region.h"

#include "model/grid/transforms.h"
#include "widgets/grid/cell_painter.h"

#include <QPainter>

namespace gridwright {

CellRegion CellRegion::of(std::span<const Cell> cells)
{
    QRect area;
    for (const Cell cell : cells)
        area |= cell.area();
    Mask shape(area.size());
    for (const Cell cell : cells)
        shape[Cell::at(cell.point() - area.topLeft())] = 1;
    return {area, std::move(shape)};
}

CellRegion CellRegion::clipped(QRect clip) const
{
    clip &= area;
    return {clip, shape.isEmpty() ? Mask() : reframed(shape, clip.translated(-area.topLeft()))};
}

CellRegion CellRegion::united(const CellRegion &other) const
{
    if (other.area.isNull())
        return *this;
    const QRect both = area | other.area;
    Mask sum(both.size());
    forEachCell(both, [&](Cell cell) {
        sum[Cell::at(cell.point() - both.topLeft())] = contains(cell) || other.contains(cell);
    });
    return {both, std::move(sum)};
}

void CellRegion::paintOutline(QPainter &painter, const GridGeometry &geometry, QRect cells,
                              Qt::PenStyle style) const
{
    if (shape.isEmpty()) {
        if (const QRect shown = area & geometry.area(); !shown.isNull())
            paintTwoToneFrame(painter, geometry.rectOf(shown), Qt::black, style);
        return;
    }
    const QList<QLineF> edges =
        outlineOf(geometry, cells & area, [this](Cell cell) { return contains(cell); });
    painter.setPen(QPen(Qt::white, 4));
    painter.drawLines(edges);
    painter.setPen(QPen(Qt::black, 2, style));
    painter.drawLines(edges);
}

} // namespace gridwright
