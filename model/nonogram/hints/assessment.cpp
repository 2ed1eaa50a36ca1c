#include "model/nonogram/hints/assessment.h"

namespace gridwright {

Assessment assessmentOf(const Puzzle &puzzle, Seconds time, const Stop &stop)
{
    Verdict verdict = checkPuzzle(puzzle, stop.within(time));
    Assessment assessment{verdict.kind, verdictText(verdict), verdict.logic};
    if (verdict.kind == Verdict::Kind::Unique) {
        assessment.grade = gradeOf(puzzle.clues, verdict.logic, stop.within(time));
        assessment.effort = effortOf(puzzle.clues, stop.within(time));
    }
    if (!puzzle.picture && !verdict.solutions.empty())
        assessment.solution = std::move(verdict.solutions.front());
    return assessment;
}

} // namespace gridwright
