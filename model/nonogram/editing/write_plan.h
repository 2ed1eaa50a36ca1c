#pragma once

#include "model/nonogram/formats/writing.h"
#include "model/nonogram/solver/verdict.h"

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

struct WritePlan
{
    QByteArray bytes;
    QStringList losses; ///< Translated items for a list.
    /// Such an item, for the first puzzle that the file would give another verdict. Empty if there is none.
    QString lostVerdict;
};

/// Safe on any thread. A puzzle that would lose givens or colours is checked with and without them, for
/// `timeLimit` each at most.
Result<WritePlan> planWriting(Format format, const PuzzlesToWrite &puzzles,
                              Seconds timeLimit = usualTimeLimit);

using WritePlanner = std::function<Result<WritePlan>()>;

} // namespace gridwright
