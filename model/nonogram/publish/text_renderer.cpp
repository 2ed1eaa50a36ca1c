#include "model/nonogram/publish/text_renderer.h"

#include "model/nonogram/publish/emoji.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>

namespace gridwright::print {

QString singleLine(const QString &text)
{
    return text.simplified().removeIf(
        [](QChar each) { return each.category() == QChar::Other_Control || each.isNonCharacter(); });
}

TextRenderer::Face &TextRenderer::faceOf(const TextStyle &style) const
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

double TextRenderer::widthOf(const QString &text, const TextStyle &style) const
{
    Face &face = faceOf(style);
    double &width = face.widths[text];
    if (width == 0)
        width = QFontMetricsF(face.font).horizontalAdvance(text);
    return width;
}

QStringList TextRenderer::wrapped(const QString &text, const TextStyle &style, double width) const
{
    QTextLayout layout(singleLine(text), faceOf(style).font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && !layout.text().isEmpty();
         line = layout.createLine()) {
        line.setLineWidth(width - mm);
        lines << layout.text().sliced(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

QStringList TextRenderer::linesOf(const QString &text, const TextStyle &style, double width) const
{
    QStringList lines;
    for (const QString &paragraph : text.trimmed().split(u'\n')) {
        const QStringList some = wrapped(paragraph, style, width);
        lines += some.isEmpty() && !lines.isEmpty() ? QStringList(QString()) : some;
    }
    return lines;
}

QStringList TextRenderer::linesOf(const QString &text, const TextStyle &style, double width,
                                  qsizetype mostLines) const
{
    constexpr qsizetype longestLine = 500;
    const QStringList lines = linesOf(text.left(mostLines * longestLine), style, width);
    return lines.size() <= mostLines ? lines
                                     : lines.first(mostLines - 1) << lines.sliced(mostLines - 1).join(u' ');
}

void TextRenderer::drawFrom(QPainter &painter, double left, const QRectF &box, const QString &text,
                            const TextStyle &style) const
{
    constexpr double capitalHeight = 0.72;
    // Each change of state costs a group in SVG.
    if (const QFont &font = faceOf(style).font; painter.font() != font)
        painter.setFont(font);
    painter.setPen(QPen(style.color));
    const double baseline = box.center().y() + capitalHeight * style.size / 2;
    qsizetype drawn = 0;
    const auto drawUpTo = [&](qsizetype end) {
        if (end > drawn)
            painter.drawText(QPointF(drawn == 0 ? left : left + widthOf(text.first(drawn), style), baseline),
                             text.sliced(drawn, end - drawn));
    };
    if (painter.paintEngine()->type() != QPaintEngine::SVG
        && std::ranges::any_of(text, [](QChar each) { return each.row() > 0; })) {
        const QFontMetricsF metrics(painter.font());
        for (const QRegularExpressionMatch &emoji : emojiPattern().globalMatch(text)) {
            drawUpTo(emoji.capturedStart());
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(QRectF(left + widthOf(text.first(emoji.capturedStart()), style),
                                     baseline - metrics.ascent(), widthOf(emoji.captured(), style),
                                     metrics.height()),
                              emojiImage(emoji.captured(), painter.font(), style.color));
            drawn = emoji.capturedEnd();
        }
    }
    drawUpTo(text.size());
}

void TextRenderer::drawLabel(QPainter &painter, const QRectF &box, const QString &text,
                             const TextStyle &style, Qt::AlignmentFlag alignment) const
{
    QString line = singleLine(text);
    if (line.isEmpty())
        return;
    if (widthOf(line, style) > box.width())
        line = QFontMetricsF(faceOf(style).font).elidedText(line, Qt::ElideRight, box.width());
    const double spare = box.width() - widthOf(line, style);
    const double indent = alignment == Qt::AlignLeft ? 0 : alignment == Qt::AlignRight ? spare : spare / 2;
    drawFrom(painter, box.left() + indent, box, line, style);
}

double TextRenderer::fittingSize(const QString &text, const TextStyle &style, double width) const
{
    const double share = 0.88 * width / widthOf(text, style);
    return share < 1 ? std::floor(style.size * share) : style.size;
}

void TextRenderer::drawFigure(QPainter &painter, const QRectF &box, const QString &text,
                              TextStyle style) const
{
    style.size = fittingSize(text, style, box.width());
    drawFrom(painter, box.center().x() - widthOf(text, style) / 2, box, text, style);
}

void TextRenderer::drawParagraph(QPainter &painter, QRectF &box, const QString &text, const TextStyle &style,
                                 Qt::AlignmentFlag alignment) const
{
    for (const QString &line : wrapped(text, style, box.width())) {
        drawLabel(painter, {box.topLeft(), QSizeF(box.width(), lineSpacing * style.size)}, line, style,
                  alignment);
        box.setTop(box.top() + lineSpacing * style.size);
    }
}

void TextRenderer::drawFitted(QPainter &painter, const QRectF &box, const QString &text,
                              TextStyle style) const
{
    // Large type looks loose with the spacing of a paragraph.
    const auto pitch = [&] { return (style.size > 6 * mm ? 1.15 : lineSpacing) * style.size; };
    const auto room = [&] { return std::max<qsizetype>(1, static_cast<qsizetype>(box.height() / pitch())); };
    const QStringList words = text.left(200).simplified().split(u' ');
    const auto fits = [&] {
        return pitch() <= box.height() && linesOf(text, style, box.width(), room() + 1).size() <= room()
               && (style.size < 6 * mm
                   || std::ranges::all_of(
                       words, [&](const QString &word) { return widthOf(word, style) < box.width() - mm; }));
    };
    while (style.size > smallestType && !fits())
        style.size = std::max(smallestType, 0.94 * style.size);
    const QStringList lines = linesOf(text, style, box.width(), room());
    QRectF line(box.left(), box.center().y() - pitch() * static_cast<double>(lines.size()) / 2, box.width(),
                pitch());
    for (const QString &each : lines) {
        drawLabel(painter, line, each, style, Qt::AlignHCenter);
        line.translate(0, line.height());
    }
}

} // namespace gridwright::print
