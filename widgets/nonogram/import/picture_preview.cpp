#include "widgets/nonogram/import/picture_preview.h"

#include <QPainter>

namespace gridwright {

void PicturePreview::setPicture(const Picture &picture, const Palette &colors, std::vector<Cell> ringed)
{
    m_ringed = std::move(ringed);
    setImage(pictureImage(picture, colors));
}

void PicturePreview::paintOver(QPainter &painter) const
{
    constexpr double smallestRuledCell = 5;
    const QTransform transform = toWidget();
    if (transform.m11() < smallestRuledCell)
        return;

    const QSize size = image().size();
    for (const Axis axis : axes) {
        for (int index = 1; index < lineCount(size, axis); ++index) {
            const Line line{axis, index};
            painter.setPen(QColor(128, 128, 128, index % 5 == 0 ? 190 : 70));
            painter.drawLine(
                transform.map(QLine(line.cell(0).point(), line.cell(lineLength(size, axis)).point())));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const double radius = 0.28 * transform.m11();
    for (const Cell cell : m_ringed) {
        if (!image().valid(cell.point()))
            continue; // Its line was emptied, and trimmed.
        painter.setPen(QPen(readableOn(image().pixelColor(cell.point())), 1.3));
        painter.drawEllipse(transform.map(QRectF(cell.area()).center()) + QPointF(0.5, 0.5), radius, radius);
    }
}

} // namespace gridwright
