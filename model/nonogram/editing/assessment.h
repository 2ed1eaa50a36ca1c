#pragma once

#include "model/nonogram/hints/difficulty.h"
#include "model/workspace/document.h"

namespace gridwright {

/// What lists and printing need to know of a puzzle's verdict.
struct Assessment
{
    Verdict::Kind kind = Verdict::Kind::Undecided;
    QString verdictText;
    std::optional<Grade> grade;
    std::optional<Picture> solution; ///< Only for a puzzle without a picture of its own.
};

/// The verdict and the grade get `time` each.
Assessment assessmentOf(const Puzzle &puzzle, Seconds time, const Stop &stop);

Tone verdictTone(Verdict::Kind kind);

/// Without a name. `picture` is null if there is none to show, and `kind` is missing until it is known.
Summary puzzleSummary(QSize size, const Picture *picture, const Palette &palette,
                      std::optional<Verdict::Kind> kind);

} // namespace gridwright
