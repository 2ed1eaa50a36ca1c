#include "model/nonogram/imaging/colors.h"

#include "model/nonogram/imaging/fields.h"

#include <numeric>
#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

struct Sample
{
    QRgb color = 0;
    int weight = 0;
};
using Cluster = std::vector<Sample>;

int nearest(QRgb color, const std::vector<QRgb> &colors)
{
    const auto best =
        std::ranges::min_element(colors, {}, [&](QRgb each) { return colorDistance(color, each); });
    return static_cast<int>(best - colors.begin());
}

/// The mean, unless one colour is most of the cluster: soft edges must not tint a flat area.
Sample centreOf(const Cluster &cluster)
{
    QVector3D sum;
    int weight = 0;
    for (const Sample &sample : cluster) {
        sum += vectorOf(sample.color) * static_cast<float>(sample.weight);
        weight += sample.weight;
    }
    const Sample commonest = std::ranges::max(cluster, {}, &Sample::weight);
    return {2 * commonest.weight > weight ? commonest.color : colorOf(sum / static_cast<float>(weight)),
            weight};
}

/// Merges colours that the eye can hardly tell apart, which bounds the work for a photo.
Cluster samplesOf(const ColorCounts &counts)
{
    constexpr std::size_t fewEnough = 4096;
    const QRgb kept = counts.size() > fewEnough ? 0xf8f8f8 : 0xffffff;
    std::map<QRgb, Cluster> bins;
    for (const auto &[color, count] : counts)
        bins[color & kept].push_back({color, count});
    Cluster samples;
    for (const auto &bin : bins)
        samples.push_back(centreOf(bin.second));
    return samples;
}

std::vector<QRgb> clusterCentres(const Cluster &samples, int count)
{
    // kmeans() knows no weights, so a common colour is given many times, and a rare one at least once.
    constexpr double mostRepetitions = 3000;
    constexpr int rounds = 20;
    constexpr int attempts = 2;
    const double total = centreOf(samples).weight;
    std::vector<cv::Vec3f> points;
    std::vector<std::size_t> firstPoints;
    for (const Sample &sample : samples) {
        const QVector3D vector = vectorOf(sample.color);
        firstPoints.push_back(points.size());
        points.insert(points.end(), 1 + static_cast<std::size_t>(mostRepetitions * sample.weight / total),
                      {vector.x(), vector.y(), vector.z()});
    }
    std::vector<int> labels;
    resetClustering();
    cv::kmeans(points, std::min(count, static_cast<int>(samples.size())), labels,
               {cv::TermCriteria::COUNT | cv::TermCriteria::EPS, rounds, 0.5}, attempts,
               cv::KMEANS_PP_CENTERS);
    std::map<int, Cluster> clusters;
    for (std::size_t index = 0; index < samples.size(); ++index)
        clusters[labels[firstPoints[index]]].push_back(samples[index]);
    std::vector<QRgb> centres;
    centres.reserve(clusters.size());
    for (const auto &each : clusters)
        centres.push_back(centreOf(each.second).color);
    return centres;
}

} // namespace

bool isCutOut(const QImage &image, bool isPixelArt)
{
    const std::span<const QRgb> pixels = pixelsOf(image);
    return std::ranges::count_if(pixels, isTransparent) > (isPixelArt ? 0 : std::ssize(pixels) / 20);
}

ColorCounts countColors(const QImage &image)
{
    // Sorted first: a photo has so many colours that looking each one up is slower.
    std::vector<QRgb> sorted(pixelsOf(image).size());
    std::ranges::transform(pixelsOf(image), sorted.begin(), flattened);
    std::ranges::sort(sorted);
    ColorCounts counts;
    for (const QRgb pixel : sorted) {
        if (!isTransparent(pixel))
            ++counts.try_emplace(counts.end(), pixel)->second;
    }
    return counts;
}

std::vector<QRgb> mainColors(const ColorCounts &counts, int count)
{
    std::vector<QRgb> colors;
    if (std::cmp_greater(counts.size(), count)) {
        colors = clusterCentres(samplesOf(counts), count);
    } else {
        for (const auto &each : counts)
            colors.push_back(each.first);
    }
    std::ranges::sort(colors, {}, [](QRgb color) { return std::pair(brightness(color), color); });
    return colors;
}

std::vector<std::uint8_t> greysOf(const QImage &image)
{
    std::vector<std::uint8_t> greys;
    for (const QRgb pixel : pixelsOf(image)) {
        if (!isTransparent(pixel))
            greys.push_back(static_cast<std::uint8_t>(brightness(pixel)));
    }
    return greys;
}

int bestThreshold(std::span<const std::uint8_t> greys)
{
    constexpr int middle = 128;
    if (greys.empty() || std::ranges::min(greys) == std::ranges::max(greys))
        return middle;
    cv::Mat sides;
    const double lightestDark = cv::threshold(cv::_InputArray(greys.data(), static_cast<int>(greys.size())),
                                              sides, 0, 1, cv::THRESH_OTSU);
    // Any cut in the gap between the two sides is as good.
    int darkestLight = 255;
    for (const int grey : greys)
        darkestLight = grey > lightestDark ? std::min(darkestLight, grey) : darkestLight;
    return std::midpoint(static_cast<int>(lightestDark) + 1, darkestLight);
}

QImage withTones(QImage image, Tones tones)
{
    if (tones == Tones())
        return image;
    image.detach();
    const double gain = std::exp2(tones.contrast / 50.0);
    const double shift = 128 * (1 - gain) + 1.28 * tones.brightness;
    cv::Mat pixels = matOf(image);
    cv::Matx<double, 4, 5> change = cv::Matx<double, 4, 5>::eye();
    for (int channel = 0; channel < 3; ++channel) {
        change(channel, channel) = gain;
        change(channel, 4) = shift;
    }
    cv::transform(pixels, pixels, change);
    return image;
}

ColorIndices nearestColors(const QImage &image, const std::vector<QRgb> &colors)
{
    ColorIndices indices(image.size());
    std::ranges::transform(pixelsOf(image), indices.values().begin(), [&](QRgb pixel) {
        return static_cast<std::uint8_t>(isTransparent(pixel) ? 0 : nearest(pixel, colors) + 1);
    });
    return indices;
}

ColorIndices ditheredColors(const QImage &image, const std::vector<QRgb> &colors)
{
    ColorIndices indices(image.size());
    Grid<QVector3D> errors(image.size());
    forEachCell(indices.area(), [&](Cell cell) {
        const QRgb pixel = image.pixel(cell.point());
        if (isTransparent(pixel))
            return;
        const QRgb wanted = colorOf(vectorOf(pixel) + errors[cell]);
        const int index = nearest(wanted, colors);
        indices[cell] = static_cast<std::uint8_t>(index + 1);
        const QVector3D sixteenth = (vectorOf(wanted) - vectorOf(colors[index])) / 16;
        const auto pass = [&](int down, int right, float parts) {
            if (const Cell next{cell.row + down, cell.column + right}; errors.contains(next))
                errors[next] += sixteenth * parts;
        };
        pass(0, 1, 7);
        pass(1, -1, 3);
        pass(1, 0, 5);
        pass(1, 1, 1);
    });
    return indices;
}

} // namespace gridwright
