#include "model/nonogram/pages/digits.h"

#include <QFile>
#include <QtEndian>

#include <numeric>
#include <opencv2/imgproc.hpp>

namespace gridwright::pages {

namespace {

constexpr int glyphSide = 20;
constexpr int glyphMargin = 2;
constexpr int directions = 8;
constexpr int zones = 5;

const DigitNetwork &trainedNetwork()
{
    static const auto network = [] {
        QFile file(":/pages/digits.weights");
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (bytes.size() != sizeof(DigitNetwork))
            qFatal("The weights for reading digits are missing from this build.");
        auto loaded = std::make_unique<DigitNetwork>();
        qFromLittleEndian<float>(bytes.constData(), sizeof(DigitNetwork) / sizeof(float), loaded.get());
        return loaded;
    }();
    return *network;
}

/// Narrow glyphs stay narrower, though less so: a condensed font must look like a wide one, and 1 unlike 8.
cv::Mat1f normalised(const cv::Mat &ink)
{
    const double aspect = std::min(1.0, static_cast<double>(ink.cols) / ink.rows);
    const int width = std::max(2, cvRound(glyphSide * std::pow(aspect, 0.6)));
    cv::Mat small;
    cv::resize(ink, small, {width, glyphSide}, 0, 0,
               ink.rows > glyphSide * 3 / 2 ? cv::INTER_AREA : cv::INTER_LINEAR);
    constexpr int side = glyphSide + 2 * glyphMargin;
    cv::Mat1f canvas(side, side, 0.0F);
    small.convertTo(canvas(cv::Rect((side - width) / 2, glyphMargin, width, glyphSide)), CV_32F);
    return canvas;
}

/// The two places of `count` that a position lies between, each with its share.
std::array<std::pair<int, float>, 2> sharedOut(float position, int count, bool wraps)
{
    const int lower = cvFloor(position);
    const float share = position - static_cast<float>(lower);
    const auto place = [&](int index) { return wraps ? index % count : std::clamp(index, 0, count - 1); };
    return {{{place(lower), 1 - share}, {place(lower + 1), share}}};
}

template <typename Inputs, typename Weights>
auto weighted(const Inputs &inputs, const Weights &weights)
{
    auto sums = weights.back();
    for (std::size_t input = 0; input < inputs.size(); ++input) {
        for (std::size_t unit = 0; unit < sums.size(); ++unit)
            sums[unit] += inputs[input] * weights[input][unit];
    }
    return sums;
}

} // namespace

GlyphFeatures featuresOf(const cv::Mat &ink)
{
    const cv::Mat1f glyph = normalised(ink);
    const auto zoneOf = [](int pixel) {
        return sharedOut((static_cast<float>(pixel - glyphMargin) + 0.5F) * zones / glyphSide - 0.5F, zones,
                         false);
    };
    GlyphFeatures features{};
    float total = 1e-3F;
    for (int y = 1; y < glyph.rows - 1; ++y) {
        for (int x = 1; x < glyph.cols - 1; ++x) {
            const float falling = glyph(y + 1, x + 1) - glyph(y - 1, x - 1);
            const float rising = glyph(y - 1, x + 1) - glyph(y + 1, x - 1);
            const float dx = falling + rising + 2 * (glyph(y, x + 1) - glyph(y, x - 1));
            const float dy = falling - rising + 2 * (glyph(y + 1, x) - glyph(y - 1, x));
            const float strength = std::sqrt(dx * dx + dy * dy);
            if (strength == 0)
                continue;
            total += strength;
            for (const auto &[way, wayShare] :
                 sharedOut(cv::fastAtan2(dy, dx) * directions / 360, directions, true)) {
                for (const auto &[row, rowShare] : zoneOf(y)) {
                    for (const auto &[column, columnShare] : zoneOf(x))
                        features[(row * zones + column) * directions + way] +=
                            strength * wayShare * rowShare * columnShare;
                }
            }
        }
    }
    constexpr float typicalLength = 6; // Keeps the inputs of the network near 1.
    for (float &feature : features)
        feature = typicalLength * std::sqrt(feature / total);
    features.back() = 2 * std::min(2.0F, static_cast<float>(ink.cols) / static_cast<float>(ink.rows));
    return features;
}

DigitNetwork::Hidden DigitNetwork::hiddenOf(const GlyphFeatures &features) const
{
    Hidden hidden = weighted(features, first);
    for (float &unit : hidden)
        unit = std::max(unit, 0.0F);
    return hidden;
}

DigitNetwork::Chances DigitNetwork::chancesOf(const Hidden &hidden) const
{
    Chances chances = weighted(hidden, second);
    const float highest = std::ranges::max(chances);
    for (float &chance : chances)
        chance = std::exp(chance - highest);
    const float total = std::accumulate(chances.begin(), chances.end(), 0.0F);
    for (float &chance : chances)
        chance /= total;
    return chances;
}

std::array<float, glyphClasses> glyphCosts(const cv::Mat &ink)
{
    const DigitNetwork &network = trainedNetwork();
    auto costs = network.chancesOf(network.hiddenOf(featuresOf(ink)));
    for (float &cost : costs)
        cost = -std::log(cost + 1e-12F);
    return costs;
}

} // namespace gridwright::pages
