#pragma once

#include "model/grid/grid.h"
#include "widgets/grid/grid_geometry.h"

#include <QImage>
#include <QPixmap>

#include <functional>

namespace gridwright {

/// Stretches a pixel over each of `cells`; `image` is as large as they are.
void paintCellImage(QPainter &painter, const GridGeometry &geometry, QRect cells, const QImage &image);

/// Fills each of `cells` with `colorOf(cell)`, a premultiplied QRgb. Far faster than a call per cell.
template <typename ColorOf>
void paintCellColors(QPainter &painter, const GridGeometry &geometry, QRect cells, ColorOf colorOf,
                     QImage::Format format = QImage::Format_ARGB32_Premultiplied)
{
    if (cells.isEmpty())
        return;
    QImage image(cells.size(), format);
    auto *pixel = reinterpret_cast<QRgb *>(image.bits());
    forEachCell(cells, [&](Cell cell) { *pixel++ = colorOf(cell); });
    paintCellImage(painter, geometry, cells, image);
}

/// A symbol as large as a cell, painted once: stamping it on thousands of cells is quick, and painting is
/// not.
QPixmap cellStamp(const QPainter &target, const GridGeometry &geometry,
                  const std::function<void(QPainter &, const QRectF &cell)> &paint);

/// Thin lines between cells and a heavier one every fifth, as far as the zoom leaves room for them.
void paintGridLines(QPainter &painter, const GridGeometry &geometry, QRect cells, const QColor &paper);

/// A frame on the edge of `rect` that shows on any colour.
void paintTwoToneFrame(QPainter &painter, const QRectF &rect, const QColor &color,
                       Qt::PenStyle style = Qt::SolidLine);

} // namespace gridwright
