#include "model/nonogram/imaging/patches.h"
#include "model/nonogram/imaging/strokes.h"
#include "model/nonogram/imaging/styles.h"
#include "model/nonogram/puzzle/look_alikes.h"

#include <opencv2/imgproc.hpp>

// Drawing in one ink. A drawing on a background is inked patch by patch (patches.h). A photo has no patches,
// so there each sample's lightness is pushed away from the mean of its surroundings before it is cut into
// dark and light. A mark then crosses the cut that its surroundings do not, and the darker side of an edge
// becomes a line. The styles differ in where the cut lies and how hard the push is.

namespace gridwright {

namespace {

bool isInkedByPatches(const Samples &samples)
{
    return samples.isDrawing && samples.hasBackground;
}

int thresholdFor(const Samples &samples, ImageStyle style)
{
    // In the solid style only what is nearly white stays paper. In an outline a middle tone is inked if the
    // rest is lighter.
    constexpr int darkGrey = 118;
    constexpr int middleGrey = 165;
    constexpr int nearWhite = 200;
    const int best = bestThreshold(samples.plainGreys);
    if (!isInkedByPatches(samples))
        return best;
    return style == ImageStyle::Solid ? nearWhite : std::clamp(best, darkGrey, middleGrey);
}

/// The connected pieces of `inked` that hold something of `cores`.
Field piecesWithCores(const Field &inked, const Field &cores)
{
    Grid<int> pieces(inked.size());
    std::vector<float> kept(cv::connectedComponents(matOf(inked) > 0, matOf(pieces)));
    forEachCell(pieces.area(),
                [&](Cell cell) { kept[pieces[cell]] = std::max(kept[pieces[cell]], cores[cell]); });
    return mapped([&](int piece) { return kept[piece]; }, pieces);
}

Field inkedSamples(const Samples &samples, ImageStyle style, int threshold)
{
    const float cut = threshold > 255 ? 101 : labOf(qRgb(threshold, threshold, threshold)).x();
    if (style == ImageStyle::Silhouette && samples.hasBackground)
        return samples.inside;
    if (style != ImageStyle::Lines && isInkedByPatches(samples))
        return inkedPatches(samples, cut);
    const Field lightness = mapped([](QVector3D lab) { return lab.x(); }, samples.labs);
    const auto pushed = [&](float cells, const auto &isInked) {
        const Field around =
            blurred(lightness, samples.inside, std::max(1, qRound(cells * static_cast<float>(samples.side))));
        return mapped(
            [&](float own, float mean, float inside) { return isInked(own, own - mean) ? inside : 0; },
            lightness, around, samples.inside);
    };
    // Stripes and shadows that get no darker than the cut are texture.
    const auto darkMarks = [&](float cells, float limit) {
        constexpr float push = 1.5F;
        constexpr float clearly = 30;
        const auto below = [&](float level) {
            return pushed(cells, [=](float own, float lead) { return own + push * lead < level; });
        };
        return piecesWithCores(below(limit), below(limit - clearly));
    };
    switch (style) {
    case ImageStyle::Outline:
        return darkMarks(2.5F, cut - 8);
    case ImageStyle::Solid:
        return darkMarks(4, cut);
    case ImageStyle::Lines:
        return pushed(0.75F, [](float, float lead) { return lead < -3.5F; });
    default:
        return pushed(1, [&](float own, float) { return own < cut; });
    }
}

} // namespace

ImportedPicture drawnInOneInk(const Samples &samples, ImageStyle style, std::optional<int> threshold)
{
    threshold = threshold ? threshold : thresholdFor(samples, style);
    const std::vector<float> thinnest{0.55F, 0.4F};
    InkCoverage shares = inkCoverageOf(inkedSamples(samples, style, *threshold), samples.side);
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
    ImportedPicture drawn = finalizedPicture(std::move(picture), shares, samples.isMirrored);
    drawn.threshold = threshold;
    return drawn;
}

} // namespace gridwright
