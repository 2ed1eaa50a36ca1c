#pragma once

#include "model/base/stop.h"
#include "model/nonogram/editing/typed_clues.h"
#include "model/nonogram/solver/verdict.h"

namespace gridwright {

/// Something that is wrong, or may be, with typed clues.
struct ClueFinding
{
    QString text;
    std::vector<Line> lines;
    bool isCertain = true;
    /// Gives the draft as `text` says that it should be. Empty if no correction is known.
    std::function<ClueDraft(const ClueDraft &)> correct;
};

/// What is left of a line that is not a clue: its numbers with their inks, taking `l` for 1.
QString numbersIn(const QString &text);

/// The lines that are not clues, or too long. The lines that cross a `growing` list cannot be too long yet.
std::vector<ClueFinding> faultyLines(const TypedClues &typed, std::optional<Axis> growing = {});

/// What solving shows. It holds no picture, so nothing that shows it can give one away.
struct ClueReview
{
    Verdict::Kind kind = Verdict::Kind::Undecided;
    QString explanation;                  ///< Of why there is no solution.
    std::vector<ClueFinding> corrections; ///< The likeliest first.
    bool isCutShort = false;              ///< Whether time ran out in the search for those.
};

/// For clues that are readable. `ofPicture` are those of the author's picture, if there is one. May take
/// long.
ClueReview reviewOf(const TypedClues &typed, const Stop &stop = {}, const Clues &ofPicture = {});

} // namespace gridwright
