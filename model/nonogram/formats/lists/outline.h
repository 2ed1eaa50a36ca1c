#pragma once

#include "model/base/text_lines.h"
#include "model/nonogram/formats/lists/labels.h"
#include "model/nonogram/formats/lists/numbers.h"

#include <span>

namespace gridwright::formats::lists {

/// A clue, or something that stands between clues.
struct Item
{
    /// What may separate two lists comes in the order of how clearly it does.
    enum class Kind {
        Numbers,
        Dash, ///< An empty clue, or else a divider.
        Blank,
        Divider, ///< A line of punctuation, or the end of a list in brackets.
        Text,    ///< A heading, a comment or a title.
        Faulty,  ///< It is meant as a clue, and is none. In a list with a name, it has that label.
        List,    ///< Opens the Numbers of a list in brackets, which hold no size and no blank lines.
    };

    Kind kind = Kind::Blank;
    TextLine line; ///< The part of the text that it stands for.
    Clue numbers;  ///< See numbersOf().
    Label label;
    std::optional<int> value; ///< Of a Text such as “width = 6”.

    bool isNumbers() const { return kind == Kind::Numbers; }
};

using Outline = std::vector<Item>;
using Items = std::span<const Item>;

/// Takes a text apart by its punctuation and its headings, without yet deciding which numbers make a puzzle.
/// The items refer to `text`.
Outline outlineOf(QStringView text, ClueSeparator splitter = ClueSeparator::None);

} // namespace gridwright::formats::lists
