#include "model/nonogram/publish/emoji.h"

#include <QFontMetricsF>
#include <QPainter>

namespace gridwright::print {

const QRegularExpression &emojiPattern()
{
    static const QRegularExpression pattern(
        R"((?=[\x{2300}-\x{23FF}\x{2600}-\x{27BF}\x{2B00}-\x{2BFF}\x{1F000}-\x{1FAFF}]|.\x{FE0F})\X)");
    return pattern;
}

QImage emojiImage(const QString &emoji, QFont font, const QColor &color)
{
    constexpr int pixels = 160;
    font.setPixelSize(pixels);
    const QFontMetricsF metrics(font);
    QImage image(QSizeF(metrics.horizontalAdvance(emoji), metrics.height()).toSize().expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(QPointF(0, metrics.ascent()), emoji);
    painter.end();
    return image;
}

QString missingEmoji(const QString &text)
{
    QString missing;
    for (const QRegularExpressionMatch &match : emojiPattern().globalMatch(text)) {
        if (!QFontMetricsF(QFont()).inFontUcs4(match.captured().toUcs4().first()))
            missing += match.captured();
    }
    return missing;
}

} // namespace gridwright::print
