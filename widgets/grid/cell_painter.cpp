#include "widgets/grid/cell_painter.h"

#include "widgets/controls/icons.h"

namespace gridwright {

void paintCellImage(QPainter &painter, const GridGeometry &geometry, QRect cells, const QImage &image)
{
    // Below a pixel per cell, picking the nearest would drop whole lines.
    const bool shrinks = geometry.cellSize * painter.device()->devicePixelRatio() < 1;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, shrinks);
    painter.drawImage(geometry.rectOf(cells), image);
}

QPixmap cellStamp(const QPainter &target, const GridGeometry &geometry,
                  const std::function<void(QPainter &, const QRectF &)> &paint)
{
    const double ratio = target.device()->devicePixelRatio();
    const QSizeF size(geometry.cellSize, geometry.cellSize);
    QPixmap pixmap((size * ratio).toSize());
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter, QRectF({}, size));
    return pixmap;
}

void paintGridLines(QPainter &painter, const GridGeometry &geometry, QRect cells, const QColor &paper)
{
    constexpr int group = 5;
    constexpr double minForHeavy = 3;
    constexpr double minForThin = 6;
    constexpr double minForWide = 14;
    const double ratio = painter.device()->devicePixelRatio();
    const double thin = std::max(1.0, std::floor(ratio)) / ratio;
    const QRectF span = geometry.rectOf(cells);

    const auto paintLines = [&](bool heavy, const QColor &color, double width) {
        // Among tiny cells only the edge of the grid is drawn.
        const auto isHeavy = [&](int index, int count) {
            return index == 0 || index == count || (index % group == 0 && geometry.cellSize >= minForHeavy);
        };
        for (int column = cells.left(); column <= cells.right() + 1; ++column) {
            const double x = geometry.origin.x() + column * geometry.cellSize + thin - width;
            if (isHeavy(column, geometry.size.width()) == heavy)
                painter.fillRect(QRectF(x, span.top(), width, span.height() + thin), color);
        }
        for (int row = cells.top(); row <= cells.bottom() + 1; ++row) {
            const double y = geometry.origin.y() + row * geometry.cellSize + thin - width;
            if (isHeavy(row, geometry.size.height()) == heavy)
                painter.fillRect(QRectF(span.left(), y, span.width() + thin, width), color);
        }
    };
    // Translucent grey shows on paper and on ink alike.
    const QColor grey = paper.lightness() < 100 ? QColor(160, 164, 172) : QColor(112, 118, 130);
    if (geometry.cellSize >= minForThin)
        paintLines(false, withAlpha(grey, 90), thin);
    paintLines(true, withAlpha(grey, geometry.cellSize >= minForThin ? 220 : 90),
               geometry.cellSize >= minForWide ? 2 * thin : thin);
}

void paintTwoToneFrame(QPainter &painter, const QRectF &rect, const QColor &color, Qt::PenStyle style)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::white, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(rect);
    painter.setPen(QPen(color, 2, style, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(rect);
}

} // namespace gridwright
