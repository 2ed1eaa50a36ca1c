#include "model/nonogram/imaging/colors.h"

#include <QVector3D>

#include <algorithm>
#include <numeric>

namespace gridwright {

namespace {

struct Sample
{
    QRgb color = 0;
    int weight = 0;
};
using Cluster = std::vector<Sample>;

QVector3D vectorOf(QRgb color)
{
    return {static_cast<float>(qRed(color)), static_cast<float>(qGreen(color)),
            static_cast<float>(qBlue(color))};
}

QRgb colorOf(QVector3D vector)
{
    const auto channel = [&](int index) { return std::clamp(qRound(vector[index]), 0, 255); };
    return qRgb(channel(0), channel(1), channel(2));
}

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

/// Lloyd's rounds: each centre moves to the middle of the samples nearest to it.
void settle(std::vector<QRgb> &centres, const Cluster &samples, int rounds)
{
    for (int round = 0; round < rounds; ++round) {
        std::vector<Cluster> clusters(centres.size());
        for (const Sample &sample : samples)
            clusters[nearest(sample.color, centres)].push_back(sample);
        std::vector<QRgb> moved;
        for (const Cluster &cluster : clusters) {
            if (!cluster.empty())
                moved.push_back(centreOf(cluster).color);
        }
        if (std::exchange(centres, moved) == moved)
            return;
    }
}

std::vector<QRgb> clusterCentres(const Cluster &samples, int count)
{
    constexpr int roundsPerSeed = 2;
    constexpr int finalRounds = 10;
    std::vector<QRgb> centres{centreOf(samples).color};
    for (int seeds = 1; seeds < count; ++seeds) {
        const auto error = [&](const Sample &sample) {
            return qint64{sample.weight}
                   * colorDistance(sample.color, centres[nearest(sample.color, centres)]);
        };
        centres.push_back(std::ranges::max(samples, {}, error).color);
        settle(centres, samples, roundsPerSeed);
    }
    settle(centres, samples, finalRounds);
    return centres;
}

} // namespace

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

int bestThreshold(const ColorCounts &counts)
{
    // Otsu's method: the cut with the largest variance between the two sides.
    std::array<double, 256> histogram{};
    double total = 0;
    double totalSum = 0;
    for (const auto &[color, count] : counts) {
        histogram[brightness(color)] += count;
        total += count;
        totalSum += static_cast<double>(count) * brightness(color);
    }
    int first = 128;
    int last = 128;
    double best = 0;
    double dark = 0;
    double darkSum = 0;
    for (int cut = 1; cut < 256; ++cut) {
        dark += histogram[cut - 1];
        darkSum += histogram[cut - 1] * (cut - 1);
        if (dark == 0 || dark == total)
            continue;
        const double gap = (totalSum - darkSum) / (total - dark) - darkSum / dark;
        const double variance = dark * (total - dark) * gap * gap;
        if (variance > best) {
            best = variance;
            first = cut;
        }
        if (variance == best)
            last = cut;
    }
    return std::midpoint(first, last);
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
