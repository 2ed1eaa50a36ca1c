#include "widgets/nonogram/clues/clue_tiles.h"

#include "model/base/limits.h"

#include <QPainter>
#include <QtMath>

namespace gridwright {

namespace {

int fontPixels(double thickness)
{
    return std::clamp(qRound(2 + thickness * 0.48), 8, 20);
}

/// What a letter adds to the length of a tile.
int letterExtent(double thickness)
{
    return qRound(fontPixels(thickness) * 0.95);
}

void paintTileText(QPainter &painter, const QRectF &rect, const QString &text, bool struck)
{
    const QFontMetricsF metrics(painter.font());
    const double width = metrics.horizontalAdvance(text);
    painter.save();
    painter.translate(rect.center() + QPointF(0.5, 0.5));
    painter.scale(std::min(1.0, (rect.width() - 3) / width), 1);
    painter.drawText(QPointF(-width / 2, qRound(metrics.capHeight() / 2) - 0.25), text);
    if (struck)
        painter.drawLine(QPointF(-width / 2 - 1, 3), QPointF(width / 2 + 1, -3));
    painter.restore();
}

} // namespace

int ClueTiles::slotFor(double thickness, bool lettered)
{
    return qRound(fontPixels(thickness) * 1.5) + (lettered ? letterExtent(thickness) : 0);
}

void ClueTiles::setStyle(const Style &style)
{
    if (std::exchange(m_style, style) != style)
        m_tiles.clear();
}

double ClueTiles::textThickness() const
{
    constexpr double largestCompact = 24;
    return m_style.compact ? std::min(0.75 * m_style.thickness, largestCompact) : m_style.thickness;
}

int ClueTiles::extent(Run run) const
{
    const double thickness = textThickness();
    const bool inRow = m_style.axis == Axis::Row;
    int slot = slotFor(thickness, m_style.lettered);
    // Digits side by side keep their room, or 1 11 could not be told from 11 1.
    if (m_style.compact && (!inRow || run.length < 10))
        slot -= fontPixels(thickness) / 3;
    return inRow && run.length >= 100 ? slot * 8 / 5 : slot;
}

int ClueTiles::extent(const Clue &clue) const
{
    int length = 0;
    for (const Run run : clue)
        length += extent(run);
    return length;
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
    font.setPixelSize(fontPixels(textThickness()));
    painter.setFont(font);
    painter.setPen(textColor);

    const QString number = QString::number(run.length);
    if (!m_style.lettered || run.length == 0) {
        paintTileText(painter, rect, number, finished);
    } else if (m_style.axis == Axis::Row) {
        paintTileText(painter, rect, number + inkLetter(run.ink), finished);
    } else {
        const double letter = letterExtent(textThickness());
        paintTileText(painter, rect.adjusted(0, 0, 0, -letter), number, finished);
        paintTileText(painter, rect.adjusted(0, letter - 2, 0, -2), inkLetter(run.ink), false);
    }
    return pixmap;
}

} // namespace gridwright
