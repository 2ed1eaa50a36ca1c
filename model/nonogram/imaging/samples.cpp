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

/// In a photo hardly a pixel equals its neighbour.
bool hasFlatColors(const QImage &image)
{
    constexpr int likeShade = 1;
    int lead = 0;
    forEachCell(image.rect().adjusted(0, 0, -1, -1), [&](Cell cell) {
        const QRgb own = image.pixel(cell.point());
        const QRgb next = image.pixel(cell.point() + QPoint(1, 1));
        const int step = std::max({std::abs(qRed(own) - qRed(next)), std::abs(qGreen(own) - qGreen(next)),
                                   std::abs(qBlue(own) - qBlue(next))});
        if (!isTransparent(own))
            lead += step <= likeShade ? 1 : -1;
    });
    return lead > 0 || isCutOut(image);
}

/// A scene in shades of one hue, such as fur, has its telling colours close to that hue. This spreads them
/// out.
void bringOutHues(QImage &image)
{
    constexpr float wantedSpread = 40;
    constexpr float mostGain = 3;
    const auto hueOf = [](QRgb pixel) {
        return vectorOf(pixel) - QVector3D(1, 1, 1) * static_cast<float>(brightness(pixel));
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
        const QRgb color = colorOf(vectorOf(pixel) + (gain - 1) * (hueOf(pixel) - mean));
        image.setPixel(cell.point(), qRgba(qRed(color), qGreen(color), qBlue(color), qAlpha(pixel)));
    });
}

} // namespace

Samples samplesOf(const SourceImage &source, const Subject &subject, const ImportSettings &settings)
{
    const QRect crop = settings.crop;
    const QSize cells = settings.size;
    constexpr int mostPerCell = 8;
    constexpr int mostAcross = 600;
    const int side = std::clamp(mostAcross / std::max(cells.width(), cells.height()), 1, mostPerCell);
    QImage colors = source.pixels.copy(crop)
                        .scaled(cells * side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        .convertToFormat(QImage::Format_ARGB32);
    const bool isDrawing = hasFlatColors(colors);
    if (!isDrawing)
        smoothTexture(colors, side);
    colors.convertTo(QImage::Format_ARGB32_Premultiplied);
    {
        QPainter painter(&colors);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setWindow(crop);
        painter.drawImage(source.pixels.rect(), subject.mask);
    }
    colors.convertTo(QImage::Format_ARGB32);
    if (!subject.hasBackground && settings.style == ImageStyle::Color)
        bringOutHues(colors);
    std::vector<std::uint8_t> greys = greysOf(colors);
    colors = withTones(colors, settings.tones);
    Samples samples{
        side,     colors, labsOf(colors), std::move(greys), Field(colors.size()), subject.hasBackground,
        isDrawing};
    std::ranges::transform(pixelsOf(colors), samples.inside.values().begin(), std::not_fn(isTransparent));
    samples.isMirrored = looksMirrored(samples);
    return samples;
}

ColorCounts countFlatColors(const Samples &samples)
{
    constexpr float flat = 8;
    QImage colors = samples.colors;
    forEachCell(samples.labs.area().adjusted(0, 0, -1, -1), [&](Cell cell) {
        const Cell next{cell.row + 1, cell.column + 1};
        if (samples.side >= 4 && samples.labs[cell].distanceToPoint(samples.labs[next]) >= flat)
            colors.setPixel(cell.point(), 0);
    });
    return countColors(colors);
}

} // namespace gridwright
