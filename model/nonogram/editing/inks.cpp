#include "model/nonogram/editing/inks.h"

#include "model/base/limits.h"
#include "model/nonogram/puzzle/look_alikes.h"

#include <algorithm>

namespace gridwright {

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

QColor suggestedInk(const Palette &palette)
{
    QList<QColor> candidates;
    for (const QRgb rgb : {0xd9412b, 0xf2c233, 0x1f4fa8, 0x55b36b, 0x7a4a22, 0x8fd0f0, 0x8a3fa8, 0xf29bb5})
        candidates.append(QColor::fromRgb(rgb));
    const auto clearance = [&palette](const QColor &color) {
        double least = perceivedDistance(color, palette.background, Sight::Full);
        for (const QColor &ink : palette.inks)
            least = std::min(least, perceivedDistance(color, ink, Sight::Full));
        return least;
    };
    constexpr double clearEnough = 30;
    const auto first =
        std::ranges::find_if(candidates, [&](const QColor &color) { return clearance(color) > clearEnough; });
    if (first != candidates.end())
        return *first;
    for (int hue = 0; hue < 360; hue += 20) {
        for (const int lightness : {70, 130, 190})
            candidates.append(QColor::fromHsl(hue, 170, lightness).toRgb());
    }
    return *std::ranges::max_element(candidates, {}, clearance);
}

InkedPicture adaptedTo(const Palette &target, const InkedPicture &pasted)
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
                return perceivedDistance(color, other, Sight::Full);
            };
            if (distance(*std::ranges::min_element(inks, {}, distance)) > 0 && inks.size() < limits::inks)
                inks.append(color);
            // The same place wins a tie, so that two inks of one colour stay apart.
            const bool samePlace = ink <= inks.size() && inks[ink - 1].rgb() == color.rgb();
            const auto nearest = std::ranges::min_element(inks, {}, distance);
            newInks[ink] = samePlace ? ink : static_cast<Ink>(nearest - inks.begin() + 1);
        }
        ink = newInks[ink];
    }
    return result;
}

} // namespace gridwright
