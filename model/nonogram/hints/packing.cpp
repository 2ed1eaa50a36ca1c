#include "model/nonogram/hints/packing.h"

#include <algorithm>

namespace gridwright {

namespace {

/// The earliest start of each run. A start only ever moves right, and only when it has to: past a cell
/// that the run cannot cover, or to cover a filled cell that the next run has left behind.
std::optional<std::vector<int>> earliestStarts(const Clue &clue, std::span<const InkSet> cells)
{
    const int length = static_cast<int>(cells.size());
    const int runCount = static_cast<int>(clue.size());
    std::vector<int> starts(runCount);
    for (int run = 0; run <= runCount;) {
        const int previousEnd = run == 0 ? 0 : starts[run - 1] + clue[run - 1].length;
        int start = length;
        if (run < runCount) {
            const bool needsGap = run > 0 && clue[run - 1].ink == clue[run].ink;
            start = std::max(starts[run], previousEnd + needsGap);
            for (int position = start; position < start + clue[run].length; ++position) {
                if (position >= length)
                    return std::nullopt;
                if (!cells[position].contains(clue[run].ink))
                    start = position + 1;
            }
            starts[run] = start;
        }

        int uncovered = start - 1;
        while (uncovered >= previousEnd && cells[uncovered].contains(backgroundInk))
            --uncovered;
        if (uncovered < previousEnd) {
            ++run;
        } else if (run > 0) {
            --run;
            starts[run] = uncovered - clue[run].length + 1;
        } else {
            return std::nullopt;
        }
    }
    return starts;
}

} // namespace

std::optional<std::vector<RunPlaces>> placesOf(const Clue &clue, std::span<const InkSet> cells)
{
    const auto fromLeft = earliestStarts(clue, cells);
    if (!fromLeft)
        return std::nullopt;
    const auto fromRight =
        earliestStarts(Clue(clue.rbegin(), clue.rend()), std::vector(cells.rbegin(), cells.rend()));

    const int runCount = static_cast<int>(clue.size());
    std::vector<RunPlaces> result(runCount);
    for (int run = 0; run < runCount; ++run) {
        const int first = (*fromLeft)[run];
        const int last = static_cast<int>(cells.size()) - 1 - (*fromRight)[runCount - 1 - run];
        RunPlaces &places = result[run];
        places = {run, {first, first + clue[run].length - 1}, {last - clue[run].length + 1, last}};
        for (int position = places.rightmost.first; position <= places.leftmost.last; ++position) {
            if (isFilled(cells[position])) {
                places.block = blockAround(cells, position);
                break;
            }
        }
    }
    return result;
}

} // namespace gridwright
