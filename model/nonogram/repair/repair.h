#pragma once

#include "model/nonogram/repair/drawing.h"
#include "model/nonogram/solver/verdict.h"

namespace gridwright {

enum class RepairGoal {
    LineSolvable,
    Unique,
    ByGivens, ///< Line-solvable by giving cells, with the picture as it is.
};

/// What a repair by changes is to be best at.
enum class RepairStyle {
    Smooth, ///< Showing least, even if that takes more changes.
    Fewest,
};

struct Repair
{
    enum class Outcome {
        Repaired,   ///< Also when nothing had to change.
        Impossible, ///< The locked cells rule out every repair.
        OutOfTime,  ///< Stopped before there was a repair, or one that leaves nine tenths of the cells alone.
    };

    Outcome outcome = Outcome::OutOfTime;
    bool finished = false; ///< Whether the search ended by itself.
    // The rest is set only when repaired.
    Picture picture;
    std::vector<Cell> changed;                   ///< In reading order.
    Givens givens;                               ///< Those to add, in reading order.
    Verdict::Logic logic = Verdict::Logic::Line; ///< What the repaired picture needs.
    std::vector<Damage> damage;                  ///< What could not be avoided.

    /// The puzzle that the request was made for, repaired.
    Puzzle appliedTo(Puzzle puzzle) const;
};

struct RepairRequest
{
    Picture picture;
    int inkCount = 1;
    std::vector<Cell> lockedCells;
    RepairGoal goal = RepairGoal::LineSolvable;
    Givens givens; ///< These cells stay as they are too.
    int seed = 1;  ///< Another may give another repair.
    int jobs = 1;  ///< How many searches run side by side.
    /// Nobody drew its cells, so their number hardly matters: the repair is quick, and as smooth as can be.
    bool isImport = false;
    /// How sure each cell is of its ink, from 0 to 255, if that is known. The least sure change first.
    Grid<std::uint8_t> certainty;
    /// Gets ever better repairs while the search goes on, on any thread but one at a time. May be empty.
    std::function<void(const Repair &)> improved;
    RepairStyle style = RepairStyle::Smooth;

    /// For a puzzle with this solution.
    static RepairRequest of(const Puzzle &puzzle, Picture solution, RepairGoal goal);
};

/// Finds few changes that reach the goal and respect the drawing; see drawing.h. It finds a valid repair
/// first, and then improves it until progress ends or `stop` comes. Locks can leave a case that it can
/// neither repair nor prove impossible; only `stop` ends that.
Repair repair(const RepairRequest &request, const Stop &stop = {}, const Progress &progress = {});

} // namespace gridwright
