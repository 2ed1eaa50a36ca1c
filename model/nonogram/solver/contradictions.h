#pragma once

#include "model/nonogram/puzzle/clues.h"

#include <optional>

// Translated sentences that tell why clues have no solution.
namespace gridwright {

/// What counting alone shows: a clue too long for its line, or rows and columns with unequal totals.
std::optional<QString> countingContradiction(const Clues &clues);

/// For the line at which line logic failed.
QString lineContradiction(Line line);

/// For a contradiction that no single line shows.
QString deepContradiction();

} // namespace gridwright
