#include "model/nonogram/hints/walkthrough.h"

#include "model/nonogram/solver/contradictions.h"
#include <algorithm>

namespace gridwright {

namespace {

constexpr int mostCellsStepByStep = 5000;

void append(std::vector<Step> &steps, Step step)
{
    steps.push_back(std::move(step));
}

void append(std::vector<Step> &steps, std::vector<Step> more)
{
    std::ranges::move(more, std::back_inserter(steps));
}

} // namespace

Walkthrough walkThrough(const Clues &clues, const Stop &stop, const Progress &progress)
{
    Deducer deducer(clues, blankPosition(clues));
    const double cellCount = deducer.open();
    Walkthrough result;
    const auto takeNext = [&](auto next) {
        if (const auto *ending = std::get_if<Ending>(&next)) {
            // Unequal totals can hide from lookahead, and no guess would get past them.
            result.ending = countingContradiction(clues) ? Ending::Contradiction : *ending;
            return false;
        }
        append(result.steps, std::get<0>(std::move(next)));
        if (progress)
            progress(1 - deducer.open() / cellCount);
        return true;
    };
    for (bool goesOn = true; goesOn;)
        goesOn =
            cellCount > mostCellsStepByStep ? takeNext(deducer.sweep(stop)) : takeNext(deducer.advance(stop));
    result.open = deducer.open();
    return result;
}

} // namespace gridwright
