#pragma once

#include "model/nonogram/hints/step.h"
#include "model/nonogram/puzzle/clues.h"

namespace gridwright {

struct LineHint
{
    bool broken = false; ///< The clue does not fit the cells.
    /// By the easiest rule that applies. Missing only if complete line logic settles no cell.
    std::optional<LineDeduction> deduction;
};

/// Whether `first` has the easier rule, or settles more cells by the same one.
bool isBetterHint(const LineDeduction &first, const LineDeduction &second);

LineHint lineHintOf(Line line, const Clue &clue, std::span<const InkSet> cells);

/// Every cell that the line settles, each by the easiest rule that explains it. Nothing if it is broken.
std::optional<std::vector<LineDeduction>> deductionsOf(Line line, const Clue &clue,
                                                       std::span<const InkSet> cells);

} // namespace gridwright
