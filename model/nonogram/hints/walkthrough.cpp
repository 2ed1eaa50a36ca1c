#include "model/nonogram/hints/walkthrough.h"

#include "model/nonogram/solver/contradictions.h"

#include <algorithm>

namespace gridwright {

namespace {

constexpr int mostCellsStepByStep = 5000;

} // namespace

Walkthrough walkThrough(const Clues &clues, const Stop &stop, const Progress &progress)
{
    Deducer deducer(clues, blankPosition(clues));
    const double cellCount = deducer.open();
    Walkthrough result;
    while (true) {
        std::vector<Step> steps = cellCount > mostCellsStepByStep ? deducer.sweep(stop) : std::vector<Step>();
        if (steps.empty()) {
            auto next = deducer.advance(stop);
            if (const auto *ending = std::get_if<Ending>(&next)) {
                // Unequal totals can hide from lookahead, and no guess would get past them.
                result.ending = countingContradiction(clues) ? Ending::Contradiction : *ending;
                break;
            }
            steps.push_back(std::get<Step>(std::move(next)));
        }
        std::ranges::move(steps, std::back_inserter(result.steps));
        if (progress)
            progress(1 - deducer.open() / cellCount);
    }
    result.open = deducer.open();
    return result;
}

} // namespace gridwright
