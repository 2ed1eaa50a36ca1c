#include "model/nonogram/imaging/samples.h"

#include "model/nonogram/imaging/colors.h"

#include <QPainter>

#include <cmath>

namespace gridwright {

namespace {

bool looksMirrored(const Samples &samples)
{
    constexpr float otherColor = 25;
    constexpr double mostOfShape = 0.008;
    constexpr double mostOfColors = 0.05;
    // Less than a cell is no difference.
    const int slack = samples.side / 2;
    int inside = 0;
    int otherShape = 0;
    int otherColors = 0;
    forEachCell(samples.inside.area(), [&](Cell cell) {
        if (samples.inside[cell] == 0 || (cell.row + cell.column) % 2 != 0)
            return;
        float nearest = std::numeric_limits<float>::infinity();
        for (const int down : {0, -slack, slack}) {
            for (const int across : {0, -slack, slack}) {
                const Cell image{cell.row + down, samples.inside.width() - 1 - cell.column + across};
                if (samples.inside.contains(image) && samples.inside[image] > 0)
                    nearest = std::min(nearest, samples.labs[cell].distanceToPoint(samples.labs[image]));
            }
        }
        ++inside;
        otherShape += std::isinf(nearest) ? 1 : 0;
        otherColors += nearest > otherColor ? 1 : 0;
    });
    return samples.hasBackground && otherShape < mostOfShape * inside && otherColors < mostOfColors * inside;
}

/// A scene in shades of one hue, such as fur, has its telling colours close to that hue. This spreads them
/// out.
void bringOutHues(QImage &image)
{
    constexpr float wantedSpread = 40;
    constexpr float mostGain = 3;
    const auto hueOf = [](QRgb pixel) {
        const auto grey = static_cast<float>(brightness(pixel));
        return QVector3D(static_cast<float>(qRed(pixel)) - grey, static_cast<float>(qGreen(pixel)) - grey,
                         static_cast<float>(qBlue(pixel)) - grey);
    };
    const auto count = static_cast<float>(pixelsOf(image).size());
    QVector3D mean;
    for (const QRgb pixel : pixelsOf(image))
        mean += hueOf(pixel) / count;
    float spread = 1;
    for (const QRgb pixel : pixelsOf(image))
        spread += hueOf(pixel).distanceToPoint(mean) / count;
    const float gain = std::clamp(wantedSpread / spread, 1.0F, mostGain);
    forEachCell(image.rect(), [&](Cell cell) {
        const QRgb pixel = image.pixel(cell.point());
        const QVector3D shift = (gain - 1) * (hueOf(pixel) - mean);
        const auto channel = [&](int value, int index) {
            return std::clamp(value + qRound(shift[index]), 0, 255);
        };
        image.setPixel(cell.point(), qRgba(channel(qRed(pixel), 0), channel(qGreen(pixel), 1),
                                           channel(qBlue(pixel), 2), qAlpha(pixel)));
    });
}

} // namespace

Samples samplesOf(const SourceImage &source, const Subject &subject, QRect crop, QSize cells)
{
    constexpr int mostPerCell = 8;
    constexpr int mostAcross = 600;
    const int side = std::clamp(mostAcross / std::max(cells.width(), cells.height()), 1, mostPerCell);
    QImage colors = source.pixels.copy(crop)
                        .scaled(cells * side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    {
        QPainter painter(&colors);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setWindow(crop);
        painter.drawImage(source.pixels.rect(), subject.mask);
    }
    colors.convertTo(QImage::Format_ARGB32);
    if (!subject.hasBackground)
        bringOutHues(colors);
    Samples samples{side, colors, labsOf(colors), Field(colors.size()), subject.hasBackground};
    std::ranges::transform(pixelsOf(colors), samples.inside.values().begin(), std::not_fn(isTransparent));
    samples.isMirrored = looksMirrored(samples);
    return samples;
}

} // namespace gridwright
