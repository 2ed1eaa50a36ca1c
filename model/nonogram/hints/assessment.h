#pragma once

#include "model/nonogram/hints/difficulty.h"

#include <QHash>

namespace gridwright {

/// What lists and printing need to know of a puzzle's verdict.
struct Assessment
{
    Verdict::Kind kind = Verdict::Kind::Undecided;
    QString verdictText;
    Verdict::Logic logic = Verdict::Logic::Line;
    std::optional<Grade> grade;
    std::optional<int> effort;
    std::optional<Picture> solution; ///< Only for a puzzle without a picture of its own.
};

/// The author's word for a puzzle's difficulty, or else its grade. Translated, and empty without either.
QString gradeText(const Metadata &metadata, const Assessment *assessment);

/// Orders puzzles by their gradeText(). Those that the author calls by a word of their own stay together, at
/// the grade of the easiest.
class GradeOrder
{
public:
    using Place = std::pair<int, QString>;

    /// Every puzzle comes first.
    void add(const Metadata &metadata, const Assessment *assessment);
    Place placeOf(const Metadata &metadata, const Assessment *assessment) const;

private:
    QHash<QString, int> m_levels;
};

/// The verdict and, for a unique puzzle, the grade and the effort: as much of that as there is time for.
/// `decided` gets the whole verdict as soon as it is known. For `lastWitness`, see checkPicture().
Assessment assessmentOf(const Puzzle &puzzle, const Stop &stop,
                        const std::function<void(const Verdict &)> &decided = {},
                        const Picture &lastWitness = {});

} // namespace gridwright
