#include "model/grid/text_cells.h"

#include "model/base/tr.h"
#include "model/grid/pixel_font.h"
#include "model/grid/transforms.h"

#include <QFontMetrics>
#include <QImage>
#include <QPainter>

namespace gridwright {

namespace {

Mask installedFontLine(const QString &text, const CellFont &wanted)
{
    // Hinting puts the stems on whole cells, where a threshold on smooth letters would make them uneven.
    QFont font(wanted.family);
    font.setStyleStrategy(QFont::NoAntialias);
    font.setHintingPreference(QFont::PreferFullHinting);
    constexpr int sample = 100;
    font.setPixelSize(sample);
    font.setPixelSize(qRound(1.0 * sample * wanted.height
                             / std::clamp(QFontMetrics(font).capHeight(), sample / 2, sample)));

    const QFontMetrics metrics(font);
    const int margin = font.pixelSize(); // For slanted letters.
    const QRect ink = metrics.tightBoundingRect(text + "Hy");
    QImage image(metrics.horizontalAdvance(text) + 2 * margin, ink.height() + 1, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setFont(font);
    painter.drawText(margin, -ink.top(), text);
    painter.end();
    Mask line(image.size());
    forEachCell(line.area(), [&](Cell cell) { line[cell] = qGray(image.pixel(cell.point())) < 128; });
    return line;
}

/// Without margins at the sides, and with a gap below.
Mask letteredLine(const QString &text, const CellFont &font)
{
    Mask line = font.family.isEmpty() ? pixelFontLine(text) : installedFontLine(text, font);
    const QRect used = usedArea(line);
    line = reframed(line, {used.left(), 0, used.width(), line.height() + 1});
    return font.family.isEmpty() ? scaled(line, line.size() * std::max(1, font.height / pixelFontHeight))
                                 : line;
}

} // namespace

Result<Mask> textCells(const QString &text, const CellFont &font, int width)
{
    const QString plain = text.simplified();
    if (const QString missing = missingFromPixelFont(plain); font.family.isEmpty() && !missing.isEmpty())
        return Problem{Tr::tr("No “%1” in this font. Choose another.").arg(missing)};
    const QStringList words = plain.split(u' ', Qt::SkipEmptyParts);
    for (const QString &word : words)
        width = std::max(width, letteredLine(word, font).width());

    std::vector<Mask> lines;
    QString last;
    for (const QString &word : words) {
        Mask longer = letteredLine(last += u' ' + word, font);
        if (lines.empty() || longer.width() > width)
            lines.push_back(letteredLine(last = word, font));
        else
            lines.back() = std::move(longer);
    }

    int height = 0;
    for (const Mask &line : lines)
        height += line.height();
    Mask block({width, height});
    for (int top = 0; const Mask &line : lines) {
        for (int row = 0; row < line.height(); ++row)
            std::ranges::copy(line.row(row), block.row(top++).begin() + (width - line.width()) / 2);
    }
    return reframed(block, usedArea(block));
}

} // namespace gridwright
