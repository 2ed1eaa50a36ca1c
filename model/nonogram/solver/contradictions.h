#pragma once

#include "model/nonogram/puzzle/clues.h"
#include "model/nonogram/puzzle/palette.h"

#include <optional>

// Translated sentences that tell why clues have no solution.
namespace gridwright {

/// What counting alone shows: a clue too long for its line, or rows and columns with unequal totals.
/// Without a `palette` it calls an ink by the letter that its clues are typed with.
std::optional<QString> countingContradiction(const Clues &clues, const Palette *palette = nullptr);

/// For the line at which line logic failed.
QString lineContradictionText(Line line);

/// For a contradiction that no single line shows.
QString searchContradictionText();

} // namespace gridwright
