#pragma once

#include "model/nonogram/formats/lists/layouts.h"

/// Finding the stretches of an outline that may be puzzles.
namespace gridwright::formats::lists {

/// The numbers under one line of text, or in one list.
struct Section
{
    Items items;
    Label label;
};

/// A comment that mentions rows may be a heading, or a remark within a list.
enum class Comments { MayBeRemarks, AreHeadings };

std::vector<Section> sectionsOf(const Outline &outline, Comments comments);

struct Stretch
{
    Layout layout;
    Items items;
};

/// Each pair of lists whose headings name the rows and the columns.
std::vector<Stretch> headedStretches(std::span<const Section> sections, Guesses guesses,
                                     ReadingChecker &checker);
/// Each section that is a puzzle, alone or with the next one or two.
std::vector<Stretch> separateStretches(std::span<const Section> sections, Guesses guesses,
                                       ReadingChecker &checker);
/// All sections as one puzzle.
std::vector<Stretch> wholeStretch(std::span<const Section> sections, Guesses guesses,
                                  ReadingChecker &checker);

} // namespace gridwright::formats::lists
