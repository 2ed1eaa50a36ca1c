#pragma once

#include "model/nonogram/puzzle/puzzle.h"

#include <QDir>

namespace gridwright::bench {

struct Sample
{
    QString file;
    Puzzle puzzle;
    QString verdict; ///< The expected id; empty if it is not known.
};

using PuzzleSet = std::vector<Sample>;

/// A folder under the corpus's `puzzles`. Without a corpus, seeded puzzles of the same kind, written to
/// `scratch`; none for the kinds that only people can make.
PuzzleSet puzzleSet(const QString &name, const QDir &scratch);

/// Writes the clues alone as webpbn XML, which a peer is likeliest to read, and returns the path.
QString savedClues(const Sample &sample, const QDir &scratch);

} // namespace gridwright::bench
