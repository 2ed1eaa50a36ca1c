#include "widgets/clues/clue_tiles.h"

#include "model/base/limits.h"

#include <QPainter>
#include <QtMath>

namespace gridwright {

namespace {

int fontPixels(double thickness)
{
    return std::clamp(qRound(2 + thickness * 0.48), 8, 20);
}

} // namespace

int ClueTiles::slotFor(double thickness)
{
    return qRound(fontPixels(thickness) * 1.5);
}

void ClueTiles::setStyle(const Style &style)
{
    if (std::exchange(m_style, style) != style)
        m_tiles.clear();
}

int ClueTiles::extent(Run run) const
{
    const int slot = slotFor(m_style.thickness);
    return m_style.axis == Axis::Row && run.length >= 100 ? slot * 8 / 5 : slot;
}

QPixmap ClueTiles::tile(Run run, bool finished)
{
    QPixmap &tile = m_tiles[(run.length * (limits::inks + 1) + run.ink) * 2 + (finished ? 1 : 0)];
    if (tile.isNull())
        tile = render(run, finished);
    return tile;
}

QPixmap ClueTiles::render(Run run, bool finished) const
{
    QSizeF size(extent(run), m_style.thickness);
    if (m_style.axis == Axis::Column)
        size.transpose();
    QPixmap pixmap((size * m_style.pixelRatio).toSize());
    pixmap.setDevicePixelRatio(m_style.pixelRatio);
    pixmap.fill(Qt::transparent);

    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(finished || run.length == 0 ? 0.38 : 1);
    const QRectF rect({}, size);
    QColor textColor = m_style.text;
    if (run.length > 0 && m_style.inks.inkCount() > 1) {
        const QColor ink = m_style.inks.color(run.ink);
        QColor edge = m_style.text;
        edge.setAlpha(70); // An ink may have the colour of the bar.
        painter.setPen(edge);
        painter.setBrush(ink);
        painter.drawRoundedRect(rect.adjusted(1.5, 1.5, -0.5, -0.5), 2, 2);
        textColor = readableOn(ink);
    }

    QFont font = m_style.font;
    font.setPixelSize(fontPixels(m_style.thickness));
    const QString text = QString::number(run.length);
    const double width = QFontMetricsF(font).horizontalAdvance(text);
    painter.setFont(font);
    painter.setPen(textColor);
    painter.translate(rect.center() + QPointF(0.5, 0.5));
    painter.scale(std::min(1.0, (rect.width() - 3) / width), 1);
    painter.drawText(QPointF(-width / 2, qRound(QFontMetricsF(font).capHeight() / 2) - 0.25), text);
    if (finished)
        painter.drawLine(QPointF(-width / 2 - 1, 3), QPointF(width / 2 + 1, -3));
    return pixmap;
}

} // namespace gridwright
