#include "model/nonogram/publish/lettering.h"

#include "model/nonogram/publish/emoji.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QTextLayout>

namespace gridwright::print {

QString singleLine(const QString &text)
{
    return text.simplified().removeIf(
        [](QChar each) { return each.category() == QChar::Other_Control || each.isNonCharacter(); });
}

Lettering::Face &Lettering::faceOf(const TextStyle &style) const
{
    const int size = std::max(1, qRound(style.size));
    const auto [found, isNew] = m_faces.try_emplace({size, style.weight});
    if (QFont &font = found->second.font; isNew) {
        // The name may come from a file, and Qt writes it into SVG unescaped.
        const QString family =
            singleLine(m_typeface).removeIf([](QChar each) { return QStringView(u"<>&\"'").contains(each); });
        // These have the same widths, so a page looks alike everywhere. Left to itself, a system without
        // Helvetica may take a far wider font.
        const QStringList usual{"Helvetica", "Arial", "Nimbus Sans", "Liberation Sans"};
        font.setFamilies(family.isEmpty() ? usual : QStringList{family});
        font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setPixelSize(size);
        font.setWeight(style.weight);
    }
    return found->second;
}

double Lettering::widthOf(const QString &text, const TextStyle &style) const
{
    Face &face = faceOf(style);
    double &width = face.widths[text];
    if (width == 0)
        width = QFontMetricsF(face.font).horizontalAdvance(text);
    return width;
}

QStringList Lettering::linesOf(const QString &text, const TextStyle &style, double width) const
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QStringList lines;
    for (const QString &paragraph : text.trimmed().split(u'\n')) {
        QTextLayout layout(singleLine(paragraph), fontOf(style));
        if (layout.text().isEmpty() && lines.isEmpty())
            continue;
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width - mm);
            lines << layout.text().mid(line.textStart(), line.textLength()).trimmed();
        }
        layout.endLayout();
    }
    return lines;
}

QStringList Lettering::linesOf(const QString &text, const TextStyle &style, double width,
                               qsizetype mostLines) const
{
    constexpr qsizetype longestLine = 500;
    const QStringList lines = linesOf(text.left(mostLines * longestLine), style, width);
    return lines.size() <= mostLines ? lines
                                     : lines.first(mostLines - 1) << lines.sliced(mostLines - 1).join(u' ');
}

double Lettering::fittingSize(const QString &text, const TextStyle &style, double width) const
{
    const double share = 0.88 * width / widthOf(text, style);
    return share < 1 ? std::floor(style.size * share) : style.size;
}

void PagePainter::drawFrom(double left, const QRectF &box, const QString &text, const TextStyle &style)
{
    constexpr double capitalHeight = 0.72;
    // Each change of state costs a group in SVG.
    if (const QFont &wanted = m_lettering.fontOf(style); font() != wanted)
        setFont(wanted);
    setPen(QPen(style.color));
    const double baseline = box.center().y() + capitalHeight * style.size / 2;
    const auto leftOf = [&](qsizetype place) {
        return place == 0 ? left : left + m_lettering.widthOf(text.first(place), style);
    };
    qsizetype drawn = 0;
    const auto drawUpTo = [&](qsizetype end) {
        if (end > drawn)
            drawText(QPointF(leftOf(drawn), baseline), text.sliced(drawn, end - drawn));
    };
    if (paintEngine()->type() != QPaintEngine::SVG
        && std::ranges::any_of(text, [](QChar each) { return each.row() > 0; })) {
        const QFontMetricsF metrics(font());
        for (const QRegularExpressionMatch &emoji : emojiPattern().globalMatch(text)) {
            drawUpTo(emoji.capturedStart());
            setRenderHint(SmoothPixmapTransform);
            drawImage(QRectF(leftOf(emoji.capturedStart()), baseline - metrics.ascent(),
                             m_lettering.widthOf(emoji.captured(), style), metrics.height()),
                      emojiImage(emoji.captured(), font(), style.color));
            drawn = emoji.capturedEnd();
        }
    }
    drawUpTo(text.size());
}

void PagePainter::drawLabel(const QRectF &box, const QString &text, const TextStyle &style,
                            Qt::AlignmentFlag alignment)
{
    QString line = singleLine(text);
    if (line.isEmpty())
        return;
    if (m_lettering.widthOf(line, style) > box.width())
        line = QFontMetricsF(m_lettering.fontOf(style)).elidedText(line, Qt::ElideRight, box.width());
    const double spare = box.width() - m_lettering.widthOf(line, style);
    const double indent = alignment == Qt::AlignLeft ? 0 : alignment == Qt::AlignRight ? spare : spare / 2;
    drawFrom(box.left() + indent, box, line, style);
}

void PagePainter::drawLabels(QRectF box, const QStringList &lines, const TextStyle &style,
                             Qt::AlignmentFlag alignment)
{
    for (const QString &line : lines) {
        drawLabel(box, line, style, alignment);
        box.translate(0, box.height());
    }
}

void PagePainter::drawFigure(const QRectF &box, const QString &text, TextStyle style)
{
    style.size = m_lettering.fittingSize(text, style, box.width());
    drawFrom(box.center().x() - m_lettering.widthOf(text, style) / 2, box, text, style);
}

void PagePainter::drawParagraph(QRectF &box, const QString &text, const TextStyle &style,
                                Qt::AlignmentFlag alignment)
{
    const QStringList lines = m_lettering.linesOf(text, style, box.width());
    const double pitch = lineSpacing * style.size;
    drawLabels({box.topLeft(), QSizeF(box.width(), pitch)}, lines, style, alignment);
    box.setTop(box.top() + pitch * static_cast<double>(lines.size()));
}

void PagePainter::drawFitted(const QRectF &box, const QString &text, TextStyle style)
{
    // Large type looks loose with the spacing of a paragraph.
    const auto pitch = [&] { return (style.size > 6 * mm ? 1.15 : lineSpacing) * style.size; };
    const auto room = [&] { return timesWithin(box.height(), pitch()); };
    const QStringList words = text.left(200).simplified().split(u' ');
    const auto staysWhole = [&](const QString &word) {
        return style.size < 6 * mm || m_lettering.widthOf(word, style) < box.width() - mm;
    };
    const auto fits = [&] {
        return pitch() <= box.height()
               && m_lettering.linesOf(text, style, box.width(), room() + 1).size() <= room()
               && std::ranges::all_of(words, staysWhole);
    };
    while (style.size > smallestType && !fits())
        style.size = std::max(smallestType, 0.94 * style.size);
    const QStringList lines = m_lettering.linesOf(text, style, box.width(), room());
    const double top = box.center().y() - pitch() * static_cast<double>(lines.size()) / 2;
    drawLabels({box.left(), top, box.width(), pitch()}, lines, style, Qt::AlignHCenter);
}

} // namespace gridwright::print
