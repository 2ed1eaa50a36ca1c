#include "model/nonogram/hints/walkthrough.h"

#include "model/nonogram/solver/contradictions.h"

namespace gridwright {

Walkthrough walkThrough(const Clues &clues, const Stop &stop, const Progress &progress)
{
    Deducer deducer(clues, blankPosition(clues));
    const double cellCount = deducer.open();
    Walkthrough result;
    while (true) {
        auto next = deducer.advance(stop);
        if (const auto *ending = std::get_if<Ending>(&next)) {
            // Unequal totals can hide from lookahead, and no guess would get past them.
            result.ending = countingContradiction(clues) ? Ending::Contradiction : *ending;
            result.open = deducer.open();
            return result;
        }
        result.steps.push_back(std::get<Step>(std::move(next)));
        if (progress)
            progress(1 - deducer.open() / cellCount);
    }
}

} // namespace gridwright
