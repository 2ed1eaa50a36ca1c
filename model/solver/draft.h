#pragma once

#include "model/solver/board.h"
#include "model/solver/fixes.h"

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

    const Picture &picture() const { return m_picture; }
    const Mask &locked() const { return m_locked; }
    int inkCount() const { return m_board.inkCount(); }
    bool isStopped() { return m_board.spend(0); }
    std::int64_t work() const { return m_board.work(); }

    void apply(Change change);

    /// The cells that line logic leaves open, or nothing if stopped.
    std::optional<std::vector<Cell>> openCells();

    /// Every change of the given cells and of their neighbours that the locks allow, in reading order.
    std::vector<Change> changesAround(const std::vector<Cell> &cells) const;

    /// What each change would achieve alone, in no particular order. After a stop, some are missing.
    std::vector<Fix> evaluate(std::vector<Change> changes, const Progress &progress = {});

private:
    struct Evaluation;

    void evaluateWithin(std::span<Change> changes, const std::vector<Line> &disabled, Evaluation &evaluation);
    Board::NumberedClue clueAfter(Change change, Axis axis);

    Picture m_picture;
    Mask m_locked;
    Board m_board; ///< Knows nothing between calls.
};

/// How many of a cell's eight neighbours have the ink that the change gives it. A speck has none.
int kinship(const Picture &picture, Change change);

} // namespace gridwright::solver
