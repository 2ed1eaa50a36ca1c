#pragma once

#include "model/nonogram/formats/writing.h"
#include "model/nonogram/solver/verdict.h"
#include "model/workspace/document.h"

/// How the window and the commands work out a write before they make it.

namespace gridwright {

struct PuzzlesToWrite
{
    std::vector<SetMember> members;
    std::optional<SetInfo> set; ///< If they are a collection.
    /// The file that they were read from, if the new one stands for all of it. What else it holds is kept
    /// where the format allows, and is a loss otherwise.
    const PuzzleFile *original = nullptr;
};

/// The bytes and the losses, on any thread. A puzzle that would lose givens or colours is checked with and
/// without them, for `timeLimit` each at most. The first verdict that would change leads the losses.
Result<SavePlan> planWriting(Format format, const PuzzlesToWrite &puzzles,
                             Seconds timeLimit = usualTimeLimit);

} // namespace gridwright
