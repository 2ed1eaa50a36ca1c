#pragma once

#include "model/nonogram/repair/outlines.h"
#include "model/nonogram/repair/repair.h"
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

/// A change, and what it achieves.
struct Fix
{
    Cell cell;
    Ink ink = backgroundInk;
    int openAfter = 0; ///< The cells that line logic leaves open after the change.
};

/// What the changes of a picture must respect, the most first.
enum class ShapeConstraint {
    Symmetry, ///< The shapes, and the symmetry: a change stands for its mirror images too.
    Shapes,
    MostShapes, ///< But for those at the cells that have been given up.
    None,
};

/// A picture that is being changed, and that can tell quickly what line logic makes of it.
class WorkingPicture
{
public:
    WorkingPicture(const RepairRequest &request, ShapeConstraint constraint, RepairStyle style,
                   const Stop &stop);

    const Picture &original() const { return m_original; }
    const Picture &picture() const { return m_picture; }
    const Givens &givens() const { return m_givens; }
    /// The locked cells that are not given.
    const Mask &locked() const { return m_locked; }
    RepairStyle style() const { return m_thickening ? RepairStyle::Smooth : RepairStyle::Fewest; }
    int inkCount() const { return m_board.inkCount(); }
    const Stop &stop() const { return m_board.stop(); }
    /// As Board::spend().
    bool spend(std::int64_t work) { return m_board.spend(work); }
    bool isStopped() { return spend(0); }
    std::int64_t work() const { return m_board.work(); }
    void limitWork(std::int64_t limit) { m_board.limitWork(limit); }

    /// Whether a change can be made now. See Thickening for `mayStartLayer`.
    bool allows(Change change, bool mayStartLayer = false);
    /// Allows more, if the style or the constraint has more to give: changes further from the strokes, or
    /// changes of shapes at these cells. Tells whether that is news.
    bool relaxConstraints(std::span<const Cell> cells);
    /// How much a change shows, or how much one that was made does: 0 if it only fills in a dent.
    int blemishOf(Change change) const;

    /// How the picture differs from the original, without mirror images.
    std::vector<Change> changes() const;
    int changeCount() const { return static_cast<int>(m_changed.size()); }
    /// The change that gives a cell its original ink.
    Change reversal(Cell cell) const { return {cell, m_original[cell]}; }
    std::vector<Change> reversals() const;

    /// The original with these changes and their mirror images.
    Picture pictureWith(const std::vector<Change> &changes) const;
    /// Asks no questions; see allows().
    void apply(Change change);
    /// Makes these the only changes.
    void assign(const std::vector<Change> &changes);

    /// The cells that line logic leaves open, or nothing if stopped.
    std::optional<std::vector<Cell>> openCells();

    /// Those that may ever change, in reading order.
    template <typename IsChosen>
    std::vector<Cell> unlockedCells(IsChosen isChosen) const
    {
        std::vector<Cell> cells;
        forEachCell(m_locked.area(), [&](Cell cell) {
            if (isChosen(cell) && !m_frozen[cell])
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
    std::vector<Fix> evaluate(std::vector<Change> changes);
    /// Likewise, but far quicker and too hopeful: no change leaves fewer cells open than this says.
    std::vector<Fix> estimate(const std::vector<Change> &changes);

private:
    struct Evaluation;

    void refreshClues();
    bool solve();
    void evaluateWithin(std::span<Change> changes, const std::vector<Line> &disabled, Evaluation &evaluation);
    std::optional<Fix> propagateWith(Change change);

    Picture m_original;
    Picture m_picture;
    Givens m_givens;
    Grid<std::uint8_t> m_certainty;
    ShapeConstraint m_constraint;
    Symmetry m_symmetry;
    std::optional<Thickening> m_thickening;
    Mask m_locked;
    Mask m_frozen; ///< Also the given cells, and those that follow another as its mirror image.
    Mask m_givenUp;
    std::set<Cell> m_changed;
    std::set<Line> m_staleLines;
    std::vector<Line> m_lines;
    Board m_board;
    /// Holds what line logic makes of the picture, until that changes. Otherwise the board knows nothing.
    std::optional<Board::Trial> m_solved;
};

constexpr int neighbourCount = 8;

/// How many of a cell's neighbours have the ink that the change gives it. A speck has none.
int sameInkNeighbourCount(const Picture &picture, Change change);

} // namespace gridwright::solver
