#include "model/nonogram/hints/difficulty_map.h"

#include <algorithm>

namespace gridwright {

namespace {

constexpr std::size_t mostBottlenecks = 10;
// Near the end few lines are left, so having one choice means nothing.
constexpr float latestBottleneck = 0.9F;

struct Bottleneck
{
    Cell cell;
    int foundBefore = 0;
    int opens = 0; ///< The cells found from here to the next bottleneck.
};

std::vector<Cell> mostImportant(std::vector<Bottleneck> bottlenecks)
{
    std::ranges::stable_sort(bottlenecks, std::greater(), &Bottleneck::opens);
    bottlenecks.resize(std::min(bottlenecks.size(), mostBottlenecks));
    std::ranges::sort(bottlenecks, {}, &Bottleneck::foundBefore);
    std::vector<Cell> cells(bottlenecks.size());
    std::ranges::transform(bottlenecks, cells.begin(), &Bottleneck::cell);
    return cells;
}

} // namespace

DifficultyMap difficultyMapOf(const Clues &clues, const Stop &stop, const Progress &progress)
{
    const Walkthrough walkthrough = walkThrough(clues, stop, progress);
    DifficultyMap map{.cells = decltype(map.cells)(clues.size()), .ending = walkthrough.ending};
    const auto cellCount = static_cast<float>(map.cells.values().size());

    std::vector<Bottleneck> bottlenecks;
    int found = 0;
    bool wasNarrow = false;
    for (const Step &step : walkthrough.steps) {
        const DifficultyMap::Entry entry{static_cast<float>(found) / cellCount, step.reasoning()};
        // One choice that leads straight to the next is a single passage, and is marked where it begins.
        const bool narrow = step.choices <= 1 && entry.lateness <= latestBottleneck;
        if (entry.reasoning == Reasoning::Lookahead || (narrow && !wasNarrow))
            bottlenecks.push_back({step.findings().front().cell, found});
        wasNarrow = narrow;

        for (const Finding &finding : step.findings())
            map.cells[finding.cell] = entry;
        const int count = static_cast<int>(step.findings().size());
        found += count;
        if (!bottlenecks.empty())
            bottlenecks.back().opens += count;
    }
    map.bottlenecks = mostImportant(std::move(bottlenecks));
    return map;
}

} // namespace gridwright
