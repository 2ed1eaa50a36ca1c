#include "widgets/nonogram/play/mark_painter.h"

#include "model/nonogram/puzzle/palette.h"

#include <QPainter>

namespace gridwright {

QRectF shrunk(const QRectF &rect, double margin)
{
    return rect.adjusted(margin, margin, -margin, -margin);
}

void paintCross(QPainter &painter, const QRectF &cell, const QColor &color)
{
    const QRectF rect = shrunk(cell, cell.width() * 0.3);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, std::max(1.0, cell.width() / 16), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(rect.topLeft(), rect.bottomRight());
    painter.drawLine(rect.topRight(), rect.bottomLeft());
}

void paintWrongFlag(QPainter &painter, const QRectF &cell)
{
    const QRectF rect = shrunk(cell, 1);
    const double side = std::min(rect.width(), std::max(minLabelledCell, rect.width() / 2));
    paintTag(painter, {rect.right() - side, rect.top(), side, side}, "!", wrongColor);
}

void paintLabel(QPainter &painter, const QRectF &rect, const QString &text, const QColor &color,
                double pixels)
{
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintTag(QPainter &painter, const QRectF &rect, const QString &text, const QColor &fill)
{
    const double thickness = std::min(rect.width(), rect.height());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, thickness / 2, thickness / 2);
    if (thickness >= 8)
        paintLabel(painter, rect, text, readableOn(fill),
                   std::min(thickness * (text.size() > 1 ? 0.72 : 0.85), 16.0));
}

} // namespace gridwright
