#include "model/nonogram/imaging/colors.h"
#include "model/nonogram/imaging/strokes.h"
#include "model/nonogram/imaging/styles.h"

// Drawing a subject in one ink. One cut between dark and light loses whatever lies on one side of it: black
// eyes in a brown face, or a grey line on white. So each sample's lightness is first pushed away from the
// mean of its surroundings. A mark then crosses the cut that its surroundings do not, and the darker side of
// an edge becomes a line. The styles differ in where the cut lies and how hard the push is.

namespace gridwright {

namespace {

struct Split
{
    float cut = 50;
    float darkShare = 0;
    float gap = 0; ///< Between the means of the two sides.
};

/// Of the subject's lightness below `limit`.
Split splitOf(const Field &lightness, const Field &inside, float limit = 101)
{
    constexpr float greysPerStep = 2.55F;
    std::array<int, 256> histogram{};
    int all = 0;
    forEachCell(inside.area(), [&](Cell cell) {
        all += inside[cell] > 0 ? 1 : 0;
        if (inside[cell] > 0 && lightness[cell] < limit)
            ++histogram.at(std::clamp(static_cast<int>(greysPerStep * lightness[cell]), 0, 255));
    });
    ColorCounts counts;
    for (int grey = 0; const int count : histogram) {
        counts[qRgb(grey, grey, grey)] = count;
        ++grey;
    }
    const int cut = bestThreshold(counts);
    std::array<float, 2> weights{};
    std::array<float, 2> sums{};
    for (int grey = 0; const int count : histogram) {
        weights.at(grey >= cut) += static_cast<float>(count);
        sums.at(grey >= cut) += static_cast<float>(count * grey);
        ++grey;
    }
    const float gap = weights[0] * weights[1] > 0 ? sums[1] / weights[1] - sums[0] / weights[0] : 0;
    // A subject of one colour has only noise to split.
    constexpr float leastGap = 8;
    constexpr float middle = 60;
    if (gap < leastGap * greysPerStep)
        return {middle, sums[0] + sums[1] < middle * greysPerStep * (weights[0] + weights[1]) ? 1.0F : 0.0F};
    return {static_cast<float>(cut) / greysPerStep, weights[0] / static_cast<float>(std::max(all, 1)),
            gap / greysPerStep};
}

Field inkedSamples(const Samples &samples, ImageStyle style)
{
    if (style == ImageStyle::Silhouette && samples.hasBackground)
        return samples.inside;
    Field lightness = mapped([](QVector3D lab) { return lab.x(); }, samples.labs);
    if (!samples.hasBackground)
        lightness = blurred(lightness, samples.inside, samples.side / 8);
    const Split all = splitOf(lightness, samples.inside);
    const Split dark = splitOf(lightness, samples.inside, all.cut);
    const auto pushed = [&](float cells, float push, const auto &isInked) {
        const Field around =
            blurred(lightness, samples.inside, std::max(1, qRound(cells * static_cast<float>(samples.side))));
        return mapped([&](float own, float mean,
                          float inside) { return isInked(own, push * (own - mean)) ? inside : 0; },
                      lightness, around, samples.inside);
    };
    const auto below = [](float cut) { return [cut](float own, float push) { return own + push < cut; }; };
    const bool hasDarkerMarks = dark.gap > 14 && dark.darkShare > 0.004F;
    switch (style) {
    case ImageStyle::Outline:
        if (!samples.hasBackground)
            return pushed(2.5F, 1.5F, below(all.cut));
        return pushed(1, 2, below(all.darkShare > 0.5F && hasDarkerMarks ? dark.cut : all.cut));
    case ImageStyle::Solid: {
        if (!samples.hasBackground)
            return pushed(4, 5, below(all.cut));
        // Where the dark parts are only marks, the rest is inked and they are left open.
        const bool isReversed = all.darkShare < 0.35F;
        const float low = isReversed ? all.cut : hasDarkerMarks && dark.darkShare < 0.15F ? dark.cut : -1000;
        const float high = isReversed ? 93 : all.cut;
        return pushed(1, isReversed ? 0 : 1,
                      [=](float own, float push) { return own + push < high && own > low; });
    }
    case ImageStyle::Lines:
        return pushed(0.75F, 1, [&](float, float push) { return push < -3.5F; });
    default:
        return pushed(1, 0, below(all.cut));
    }
}

} // namespace

ImportedPicture drawnInOneInk(const Samples &samples, ImageStyle style)
{
    const std::vector<float> thinnest{0.55F, 0.4F};
    Shares shares = sharesOf(inkedSamples(samples, style), samples.side);
    Picture picture = cellsOf(shares, thinnest);
    if (samples.hasBackground) {
        const Mask subject = subjectCells(samples.inside, samples.side);
        picture = mapped([](Ink ink, std::uint8_t inside) { return inside ? ink : backgroundInk; }, picture,
                         subject);
        for (const Cell cell : outlineOf(subject)) {
            picture[cell] = 1;
            shares[0][cell] = 0;
            shares[1][cell] = 1;
        }
    }
    return finished(std::move(picture), shares, samples.isMirrored);
}

} // namespace gridwright
