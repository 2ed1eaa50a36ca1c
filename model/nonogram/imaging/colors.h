#pragma once

#include "model/nonogram/puzzle/palette.h"

#include <QImage>
#include <QVector3D>

#include <map>

/// Choosing few colours for an image. All images here are in Format_ARGB32.
namespace gridwright {

inline std::span<const QRgb> pixelsOf(const QImage &image)
{
    Q_ASSERT(image.format() == QImage::Format_ARGB32);
    return {reinterpret_cast<const QRgb *>(image.constBits()),
            static_cast<std::size_t>(image.width()) * image.height()};
}

constexpr bool isTransparent(QRgb pixel)
{
    return qAlpha(pixel) < 128;
}

/// Either opaque or zero: transparent pixels may hide any colour.
constexpr QRgb flattened(QRgb pixel)
{
    return isTransparent(pixel) ? 0 : pixel | 0xff000000;
}

inline QVector3D vectorOf(QRgb color)
{
    return {static_cast<float>(qRed(color)), static_cast<float>(qGreen(color)),
            static_cast<float>(qBlue(color))};
}

inline QRgb colorOf(QVector3D vector)
{
    const auto channel = [&](int index) { return std::clamp(qRound(vector[index]), 0, 255); };
    return qRgb(channel(0), channel(1), channel(2));
}

/// Whether transparency is the background. A photo or a screenshot with rounded corners is no cut-out, but in
/// pixel art every pixel is meant.
bool isCutOut(const QImage &image, bool isPixelArt = false);

/// How many pixels have each opaque colour.
using ColorCounts = std::map<QRgb, int>;
ColorCounts countColors(const QImage &image);

/// At most `count` colours that stand for all, darkest first. Few enough colours are kept exactly.
std::vector<QRgb> mainColors(const ColorCounts &counts, int count);

/// The brightness of each pixel that is not transparent.
std::vector<std::uint8_t> greysOf(const QImage &image);
/// The brightness that best separates dark from light: what lies below it is dark.
int bestThreshold(std::span<const std::uint8_t> greys);

/// Each from -100 to 100.
struct Tones
{
    int brightness = 0;
    int contrast = 0;

    bool operator==(const Tones &) const = default;
};

QImage withTones(QImage image, Tones tones);

/// Places in a list of colours, from 1; 0 is transparent.
using ColorIndices = Grid<std::uint8_t>;

ColorIndices nearestColors(const QImage &image, const std::vector<QRgb> &colors);
/// The same, but passing each pixel's error on to its neighbours (Floyd and Steinberg).
ColorIndices ditheredColors(const QImage &image, const std::vector<QRgb> &colors);

} // namespace gridwright
