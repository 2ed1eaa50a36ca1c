#include "model/nonogram/hints/hint.h"

#include "model/nonogram/hints/deducer.h"

namespace gridwright {

Hint findHint(const Clues &clues, const Position &marks, ClueAnalysis &analysis, const Stop &stop)
{
    const auto verdictIs = [&](Verdict::Kind kind) {
        return analysis.verdict && analysis.verdict->kind == kind;
    };

    if (auto mistake = findMistake(clues, marks, analysis, stop))
        return *std::move(mistake);
    if (verdictIs(Verdict::Kind::None))
        return NoHintReason::NoSolution;

    auto next = Deducer(clues, marks).advance(stop);
    if (auto *step = std::get_if<Step>(&next))
        return std::move(*step);
    const Ending ending = std::get<Ending>(next);
    if (ending == Ending::Solved)
        return NoHintReason::Solved;

    if (!analysis.verdict)
        analysis = analyzeInDepth(clues, stop);
    if (stop.requested())
        return NoHintReason::Stopped;
    if (verdictIs(Verdict::Kind::None))
        return NoHintReason::NoSolution;
    if (ending == Ending::Contradiction)
        return NoHintReason::DeadEnd;
    return verdictIs(Verdict::Kind::Ambiguous) ? NoHintReason::SeveralSolutions : NoHintReason::NeedsGuess;
}

} // namespace gridwright
