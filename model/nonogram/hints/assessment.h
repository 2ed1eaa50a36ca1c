#pragma once

#include "model/nonogram/hints/difficulty.h"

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

/// The verdict, the grade and the effort get `time` each.
Assessment assessmentOf(const Puzzle &puzzle, Seconds time, const Stop &stop);

} // namespace gridwright
