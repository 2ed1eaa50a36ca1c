#pragma once

#include "model/grid/grid.h"
#include "widgets/grid/grid_geometry.h"

#include <QImage>
#include <QPainter>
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

/// A sign that looks the same in every cell that has it.
struct CellSymbol
{
    double smallestCell = 0;
    QColor tint; ///< Stands for the symbol in smaller cells, where no shape could be made out.
    std::function<void(QPainter &, const QRectF &cell)> paint;
};

/// Puts `symbol` in each of `cells` for which `has(cell)` holds.
template <typename Has>
void paintSymbols(QPainter &painter, const GridGeometry &geometry, QRect cells, const CellSymbol &symbol,
                  Has has)
{
    if (geometry.cellSize < symbol.smallestCell) {
        const QRgb tint = qPremultiply(symbol.tint.rgba());
        paintCellColors(painter, geometry, cells, [&](Cell cell) { return has(cell) ? tint : 0; });
        return;
    }
    const QPixmap stamp = cellStamp(painter, geometry, symbol.paint);
    forEachCell(cells, [&](Cell cell) {
        if (has(cell))
            painter.drawPixmap(geometry.rectOf(cell).topLeft(), stamp);
    });
}

/// The outline of the set for which `has(cell)` holds, as far as it runs along `cells`.
template <typename Has>
QList<QLineF> outlineOf(const GridGeometry &geometry, QRect cells, Has has)
{
    QList<QLineF> edges;
    forEachCell(cells, [&](Cell cell) {
        if (!has(cell))
            return;
        const QRectF rect = geometry.rectOf(cell);
        // In the order of Cell::neighbours().
        const std::array sides{
            QLineF(rect.topLeft(), rect.topRight()), QLineF(rect.topLeft(), rect.bottomLeft()),
            QLineF(rect.topRight(), rect.bottomRight()), QLineF(rect.bottomLeft(), rect.bottomRight())};
        for (std::size_t side = 0; side < sides.size(); ++side) {
            if (!has(cell.neighbours()[side]))
                edges.append(sides[side]);
        }
    });
    return edges;
}

/// Thin lines between cells and a heavier one every fifth, as far as the zoom leaves room for them.
void paintGridLines(QPainter &painter, const GridGeometry &geometry, QRect cells, const QColor &paper);

/// A frame on the edge of `rect` that shows on any colour.
void paintTwoToneFrame(QPainter &painter, const QRectF &rect, const QColor &color,
                       Qt::PenStyle style = Qt::SolidLine);

} // namespace gridwright
