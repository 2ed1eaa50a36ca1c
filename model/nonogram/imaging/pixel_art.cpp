#include "model/nonogram/imaging/pixel_art.h"

#include "model/base/limits.h"
#include "model/nonogram/imaging/colors.h"

#include <numeric>
#include <set>

namespace gridwright {

namespace {

/// Up to this side, any image is a sprite or an icon.
constexpr int spriteSide = 64;
/// Up to this side, an image with few colours is pixel art. Larger ones are scans and logos.
constexpr int fewColorsSide = 200;
/// A few more than there are inks, which are then merged.
constexpr int mostColors = 2 * (limits::inks + 1);

/// A row at a time, so that a huge image is never held twice.
std::vector<QRgb> rowOf(const QImage &image, int row)
{
    const QImage line = image.copy(0, row, image.width(), 1).convertToFormat(QImage::Format_ARGB32);
    std::vector<QRgb> result(image.width());
    std::ranges::transform(pixelsOf(line), result.begin(), flattened);
    return result;
}

QImage shrunk(const QImage &image, int factor)
{
    QImage result(image.size() / factor, QImage::Format_ARGB32);
    for (int row = 0; row < result.height(); ++row) {
        const std::vector<QRgb> line = rowOf(image, row * factor);
        for (int column = 0; column < result.width(); ++column)
            result.setPixel(column, row, line[column * factor]);
    }
    return result;
}

/// Smoothing gives the edge of a shape many degrees of transparency. A painted shadow has one or two.
bool hasSoftEdges(const QImage &image)
{
    constexpr std::size_t mostDegrees = 8;
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32);
    std::set<int> degrees;
    std::ranges::transform(pixelsOf(pixels), std::inserter(degrees, degrees.end()),
                           [](QRgb pixel) { return qAlpha(pixel); });
    return degrees.size() > mostDegrees;
}

} // namespace

int enlargementOf(const QImage &image)
{
    int factor = std::gcd(image.width(), image.height());
    bool varies = false;
    const auto noteEdge = [&](int position) {
        factor = std::gcd(factor, position);
        varies = true;
    };
    std::vector<QRgb> above;
    for (int row = 0; row < image.height() && factor > 1; ++row) {
        std::vector<QRgb> line = rowOf(image, row);
        if (line == above)
            continue;
        if (row > 0)
            noteEdge(row);
        for (int column = 1; column < image.width(); ++column) {
            if (line[column] != line[column - 1])
                noteEdge(column);
        }
        above = std::move(line);
    }
    return varies ? factor : 1;
}

std::optional<QImage> pixelArtOf(const QImage &image)
{
    const int factor = enlargementOf(image);
    const int side = std::max(image.width(), image.height()) / factor;
    if (side > (factor > 1 ? limits::pictureSide : fewColorsSide))
        return std::nullopt;
    if (factor == 1 && side > spriteSide && hasSoftEdges(image))
        return std::nullopt;
    QImage cells = shrunk(image, factor);
    if (side > (factor > 1 ? fewColorsSide : spriteSide) && countColors(cells).size() > mostColors)
        return std::nullopt;
    return cells;
}

} // namespace gridwright
