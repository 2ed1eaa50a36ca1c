#pragma once

#include "model/nonogram/editing/private_notes.h"
#include "model/nonogram/editing/puzzle_summary.h"

namespace gridwright {

/// A puzzle of a collection, as it is now. Cheap to copy, and safe to hand to a worker.
struct CollectionMember
{
    std::shared_ptr<const Puzzle> puzzle;
    /// Its place among the puzzles of the collection's own file, as that was read.
    std::optional<int> origin;
    PuzzleNotes notes;
    std::shared_ptr<const Assessment> assessment; ///< Null until it is checked.
    /// What the file that it was added from held when last looked at, if that is another version.
    std::shared_ptr<const CollectionMember> newVersion;
    /// Given by the collection. It stays the same while the puzzle is moved, edited or replaced.
    quint64 identity = 0;

    /// The puzzle's own picture, or else a solution that was found.
    const std::optional<Picture> &picture() const
    {
        return puzzle->picture || !assessment ? puzzle->picture : assessment->solution;
    }
};

using CollectionMembers = std::vector<CollectionMember>;

} // namespace gridwright
