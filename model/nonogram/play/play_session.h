#pragma once

#include "model/nonogram/play/progress_store.h"
#include "model/nonogram/play/stopwatch.h"
#include "model/nonogram/puzzle/puzzle.h"
#include "model/nonogram/solver/positions.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QUndoStack>

namespace gridwright {

/// One player's go at a puzzle: marks with their own undo history, the state of each line, the time,
/// and the win. It works on a copy of the puzzle, and keeps its progress in a store.
class PlaySession : public QObject
{
    Q_OBJECT

public:
    /// Takes up the stored progress.
    PlaySession(Puzzle puzzle, ProgressStore store, QObject *parent = nullptr);
    ~PlaySession() override;

    const Puzzle &puzzle() const { return m_puzzle; }
    const Clues &clues() const { return m_puzzle.clues; }
    QUndoStack &undoStack() { return m_undoStack; }
    MarksModel &marks() { return m_marks; }
    const MarksModel &marks() const { return m_marks; }
    /// Before the first move: the givens.
    Marks firstMarks() const { return withGivens(Marks(m_puzzle.size()), clues()); }
    bool hasBegun() const { return m_marks.committedCells() != firstMarks(); }
    const ClueModel &clueModel() const { return m_clueModel; }

    /// Whether a stroke that completes a line also crosses out the rest of it.
    void setCrossesFinishedLines(bool on) { m_crossesFinishedLines = on; }
    /// Makes the open stroke of marks() a move.
    void commitMove(const QString &undoText);
    /// Adds to the open stroke the crosses of every line that meets its clue.
    void crossFinishedLines();

    /// Replaces the marks as one move, so that Undo brings back any stored progress.
    void takeMarks(const QString &undoText, Marks marks);

    void toggleTick(Line line, int run);

    /// From now on marks are tentative, until they are kept or dropped together.
    void beginTrying();
    void endTrying(bool keeps);
    bool isTrying() const { return m_firmMarks.has_value(); }
    /// All but the tentative ones.
    Marks firmMarks() const { return m_firmMarks.value_or(m_marks.committedCells()); }
    bool isTentative(Cell cell) const { return m_firmMarks && (*m_firmMarks)[cell] != m_marks.cells()[cell]; }

    /// Clears the marks as one move, and resets the time and the hints.
    void restart();

    /// Judged by the clues alone, and by committed marks alone.
    bool isWon() const { return m_won; }

    /// The time runs while the player is present and has not won.
    void setPlayerPresent(bool present);
    const Stopwatch &stopwatch() const { return m_stopwatch; }
    int hintCount() const { return m_hintCount; }
    void countHint() { ++m_hintCount; }
    void noteHinted(Cell cell, Mark mark);
    /// Whether the cell has the mark that a hint gave it.
    bool isHinted(Cell cell) const;

    /// Why the stored progress could not be read. Its file is left alone until replaceStoredProgress().
    const std::optional<Problem> &loadProblem() const { return m_loadProblem; }
    void replaceStoredProgress();
    QString progressPath() const { return m_store.pathFor(clues()); }
    /// In the background. Happens by itself soon after a move, and when the player leaves.
    void save();

signals:
    /// The committed marks changed: by a move, an undo or a redo.
    void moved();
    void tryingChanged();
    void wonChanged();
    /// It started, stopped or was reset.
    void stopwatchChanged();
    /// Once, until a save has worked again.
    void saveFailed(const gridwright::Problem &problem);

private:
    void updateLines(const std::vector<Line> &lines);
    void restoreAllButMarks(const SavedProgress &progress);
    void setFirmMarks(std::optional<Marks> marks);
    void takeUpNewerProgress();
    void crossOutRestOf(const std::vector<Line> &lines);
    void afterMove();
    void afterSave();
    void updateStopwatch();
    Result<SavedProgress> storedProgress() const;
    SavedProgress progress() const;

    Puzzle m_puzzle;
    ProgressStore m_store;
    QUndoStack m_undoStack;
    MarksModel m_marks;
    ClueModel m_clueModel;
    PerLine<char> m_meetsClue;
    Stopwatch m_stopwatch;
    QTimer m_saveDelay;
    QFutureWatcher<Result<>> m_saving;
    SavedProgress m_saved;
    std::optional<Problem> m_loadProblem;
    std::set<std::pair<Line, int>> m_ticks;
    std::optional<Marks> m_firmMarks;
    std::optional<Marks> m_hintedMarks;
    int m_hintCount = 0;
    bool m_crossesFinishedLines = false;
    bool m_playerPresent = false;
    bool m_won = false;
    bool m_saveFailed = false;
};

} // namespace gridwright
