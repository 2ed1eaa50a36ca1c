#include "model/nonogram/imaging/colors.h"
#include "model/nonogram/imaging/strokes.h"
#include "model/nonogram/imaging/styles.h"
#include "model/nonogram/puzzle/look_alikes.h"

#include <cmath>
#include <ranges>

// Drawing a subject in a few pencils, on white paper. Clustering alone would spend the inks on shades of the
// largest area. So it only proposes colours, and each next ink is the proposal that brings the most of them
// much nearer, with a long way counting for far more than a large area: green eyes then beat a fourth brown.
// An ink is then made lighter or darker until it passes the editor's look-alike warning, but still stands for
// its own colour.

namespace gridwright {

namespace {

struct Pencil
{
    QVector3D standsFor;
    QColor color;
    float weight = 0; ///< Of a proposal: how many samples are nearest to it.
};

std::size_t nearestOf(const std::vector<Pencil> &pencils, QVector3D lab)
{
    return std::ranges::min_element(
               pencils, {}, [lab](const Pencil &each) { return (each.standsFor - lab).lengthSquared(); })
           - pencils.begin();
}

std::vector<Pencil> proposalsFor(const Samples &samples, int count)
{
    const ColorCounts counts = countFlatColors(samples);
    std::vector<Pencil> pencils;
    for (const QRgb color : mainColors(counts, count))
        pencils.push_back({labOf(color), color});
    for (const auto &[color, pixels] : counts)
        pencils[nearestOf(pencils, labOf(color))].weight += static_cast<float>(pixels);
    return pencils;
}

/// The nearest shade that is not confused with a pencil in use.
std::optional<QColor> distinctShade(const QColor &color, const std::vector<Pencil> &used, bool isForEveryEye)
{
    constexpr int steps = 24;
    for (int step = 0; step < 2 * steps; ++step) {
        const float share = 0.7F * static_cast<float>(step >> 1) / steps;
        const auto channel = [&](int value) {
            return qRound(std::lerp(static_cast<float>(value), step % 2 == 0 ? 0.0F : 255.0F, share));
        };
        const QColor shade(channel(color.red()), channel(color.green()), channel(color.blue()));
        if (std::ranges::all_of(used, [&](const Pencil &other) {
                const std::optional<Vision> vision = findConfusingVision(shade, other.color);
                return !vision || (!isForEveryEye && vision != Vision::Full);
            }))
            return shade;
    }
    return std::nullopt;
}

/// The paper comes first.
std::vector<Pencil> pencilsFor(const Samples &samples, int inkCount, const QList<QColor> &pinned)
{
    constexpr float leastNews = 13;
    constexpr float farEnough = 60;
    constexpr int mostForEveryEye = 10; // There are no more greys that can be told apart.
    std::vector<Pencil> proposals = proposalsFor(samples, 12 + 2 * inkCount);
    std::vector<Pencil> pencils{{labOf(qRgb(255, 255, 255)), Qt::white}};
    // A scene has no white to spare, so the paper stands for its lightest large part.
    if (!samples.hasBackground) {
        float lighter = 0;
        for (const Pencil &each : std::views::reverse(proposals)) {
            pencils.front().standsFor = each.standsFor;
            lighter += each.weight;
            if (lighter > 0.08F * static_cast<float>(samples.inside.values().size()))
                break;
        }
    }
    for (const QColor &color : pinned.first(std::min<qsizetype>(pinned.size(), inkCount)))
        pencils.push_back({labOf(color.rgb()), color});
    const auto errorOf = [&](const Pencil &each) {
        return pencils[nearestOf(pencils, each.standsFor)].standsFor.distanceToPoint(each.standsFor);
    };
    while (std::ssize(pencils) <= inkCount) {
        std::erase_if(proposals, [&](const Pencil &each) { return errorOf(each) < leastNews; });
        const auto best = std::ranges::max_element(proposals, {}, [&](const Pencil &candidate) {
            float gain = 0;
            for (const Pencil &each : proposals) {
                const float before = std::min(errorOf(each), farEnough);
                const float after = std::min(before, each.standsFor.distanceToPoint(candidate.standsFor));
                gain += each.weight * std::pow(before * before - after * after, 2.0F);
            }
            return gain;
        });
        if (best == proposals.end())
            break;
        if (const std::optional<QColor> shade =
                distinctShade(best->color, pencils, inkCount <= mostForEveryEye))
            pencils.push_back({best->standsFor, *shade});
        proposals.erase(best);
    }
    return pencils;
}

} // namespace

ImportedPicture drawnInColor(const Samples &samples, int inkCount, const QList<QColor> &pinned)
{
    const std::vector<Pencil> pencils = pencilsFor(samples, inkCount, pinned);
    if (pencils.size() == 1)
        return drawnInOneInk(samples, ImageStyle::Outline);
    const Picture inks =
        mapped([&](QVector3D lab,
                   float inside) { return static_cast<Ink>(inside > 0 ? nearestOf(pencils, lab) : 0); },
               samples.labs, samples.inside);
    InkCoverage shares;
    std::vector<float> thinnest;
    for (Ink ink = 0; const Pencil &pencil : pencils) {
        shares.push_back(
            squareMeans(mapped([ink](Ink each) { return each == ink ? 1.0F : 0.0F; }, inks), samples.side));
        // Dark lines carry a drawing, and a light one is often only the blend along an edge.
        thinnest.push_back(!samples.hasBackground ? 0.8F : pencil.standsFor.x() < 40 ? 0.4F : 0.65F);
        ++ink;
    }
    Picture picture = cellsOf(shares, thinnest);
    if (samples.hasBackground) {
        // A white part needs an edge, in the ink that is most like it.
        const std::vector<Pencil> inksAlone(pencils.begin() + 1, pencils.end());
        const auto palest = static_cast<Ink>(1 + nearestOf(inksAlone, pencils.front().standsFor));
        for (const Cell cell : outlineOf(subjectCells(samples.inside, samples.side))) {
            const auto most = std::ranges::max_element(shares.begin() + 1, shares.end(), {},
                                                       [cell](const Field &share) { return share[cell]; });
            if (picture[cell] == backgroundInk)
                picture[cell] = (*most)[cell] > 0.2F ? static_cast<Ink>(most - shares.begin()) : palest;
        }
    }
    ImportedPicture result = finalizedPicture(std::move(picture), shares, samples.isMirrored);
    QList<QColor> used;
    std::vector<Ink> renumbered(pencils.size(), backgroundInk);
    for (Ink ink = 1; ink < std::ssize(pencils); ++ink) {
        if (ink <= pinned.size() || std::ranges::count(result.picture.values(), ink) > 0) {
            used << pencils[ink].color;
            renumbered[ink] = static_cast<Ink>(used.size());
        }
    }
    result.picture = mapped([&](Ink ink) { return renumbered[ink]; }, result.picture);
    if (!used.isEmpty())
        result.palette.inks = used;
    return result;
}

} // namespace gridwright
