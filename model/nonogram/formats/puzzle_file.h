#pragma once

#include "model/base/result.h"
#include "model/nonogram/formats/format.h"
#include "model/nonogram/puzzle/puzzle.h"

namespace gridwright {

/// Where a puzzle stood in its file.
struct Origin
{
    int number = 1;      ///< From 1, counting the puzzles that were left out too.
    qsizetype begin = 0; ///< With `end`, its part of PuzzleFile::text.
    qsizetype end = 0;
    QStringList unread; ///< What the file held for it and the Puzzle does not, worded as losses() does.
};

/// A puzzle of a set that could not be read, although others could.
struct LeftOut
{
    int number = 1;
    Problem problem;

    /// The problem, with the number of the puzzle.
    Problem warning() const;
};

struct PuzzleFile
{
    Format format = nativeFormat;
    std::vector<Puzzle> puzzles; ///< At least one.
    std::vector<Origin> origins; ///< One for each puzzle.
    std::vector<LeftOut> leftOut;
    Warnings warnings; ///< These end with one for each puzzle left out.
    QString text;      ///< The decoded file, if replacePuzzle() has to keep parts of it.
};

} // namespace gridwright
