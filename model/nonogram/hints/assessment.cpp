#include "model/nonogram/hints/assessment.h"

namespace gridwright {

QString gradeText(const Metadata &metadata, const Assessment *assessment)
{
    const QString own = metadata.difficulty.simplified();
    return own.isEmpty() && assessment && assessment->grade ? gradeName(*assessment->grade) : own;
}

void GradeOrder::add(const Metadata &metadata, const Assessment *assessment)
{
    const QString text = gradeText(metadata, assessment);
    const int level =
        assessment && assessment->grade ? numberOf(*assessment->grade) : numberOf(Grade::VeryHard) + 1;
    m_levels[text] =
        text.isEmpty() ? numberOf(Grade::VeryHard) + 2 : std::min(level, m_levels.value(text, level));
    for (int named = numberOf(Grade::VeryEasy); named <= numberOf(Grade::VeryHard); ++named) {
        if (text == gradeName(static_cast<Grade>(named)))
            m_levels[text] = named;
    }
}

GradeOrder::Place GradeOrder::placeOf(const Metadata &metadata, const Assessment *assessment) const
{
    const QString text = gradeText(metadata, assessment);
    return {m_levels.value(text), text};
}

Assessment assessmentOf(const Puzzle &puzzle, const Stop &stop,
                        const std::function<void(const Verdict &)> &decided, const Picture &lastWitness)
{
    Verdict verdict = puzzle.picture ? checkPicture(*puzzle.picture, stop, lastWitness, puzzle.clues.givens)
                                     : checkClues(puzzle.clues, stop);
    if (decided)
        decided(verdict);
    Assessment assessment{verdict.kind, verdictText(verdict), verdict.logic};
    if (verdict.kind == Verdict::Kind::Unique) {
        assessment.grade = gradeOf(puzzle.clues, verdict.logic, stop);
        assessment.effort = effortOf(puzzle.clues, stop);
    }
    if (!puzzle.picture && !verdict.solutions.empty())
        assessment.solution = std::move(verdict.solutions.front());
    return assessment;
}

} // namespace gridwright
