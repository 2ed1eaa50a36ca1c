#include "model/nonogram/hints/clue_analysis.h"

#include "model/nonogram/solver/contradictions.h"
#include "model/nonogram/solver/logic.h"
#include "model/nonogram/solver/positions.h"

#include <algorithm>

namespace gridwright {

namespace {

constexpr Seconds patience{5};

} // namespace

ClueAnalysis analyzeByLineLogic(const Clues &clues, const Stop &stop)
{
    ClueAnalysis analysis{blankPosition(clues)};
    // Clues that contradict each other are quick to refute, and the verdict says why.
    if (countingContradiction(clues)
        || applyLineLogic(clues, analysis.certain, stop) == LogicOutcome::Contradiction)
        analysis.verdict = checkClues(clues, stop);
    return analysis;
}

ClueAnalysis analyzeInDepth(const Clues &clues, const Stop &stop)
{
    ClueAnalysis analysis{blankPosition(clues), checkClues(clues, stop.within(patience))};
    if (analysis.verdict->kind == Verdict::Kind::Unique)
        std::ranges::transform(analysis.verdict->solutions.front().values(),
                               analysis.certain.values().begin(), InkSet::only);
    else if (analysis.verdict->kind != Verdict::Kind::None)
        applyLookahead(clues, analysis.certain, stop.within(patience));
    return analysis;
}

} // namespace gridwright
