#include "model/nonogram/hints/packing.h"

#include <algorithm>

// Pushing all runs of a line as far left as they go. The rightmost places are the same on the reversed
// line.
//
// Runs are placed in order, each at the first spot after its predecessor where all cells allow its ink.
// That may skip a filled cell, which some run has to cover. The run just placed cannot, nor can a later
// one, so we go back: the run before is moved right until its end covers that cell, and is placed again
// from there. This may uncover another cell and send us further back. The end of the line acts as a last
// run, to catch filled cells after the real ones.
//
// The invariant is that no valid arrangement starts a run before its current start. Starts only move right,
// so the loop ends, and the first arrangement that fits is the leftmost for all runs at once. If a run
// falls off the end, or a filled cell is left before the first run, there is none.

namespace gridwright {

namespace {

/// The earliest start of each run; nothing if the clue does not fit.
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
