#pragma once

#include "model/nonogram/formats/puzzle_file.h"

#include <memory>

namespace gridwright {

/// The clues and the picture as a format without colour gets them.
Puzzle toMonochrome(const Puzzle &puzzle);

/// Refuses several puzzles if the format holds one.
Result<> checkPuzzleCount(Format format, std::size_t puzzleCount);

/// The content of a new file, without what losses() lists. A link comes out as one line of ASCII.
/// Fails if the format cannot be written, holds fewer puzzles, or needsPicture(), and past the limits.
Result<QByteArray> writePuzzles(Format format, std::span<const Puzzle> puzzles);
Result<QByteArray> writePuzzle(Format format, const Puzzle &puzzle);

/// The content of `file`, in its own format, with `puzzle` in the place of `file.puzzles[index]`.
/// The rest of a set stays as it was written, even the puzzles that Gridwright cannot read.
Result<QByteArray> replacePuzzle(const PuzzleFile &file, int index, const Puzzle &puzzle);

struct SetMember
{
    std::shared_ptr<const Puzzle> puzzle;
    std::optional<int> origin; ///< Its index in the puzzles of the original file, if it came from there.

    bool isUnchangedFrom(const PuzzleFile &original) const;
};

/// Whether writing in this format can leave the parts of `original` that have not changed as they were.
bool preservesSourceText(const PuzzleFile &original, Format format);

/// Whether replacePuzzle() leaves the puzzle's own text too: it is unchanged, and writing it anew would lose
/// something.
bool keepsOriginalPuzzleText(const PuzzleFile &file, int index, const Puzzle &puzzle);

/// The content of a collection's file, without what lossesOfSet() lists. Only webpbn XML holds the SetInfo,
/// and only it may have no members. Safe on any thread, and linear in the size of the set.
///
/// If preservesSourceText() `original`, unchanged members keep their text, and so does all else in that file,
/// the puzzles that were left out included. No puzzle's author or copyright changes with the set's.
Result<QByteArray> writeSet(Format format, const SetInfo &set, std::span<const SetMember> members,
                            const PuzzleFile *original = nullptr);

/// Whether the clues have to be solved before the puzzle can be written in this format.
bool needsPicture(Format format, const Puzzle &puzzle);

/// Exactly what writing would drop, as translated items for a list, such as "the title". Empty if
/// reading the file back gives the same puzzle.
QStringList losses(Format format, const Puzzle &puzzle);

/// The same for replacePuzzle(), which also drops what Gridwright did not read of the old puzzle.
QStringList lossesOfReplacing(const PuzzleFile &file, int index, const Puzzle &puzzle);

/// The same for writeSet(), each item once.
QStringList lossesOfSet(Format format, const SetInfo &set, std::span<const SetMember> members,
                        const PuzzleFile *original = nullptr);

} // namespace gridwright
