#include "model/nonogram/editing/inks.h"

#include "model/base/limits.h"
#include "model/nonogram/puzzle/ink_names.h"
#include "model/nonogram/puzzle/look_alikes.h"

#include <algorithm>

namespace gridwright {

namespace {

struct InkCandidate
{
    QColor color;
    int safeVisions = 0;  ///< How many of Vision, in its order, tell it from every colour in use.
    double clearance = 0; ///< From the nearest colour in use.
};

InkCandidate rated(const QColor &color, const Palette &palette)
{
    InkCandidate candidate{color, static_cast<int>(Vision::Greyscale) + 1,
                           std::numeric_limits<double>::max()};
    for (int ink = 0; ink <= palette.inkCount(); ++ink) {
        const QColor used = palette.color(static_cast<Ink>(ink));
        if (const std::optional<Vision> vision = findConfusingVision(color, used))
            candidate.safeVisions = std::min(candidate.safeVisions, static_cast<int>(*vision));
        candidate.clearance = std::min(candidate.clearance, perceivedDistance(color, used, Vision::Full));
    }
    return candidate;
}

/// Pleasant colours first, then a sweep that is fine enough to find the gaps in a crowded palette.
QList<InkCandidate> inkCandidates(const Palette &palette)
{
    QList<InkCandidate> sweep;
    for (int hue = 0; hue < 360; hue += 20) {
        for (int lightness = 30; lightness <= 230; lightness += 10) {
            for (const int saturation : {90, 170})
                sweep.append(rated(QColor(QColor::fromHsl(hue, saturation, lightness).rgb()), palette));
        }
    }
    std::ranges::stable_sort(sweep, std::greater(), &InkCandidate::clearance);

    constexpr double clearEnough = 30;
    QList<InkCandidate> pleasant;
    for (const QRgb rgb : {0xd9412b, 0xf2c233, 0x1f4fa8, 0x55b36b, 0x7a4a22, 0x8fd0f0, 0x8a3fa8, 0xf29bb5,
                           0xee8a2b, 0x1d6b3c, 0x1f9aa0, 0x8c8c8c, 0x000000, 0xffffff}) {
        if (const InkCandidate candidate = rated(QColor(rgb), palette); candidate.clearance > clearEnough)
            pleasant.append(candidate);
    }
    return pleasant + sweep;
}

} // namespace

Picture withInkMerged(Picture picture, Ink from, Ink into)
{
    for (Ink &ink : picture.values()) {
        if (ink == from)
            ink = into;
        if (ink > from)
            --ink;
    }
    return picture;
}

Palette withoutInk(Palette palette, Ink ink)
{
    palette.inks.removeAt(ink - 1);
    const QMap<Ink, QString> names = std::exchange(palette.names, {});
    for (const auto &[named, name] : names.asKeyValueRange()) {
        if (named != ink)
            palette.names.insert(named > ink ? named - 1 : named, name);
    }
    return palette;
}

Picture inverted(Picture picture, Ink ink)
{
    for (Ink &value : picture.values()) {
        if (value == ink || value == backgroundInk)
            value = ink - value;
    }
    return picture;
}

QList<QColor> suggestedInks(const Palette &palette)
{
    constexpr int most = 12;
    constexpr double minVariety = 22;
    const QList<InkCandidate> candidates = inkCandidates(palette);
    const int safest = std::ranges::max(candidates, {}, &InkCandidate::safeVisions).safeVisions;
    QList<QColor> colors;
    for (const InkCandidate &candidate : candidates) {
        const auto isSimilar = [&](const QColor &other) {
            return perceivedDistance(candidate.color, other, Vision::Full) < minVariety;
        };
        if (colors.size() < most && candidate.safeVisions == safest
            && std::ranges::none_of(colors, isSimilar))
            colors.append(candidate.color);
    }
    return colors;
}

InkedPicture mappedToPalette(const Palette &target, const InkedPicture &pasted)
{
    InkedPicture result{pasted.picture, target};
    if (target.inkCount() == 1 && pasted.palette.inkCount() == 1)
        return result;
    QList<QColor> &inks = result.palette.inks;
    std::array<Ink, limits::inks + 1> newInks{};
    for (Ink &ink : result.picture.values()) {
        if (ink != backgroundInk && newInks[ink] == backgroundInk) {
            const QColor color = pasted.palette.color(ink);
            const auto distance = [&](const QColor &other) {
                return perceivedDistance(color, other, Vision::Full);
            };
            if (distance(*std::ranges::min_element(inks, {}, distance)) > 0 && inks.size() < limits::inks)
                inks.append(color);
            // The same place wins a tie, so that two inks of one colour stay apart.
            const bool samePlace = ink <= inks.size() && inks[ink - 1].rgb() == color.rgb();
            const auto nearest = std::ranges::min_element(inks, {}, distance);
            newInks[ink] = samePlace ? ink : static_cast<Ink>(nearest - inks.begin() + 1);
            if (inks[newInks[ink] - 1].rgb() == color.rgb() && !result.palette.names.contains(newInks[ink]))
                nameInk(result.palette, newInks[ink], pasted.palette.names.value(ink));
        }
        ink = newInks[ink];
    }
    return result;
}

} // namespace gridwright
