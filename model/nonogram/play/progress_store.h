#pragma once

#include "model/base/result.h"
#include "model/nonogram/play/marks.h"

#include <QFuture>

#include <chrono>
#include <set>

namespace gridwright {

/// How far a player has come with a puzzle.
struct SavedProgress
{
    Marks marks;
    std::chrono::milliseconds elapsed{};
    int hints = 0;
    /// The numbers that the player has ticked off, by their place in the clue.
    std::set<std::pair<Line, int>> ticks;
    std::optional<Marks> firmMarks;   ///< While marks are tentative, those from before.
    std::optional<Marks> hintedMarks; ///< Those that hints made, even if they were taken back.

    bool operator==(const SavedProgress &) const = default;
};

/// Keeps progress in a folder, in a file for each set of clues. The format is in docs/stored-files.md.
class ProgressStore
{
public:
    explicit ProgressStore(QString folder) : m_folder(std::move(folder)) {}

    /// The store among the user's application data.
    static ProgressStore standard();

    QString pathFor(const Clues &clues) const;
    /// An empty grid if nothing was saved. It sees what saveLater() has yet to write, and belongs on its
    /// thread.
    Result<SavedProgress> load(const Clues &clues) const;
    /// Progress without a mark is not worth a file, so saving it removes the file.
    Result<> save(const Clues &clues, const SavedProgress &progress) const;
    /// The same in the background, in the order of the calls. With `unlessMoved`, stored progress with other
    /// marks stays: the time alone must not replace the moves that another running copy has stored.
    QFuture<Result<>> saveLater(const Clues &clues, const SavedProgress &progress, bool unlessMoved) const;
    /// For the end of the program.
    static void finishSaving();

private:
    Result<SavedProgress> read(const Clues &clues) const;

    QString m_folder;
};

} // namespace gridwright
