#include "model/nonogram/imaging/pixel_art.h"

#include "model/base/limits.h"
#include "model/nonogram/imaging/colors.h"
#include "model/nonogram/imaging/fields.h"

#include <numeric>
#include <opencv2/imgproc.hpp>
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

/// A logo in one colour with smoothed edges, without the smoothing. Its many shades all lie between its
/// colour and its background, and unlike painted shading they are found only along its edges.
std::optional<QImage> unsmoothedLogo(const QImage &image)
{
    constexpr std::size_t fewestShades = 12;
    constexpr float offShade = 24;
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32);
    const ColorCounts counts = countColors(pixels);
    const QRgb corner = flattened(pixels.pixel(0, 0));
    const auto solid = std::ranges::max_element(counts, {}, [&](const auto &each) {
        return qint64{each.second} * (corner == 0 ? 1 : colorDistance(each.first, corner));
    });
    if (solid == counts.end() || solid->first == corner)
        return std::nullopt;
    const QVector3D paper = vectorOf(corner != 0 ? corner : backdropFor({solid->first}));
    const QVector3D way = vectorOf(solid->first) - paper;
    Field cover(image.size());
    std::set<QRgb> shades;
    int strangers = 0;
    forEachCell(cover.area(), [&](Cell cell) {
        const QRgb pixel = pixels.pixel(cell.point());
        const QVector3D seen = (vectorOf(pixel) - paper) * static_cast<float>(qAlpha(pixel)) / 255;
        cover[cell] = QVector3D::dotProduct(seen, way) / way.lengthSquared();
        strangers += seen.distanceToPoint(way * std::clamp(cover[cell], 0.0F, 1.0F)) > offShade ? 1 : 0;
        shades.insert(qAlpha(pixel) == 0 ? 0 : pixel);
    });
    cv::Mat least;
    cv::Mat most;
    cv::erode(matOf(cover), least, {});
    cv::dilate(matOf(cover), most, {});
    const cv::Mat isBetween = (matOf(cover) > 0.2) & (matOf(cover) < 0.8);
    const cv::Mat isPainted = isBetween & (least > 0.15) & (most - least < 0.5);
    if (shades.size() < fewestShades || 100 * strangers > image.width() * image.height()
        || 20 * cv::countNonZero(isPainted) > cv::countNonZero(isBetween))
        return std::nullopt;
    // A little less than half, since a thin stroke covers no pixel whole.
    QImage cells(image.size(), QImage::Format_ARGB32);
    forEachCell(cover.area(),
                [&](Cell cell) { cells.setPixel(cell.point(), cover[cell] > 0.4F ? solid->first : corner); });
    return cells;
}

} // namespace

int pixelScaleFactor(const QImage &image)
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
    const int factor = pixelScaleFactor(image);
    const int side = std::max(image.width(), image.height()) / factor;
    if (side > (factor > 1 ? limits::pictureSide : fewColorsSide))
        return std::nullopt;
    if (factor == 1 && side > spriteSide && hasSoftEdges(image))
        return std::nullopt;
    if (auto logo = factor == 1 && side <= spriteSide ? unsmoothedLogo(image) : std::nullopt)
        return logo;
    QImage cells = shrunk(image, factor);
    if (side > (factor > 1 ? fewColorsSide : spriteSide) && countColors(cells).size() > mostColors)
        return std::nullopt;
    return cells;
}

} // namespace gridwright
