#pragma once

#include "model/base/result.h"
#include "model/base/text_lines.h"
#include "model/nonogram/puzzle/clues.h"

/// The tables in which clues stand around a grid.
namespace gridwright::formats::printed {

struct Field
{
    Clue numbers; ///< Without zeros.
    QString text; ///< If it holds anything but numbers, such as a title or a player's mark.
};

struct TableRow
{
    std::vector<Field> fields;
    TextLine line;
    bool followsGap = false; ///< A blank line, a line of text, or the start of another table.

    bool hasNumbers() const;
};

using Table = std::vector<TableRow>;

/// The rows of all HTML tables that hold numbers; or else the lines of a spreadsheet, or of numbers between
/// blanks. It refers to `text`, and is empty past the limits of a puzzle with its clues.
Table tableOf(const QString &text);

} // namespace gridwright::formats::printed
