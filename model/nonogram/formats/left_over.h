#pragma once

#include "model/base/text_lines.h"
#include "model/nonogram/puzzle/picture.h"

#include <QList>

namespace gridwright::formats {

/// A line, or part of one, that a reader passed over.
struct Unused
{
    TextLine line;
    bool isData = false;      ///< The reader knows that it is no mere title or remark.
    bool standsAbove = false; ///< Before the puzzle, where titles and sizes are.
};

/// What of the unused text may matter to a puzzle.
struct LeftOver
{
    QList<int> lines; ///< Ascending.
    qint64 total = 0; ///< Of its numbers.
    bool mayBeGivens = false;
    std::optional<Picture> picture; ///< If it is a picture of the puzzle's size.
};

/// Finds the numbers and the rows of cells. A statement of the size and a blank grid say nothing new.
LeftOver leftOverOf(std::span<const Unused> unused, QSize size);

bool isComment(QStringView line);

} // namespace gridwright::formats
