// No distance tells two inks from two shades of one in every photo. But the rows hold as much of each ink as
// the columns do, and of a mere shade they do not. So the colours are merged, the nearest first, and each
// stage at which the totals agree is proposed.

#include "model/nonogram/pages/clue_colors.h"

#include "model/base/limits.h"
#include "model/nonogram/imaging/colors.h"
#include "model/nonogram/puzzle/look_alikes.h"

namespace gridwright::pages {

namespace {

// Distances in CIELAB, with the lightness halved, since light and shade change it.
constexpr float sameInk = 7;
constexpr float leastHueOfInks = 18;   ///< Apps grey out the clues that are done, which makes no ink.
constexpr double mostImbalance = 0.12; ///< Of the cells in the rows.
constexpr std::size_t mostColorings = 3;

QVector3D placeOf(QRgb color)
{
    return labOf(color) * QVector3D(0.5F, 1, 1);
}

struct Tint
{
    QVector3D place;
    QRgb color = 0;
};

/// A thin stroke covers no pixel whole, so all that it shows of its ink is which way that lies from the
/// ground.
QRgb fullStrength(QRgb color, QRgb ground)
{
    const QVector3D way = vectorOf(color) - vectorOf(ground);
    const auto room = static_cast<float>(std::max(brightness(ground), 255 - brightness(ground)));
    const float longest = std::max({std::abs(way.x()), std::abs(way.y()), std::abs(way.z()), 1.0F});
    return colorOf(vectorOf(ground) + way * 0.8F * room / longest);
}

struct Shade
{
    QVector3D place;
    std::vector<Tint> colors;

    void absorb(const Shade &other)
    {
        colors.insert(colors.end(), other.colors.begin(), other.colors.end());
        place += (other.place - place) * static_cast<float>(other.colors.size())
                 / static_cast<float>(colors.size());
    }

    QRgb typical() const
    {
        return std::ranges::min(colors, {},
                                [this](const Tint &tint) { return tint.place.distanceToPoint(place); })
            .color;
    }
};

std::size_t nearestShade(const std::vector<Shade> &shades, QVector3D place)
{
    return std::ranges::min_element(
               shades, {}, [place](const Shade &shade) { return shade.place.distanceToPoint(place); })
           - shades.begin();
}

/// Gives how far apart they were.
float mergeNearest(std::vector<Shade> &shades)
{
    std::tuple nearest(std::numeric_limits<float>::infinity(), std::size_t{0}, std::size_t{0});
    for (std::size_t second = 1; second < shades.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first)
            nearest =
                std::min(nearest, {shades[first].place.distanceToPoint(shades[second].place), first, second});
    }
    const auto [distance, first, second] = nearest;
    shades[first].absorb(shades[second]);
    shades.erase(shades.begin() + static_cast<std::ptrdiff_t>(second));
    return distance;
}

bool differInHue(const std::vector<Shade> &shades)
{
    return std::ranges::any_of(shades, [&](const Shade &shade) {
        return ((shade.place - shades.front().place) * QVector3D(0, 1, 1)).length() > leastHueOfInks;
    });
}

void addColorings(const PuzzleGuesses &guesses, const std::function<Tint(cv::Rect)> &measure, bool needsHues,
                  std::vector<Coloring> &colorings)
{
    std::map<std::array<int, 4>, Tint> known; // Most guesses of a line have the same boxes.
    const auto tintOf = [&](cv::Rect box) {
        const auto [entry, isNew] = known.try_emplace({box.x, box.y, box.width, box.height});
        return isNew ? entry->second = measure(box) : entry->second;
    };
    std::vector<Shade> shades;
    int total = 0;
    for (const auto &[line, ways] : guesses.lines) {
        total += line.axis == Axis::Row ? totalOf(ways.front().clue) : 0;
        for (const cv::Rect box : ways.front().boxes) {
            const Shade own{tintOf(box).place, {tintOf(box)}};
            if (const std::size_t near = nearestShade(shades, own.place);
                near < shades.size() && shades[near].place.distanceToPoint(own.place) < sameInk)
                shades[near].absorb(own);
            else
                shades.push_back(own);
        }
    }
    for (const std::size_t most = colorings.size() + mostColorings;
         shades.size() > 1 && colorings.size() < most;) {
        const std::vector<Shade> stage = shades;
        const bool isFewEnough = std::ssize(stage) <= limits::inks;
        if (mergeNearest(shades) < sameInk || !isFewEnough || (needsHues && !differInHue(stage)))
            continue;
        std::vector<std::array<bool, 2>> isOnAxis(stage.size());
        Coloring coloring{withInks(guesses, [&](cv::Rect box) {
            return static_cast<Ink>(1 + nearestShade(stage, tintOf(box).place));
        })};
        for (const auto &[line, ways] : coloring.guesses.lines) {
            for (const Run run : ways.front().clue)
                isOnAxis[run.ink - 1].at(static_cast<int>(line.axis)) = true;
        }
        if (coloring.guesses.imbalance() > mostImbalance * total
            || std::ranges::count(isOnAxis, std::array{true, true}) < std::ssize(stage))
            continue;
        for (const Shade &shade : stage)
            coloring.inks << QColor(shade.typical());
        colorings.push_back(std::move(coloring));
    }
}

} // namespace

std::vector<Coloring> coloringsOf(const Writing &writing, const PuzzleGuesses &guesses)
{
    const FlatPage &page = writing.page();
    const auto groundOf = [&](cv::Rect box) {
        const cv::Point middle = (box.tl() + box.br()) / 2;
        return page.groundOf({middle.y / page.cellSide, middle.x / page.cellSide});
    };
    std::vector<Coloring> colorings;
    const auto tint = [](QRgb color) { return Tint{placeOf(color), color}; };
    addColorings(guesses, [&](cv::Rect box) { return tint(groundOf(box)); }, false, colorings);
    if (!colorings.empty())
        return colorings;
    addColorings(guesses, [&](cv::Rect box) { return tint(writing.strokeColor(box)); }, true, colorings);
    const auto hueOf = [&](cv::Rect box) {
        const cv::Scalar mean = cv::mean(page.colors(box));
        return Tint{
            placeOf(fullStrength(qRgb(cvRound(mean[2]), cvRound(mean[1]), cvRound(mean[0])), groundOf(box))),
            writing.strokeColor(box)};
    };
    addColorings(guesses, hueOf, true, colorings);
    std::ranges::stable_sort(colorings, std::greater(),
                             [](const Coloring &each) { return each.inks.size(); });
    return colorings;
}

} // namespace gridwright::pages
