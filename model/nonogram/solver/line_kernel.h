#pragma once

#include "model/nonogram/puzzle/clues.h"
#include "model/nonogram/solver/bits.h"

// Complete line logic: given a clue and the inks that each cell of one line may still have, find the inks
// that each cell has in at least one arrangement of the runs.
//
// There can be exponentially many arrangements, but whether a run can start at some cell depends on just
// two independent questions: do the earlier runs fit before it, and do the later runs fit after it? A
// forward pass answers the first for every run and start, and a backward pass the second. A cell keeps an
// ink if a start that passes both covers it. It keeps the background if, between the same two runs, the
// forward pass reaches its left side and the backward pass its right side.
//
// Both passes handle all positions at once. A line is a plane of bits per ink, background first: bit c is
// set while cell c may have that ink. Boundary p lies just before cell p, so a plane has room for one bit
// more than the line has cells. The forward pass keeps the set of boundaries that the runs so far can
// reach, and for each run:
//
// - steps over one background cell, if the run before has the same ink;
// - keeps the boundaries that are followed by enough cells that allow the run's ink;
// - shifts them by the run's length;
// - extends them through cells that may be background. This is one addition: a bit added to a stretch of
//   ones carries to the end of the stretch (see spreadUp()).
//
// So a run costs a few operations per 64 cells, where the usual dynamic programme visits every cell.

namespace gridwright::solver {

/// Calls `function` with the smallest compiled word count that holds a line of `length` cells, as a
/// std::integral_constant. The odd counts are those that just hold 128, 256 and 512 cells.
template <typename Function>
auto withWordCount(int length, Function function)
{
    const int words = length / wordBits + 1;
    if (words == 1)
        return function(std::integral_constant<int, 1>());
    if (words == 2)
        return function(std::integral_constant<int, 2>());
    if (words == 3)
        return function(std::integral_constant<int, 3>());
    if (words <= 5)
        return function(std::integral_constant<int, 5>());
    if (words <= 9)
        return function(std::integral_constant<int, 9>());
    Q_ASSERT(words <= 16);
    return function(std::integral_constant<int, 16>());
}

inline int wordCountFor(int length)
{
    return withWordCount(length, [](auto words) { return words.value; });
}

/// How many planes of scratch space narrowLine() needs for a clue.
inline std::size_t scratchPlanes(const Clue &clue)
{
    return 2 * clue.size();
}

/// The cells that begin a stretch of `length` set bits.
template <int Words>
Bits<Words> stretchStarts(Bits<Words> cells, int length)
{
    int done = 1;
    for (; 2 * done < length; done *= 2)
        cells = cells & cells >> done;
    return cells & cells >> (length - done);
}

/// The cells that stretches of `length` cover, given their first cells.
template <int Words>
Bits<Words> stretchCells(Bits<Words> starts, int length)
{
    int done = 1;
    for (; 2 * done < length; done *= 2)
        starts = starts | starts << done;
    return starts | starts << (length - done);
}

/// Complete line logic: writes to `narrowed` the inks that each cell has in some arrangement of the clue,
/// or returns false if there is none. On success, plane j of `scratch` holds the possible starts of run j.
template <int Words>
bool narrowLine(const Clue &clue, int length, int planeCount, const Word *planes, Word *narrowed,
                Word *scratch)
{
    using Plane = Bits<Words>;
    const int runCount = static_cast<int>(clue.size());
    Word *const starts = scratch;
    Word *const reachedBefore = scratch + runCount * Words;
    const Plane background = Plane::load(planes);

    // Forward: where each run can start, if only the runs before it have to fit.
    Plane reached = spreadUp(Plane::single(0), background);
    Ink previous = backgroundInk;
    for (int j = 0; j < runCount; ++j) {
        const Run run = clue[j];
        if (run.length > length)
            return false;
        reached.store(reachedBefore + j * Words);
        if (run.ink == previous)
            reached = (reached & background) << 1;
        reached = reached & stretchStarts(Plane::load(planes + run.ink * Words), run.length);
        reached.store(starts + j * Words);
        reached = spreadUp(reached << run.length, background);
        previous = run.ink;
    }
    if (!reached.test(length))
        return false;

    // Backward: keeps the starts from which the later runs fit too.
    std::fill_n(narrowed, planeCount * Words, 0);
    const DownwardSpread<Words> spreadDown(background);
    Plane finishing = spreadDown(Plane::single(length));
    Plane gaps;
    Ink next = backgroundInk;
    for (int j = runCount - 1; j >= 0; --j) {
        const Run run = clue[j];
        const Plane beforeGap = finishing >> 1 & background;
        gaps = gaps | (beforeGap & reached);
        const Plane valid =
            (run.ink == next ? beforeGap : finishing) >> run.length & Plane::load(starts + j * Words);
        valid.store(starts + j * Words);
        Word *const inked = narrowed + run.ink * Words;
        (Plane::load(inked) | stretchCells(valid, run.length)).store(inked);
        finishing = spreadDown(valid);
        reached = Plane::load(reachedBefore + j * Words);
        next = run.ink;
    }
    (gaps | (finishing >> 1 & background & reached)).store(narrowed);
    return true;
}

} // namespace gridwright::solver
