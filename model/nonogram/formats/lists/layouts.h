#pragma once

#include "model/nonogram/formats/file_builder.h"
#include "model/nonogram/formats/lists/outline.h"

namespace gridwright::formats::lists {

/// One way to take some numbers for clues.
struct Layout
{
    Clues clues;
    ClueOrder order;
    ReadingReport report;
    Items leftOver;
    const Item *blankEdge = nullptr; ///< A blank line that was skipped, and might be an empty clue.
};

/// The layout that ranks best. It is in doubt if another ranks as well. Nothing if there is none within the
/// limits.
std::optional<Layout> bestLayout(Items rows, Items columns, Guesses guesses, ReadingChecker &checker);
/// The same for two lists that may stand under a size. The first is taken for the rows.
std::optional<Layout> bestLayout(Items both, Guesses guesses, ReadingChecker &checker);

/// From the first Numbers to the last.
Items trimmed(Items items);

} // namespace gridwright::formats::lists
