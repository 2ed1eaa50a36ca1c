#pragma once

#include "model/nonogram/solver/verdict.h"

namespace gridwright {

enum class RepairGoal { LineSolvable, Unique };

struct RepairRequest
{
    Picture picture;
    int inkCount = 1;
    std::vector<Cell> lockedCells;
    RepairGoal goal = RepairGoal::LineSolvable;
};

struct Repair
{
    enum class Outcome {
        Repaired,   ///< Also when nothing had to change.
        Impossible, ///< The locked cells rule out every repair.
        OutOfTime,  ///< Stopped before any repair was found.
    };

    Outcome outcome = Outcome::OutOfTime;
    // The rest is set only when repaired.
    Picture picture;
    std::vector<Cell> changed;                   ///< In reading order.
    Verdict::Logic logic = Verdict::Logic::Line; ///< What the repaired picture needs.
};

/// Finds few changes that reach the goal, preferring outlines to specks in open space. It finds a
/// valid repair first, and then improves it until progress ends or `stop` comes: a stop after
/// the first repair still gives the best one so far. Locks can leave a case that it can neither
/// repair nor prove impossible; only `stop` ends that.
Repair repair(const RepairRequest &request, const Stop &stop = {}, const Progress &progress = {});

} // namespace gridwright
