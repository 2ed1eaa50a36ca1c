#include "model/nonogram/hints/hint.h"

#include "model/nonogram/hints/deducer.h"

namespace gridwright {

Hint findHint(const Clues &clues, const Position &marks, Study &study, const Stop &stop)
{
    const auto verdictIs = [&](Verdict::Kind kind) { return study.verdict && study.verdict->kind == kind; };

    if (auto mistake = findMistake(clues, marks, study, stop))
        return *std::move(mistake);
    if (verdictIs(Verdict::Kind::None))
        return Impasse::NoSolution;

    auto next = Deducer(clues, marks).advance(stop);
    if (auto *step = std::get_if<Step>(&next))
        return std::move(*step);
    const Ending ending = std::get<Ending>(next);
    if (ending == Ending::Solved)
        return Impasse::Solved;

    if (!study.verdict)
        study = studyInDepth(clues, stop);
    if (stop.requested())
        return Impasse::Stopped;
    if (verdictIs(Verdict::Kind::None))
        return Impasse::NoSolution;
    if (ending == Ending::Contradiction)
        return Impasse::DeadEnd;
    return verdictIs(Verdict::Kind::Ambiguous) ? Impasse::SeveralSolutions : Impasse::NeedsGuess;
}

} // namespace gridwright
