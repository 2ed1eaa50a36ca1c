#pragma once

#include "model/nonogram/formats/puzzle_file.h"
#include "model/workspace/document.h"

#include <memory>

namespace gridwright {

/// The file that a puzzle belongs to, which may hold other puzzles that a save must keep.
struct PuzzleHome
{
    Format format = nativeFormat;
    /// What was read; null for a puzzle that has its file to itself since a save.
    std::shared_ptr<const PuzzleFile> file;
    /// The file itself, for recovery. Left out for a large file that holds nothing but its one puzzle.
    QByteArray bytes;
    int index = 0; ///< In `file->puzzles`.

    static PuzzleHome in(std::shared_ptr<const PuzzleFile> file, const QByteArray &bytes, int index);

    /// The puzzles of the file besides this one, readable or not.
    int neighbourCount() const;
};

/// One way to save a puzzle, worked out before anything is written.
struct SavePlan
{
    QStringList losses; ///< Translated items for a list.
    Encoder encode;
    PuzzleHome home; ///< Once it is written.
};

/// `overwritesHome` tells whether the target is the very file that `home` describes.
SavePlan planSave(Puzzle puzzle, const PuzzleHome &home, Format format, bool overwritesHome);

/// A puzzle with its home, as a recovery file holds them.
struct HousedPuzzle
{
    Puzzle puzzle;
    PuzzleHome home;
};

Result<QByteArray> writeHousedPuzzle(const HousedPuzzle &housed);
Result<HousedPuzzle> readHousedPuzzle(const QByteArray &bytes);

} // namespace gridwright
