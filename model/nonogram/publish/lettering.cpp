#include "model/nonogram/publish/lettering.h"

#include <QFontMetricsF>
#include <QPainter>

namespace gridwright::print {

namespace {

QFont fontOf(const TextStyle &style)
{
    // Every system has this or a stand-in with the same widths, so an SVG looks alike everywhere.
    QFont font(QStringLiteral("Helvetica"));
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(std::max(1, qRound(style.size)));
    font.setWeight(style.weight);
    return font;
}

void drawFrom(QPainter &painter, double left, const QRectF &box, const QString &text, const TextStyle &style)
{
    constexpr double capitalHeight = 0.72;
    // Each change of state costs a group in SVG.
    if (const QFont font = fontOf(style); painter.font() != font)
        painter.setFont(font);
    painter.setPen(QPen(style.color));
    painter.drawText(QPointF(left, box.center().y() + capitalHeight * style.size / 2), text);
}

} // namespace

QString singleLine(const QString &text)
{
    return text.simplified().removeIf(
        [](QChar each) { return each.category() == QChar::Other_Control || each.isNonCharacter(); });
}

double textWidth(const QString &text, const TextStyle &style)
{
    return QFontMetricsF(fontOf(style)).horizontalAdvance(text);
}

void drawLabel(QPainter &painter, const QRectF &box, const QString &text, const TextStyle &style,
               Qt::AlignmentFlag alignment)
{
    const QString line =
        QFontMetricsF(fontOf(style)).elidedText(singleLine(text), Qt::ElideRight, box.width());
    const double spare = box.width() - textWidth(line, style);
    const double indent = alignment == Qt::AlignLeft ? 0 : alignment == Qt::AlignRight ? spare : spare / 2;
    drawFrom(painter, box.left() + indent, box, line, style);
}

void drawFigure(QPainter &painter, const QRectF &box, const QString &text, TextStyle style)
{
    const double room = 0.86 * box.width();
    double width = textWidth(text, style);
    if (width > room) {
        style.size = std::floor(style.size * room / width);
        width = textWidth(text, style);
    }
    drawFrom(painter, box.center().x() - width / 2, box, text, style);
}

} // namespace gridwright::print
