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
    ClueAnalysis study{blankPosition(clues)};
    // Clues that contradict each other are quick to refute, and the verdict says why.
    if (countingContradiction(clues)
        || applyLineLogic(clues, study.certain, stop) == LogicOutcome::Contradiction)
        study.verdict = checkClues(clues, stop);
    return study;
}

ClueAnalysis analyzeInDepth(const Clues &clues, const Stop &stop)
{
    ClueAnalysis study{blankPosition(clues), checkClues(clues, stop.within(patience))};
    if (study.verdict->kind == Verdict::Kind::Unique)
        std::ranges::transform(study.verdict->solutions.front().values(), study.certain.values().begin(),
                               InkSet::only);
    else if (study.verdict->kind != Verdict::Kind::None)
        applyLookahead(clues, study.certain, stop.within(patience));
    return study;
}

} // namespace gridwright
