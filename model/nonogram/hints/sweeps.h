#pragma once

#include "model/nonogram/hints/difficulty.h"

namespace gridwright {

/// How line logic fares when it takes all rows and all columns by turns.
struct Sweeps
{
    double average = 0; ///< The sweep in which the average cell is found.
    bool solves = false;

    /// Of a puzzle that line logic solves.
    Grade grade() const;
};

/// With `onlyToGrade`, it ends as soon as the grade is certain. Nothing if it is stopped.
std::optional<Sweeps> measureSweeps(const Clues &clues, bool onlyToGrade, const Stop &stop);

} // namespace gridwright
