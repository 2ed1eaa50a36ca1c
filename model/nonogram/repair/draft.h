#pragma once

#include "model/nonogram/repair/fixes.h"
#include "model/nonogram/solver/board.h"

#include <optional>
#include <set>

namespace gridwright::solver {

/// A new ink for a cell.
struct Change
{
    Cell cell;
    Ink ink = backgroundInk;

    bool operator==(const Change &) const = default;
};

/// A picture that is being changed, and that can tell quickly what line logic makes of it.
class Draft
{
public:
    Draft(const Picture &picture, int inkCount, const std::vector<Cell> &lockedCells, const Stop &stop);

    const Picture &original() const { return m_original; }
    const Picture &picture() const { return m_picture; }
    const Mask &locked() const { return m_locked; }
    int inkCount() const { return m_board.inkCount(); }
    const Stop &stop() const { return m_board.stop(); }
    /// As Board::spend().
    bool spend(std::int64_t work) { return m_board.spend(work); }
    bool isStopped() { return spend(0); }
    std::int64_t work() const { return m_board.work(); }

    /// How the picture differs from the original.
    std::vector<Change> changes() const;
    int changeCount() const { return static_cast<int>(m_changed.size()); }
    /// The change that gives a cell its original ink.
    Change reversal(Cell cell) const { return {cell, m_original[cell]}; }
    std::vector<Change> reversals() const;

    void apply(Change change);
    /// Makes these the only changes.
    void assign(const std::vector<Change> &changes);

    /// The cells that line logic leaves open, or nothing if stopped.
    std::optional<std::vector<Cell>> openCells();

    /// In reading order.
    template <typename IsChosen>
    std::vector<Cell> unlockedCells(IsChosen isChosen) const
    {
        std::vector<Cell> cells;
        forEachCell(m_locked.area(), [&](Cell cell) {
            if (isChosen(cell) && !m_locked[cell])
                cells.push_back(cell);
        });
        return cells;
    }
    /// Of these cells and their neighbours, the unlocked ones.
    std::vector<Cell> unlockedAround(std::span<const Cell> cells) const;
    /// Likewise, of all cells in their rows and columns.
    std::vector<Cell> unlockedInLineWith(std::span<const Cell> cells) const;
    /// Every other ink in each of these cells.
    std::vector<Change> changesOf(std::span<const Cell> cells) const;

    /// What each change would achieve alone, in no particular order. After a stop, some are missing.
    std::vector<Fix> evaluate(std::vector<Change> changes, const Progress &progress = {});

private:
    struct Evaluation;

    void refreshClues();
    void evaluateWithin(std::span<Change> changes, const std::vector<Line> &disabled, Evaluation &evaluation);
    void evaluateOne(Change change, Evaluation &evaluation);

    Picture m_original;
    Picture m_picture;
    Mask m_locked;
    std::set<Cell> m_changed;
    std::set<Line> m_staleLines;
    std::vector<Line> m_lines;
    Board m_board; ///< Knows nothing between calls.
};

constexpr int neighbourCount = 8;

/// How many of a cell's neighbours have the ink that the change gives it. A speck has none.
int kinship(const Picture &picture, Change change);

} // namespace gridwright::solver
