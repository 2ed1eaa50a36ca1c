#pragma once

#include "model/nonogram/solver/verdict.h"

namespace gridwright {

/// One slip of the hand whose undoing gives clues a solution.
struct Typo
{
    Line line;
    Clue clue;                     ///< As it should be.
    std::optional<Line> exchanged; ///< The line whose clue that is now, if the two changed places.
    Verdict verdict;               ///< Of the corrected clues; it has a solution.

    Clues appliedTo(Clues clues) const;
};

struct Suspects
{
    std::vector<Typo> typos; ///< The likeliest first.
    bool isCutShort = false; ///< Whether some corrections were not tried to the end.
};

/// For clues without a solution: the corrections of one wrong, missing, extra or swapped number, or of two
/// exchanged lines, that give one.
Suspects findSuspects(const Clues &clues, const Stop &stop = {});

/// Such as "Row 3: “2 1” should be “1 2”", translated.
QString suspectText(const Typo &suspect, const Clues &clues, int inkCount);

} // namespace gridwright
