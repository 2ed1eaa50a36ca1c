#include "model/nonogram/hints/sweeps.h"

#include "model/nonogram/solver/logic.h"

// A sweep solves every row, or every column. The measure is the sweep in which the average cell is found,
// not the number of sweeps, which a few stubborn cells at the end would dominate. A cell found in sweep k
// is open before exactly k sweeps, so the average is the sum of the open shares before each sweep. That sum
// only grows, so grading can stop as soon as it passes the last threshold. Starting on the axis with more
// overlap, or on the easier one if they tie, keeps the grade from depending on how the picture is turned.

namespace gridwright {

namespace {

// The sweep in which the average cell is found, at most.
constexpr double veryEasySweeps = 2.5;
constexpr double easySweeps = 4.5;

/// The cells that the clues of one axis fill on an empty grid.
int overlapAlong(const Clues &clues, Axis axis)
{
    int cells = 0;
    for (const Clue &clue : clues.along(axis)) {
        const int slack = lineLength(clues.size(), axis) - minimumLength(clue);
        for (const Run run : clue)
            cells += std::max(run.length - slack, 0);
    }
    return cells;
}

std::optional<Sweeps> sweepsFrom(Axis first, const Clues &clues, bool onlyToGrade, const Stop &stop)
{
    const double cellCount = clues.size().width() * clues.size().height();
    double average = 0;
    const auto mayGoOn = [&](int open) {
        average += open / cellCount;
        return !onlyToGrade || average <= easySweeps;
    };
    const LogicOutcome outcome = sweepLines(clues, first, mayGoOn, stop);
    if (outcome != LogicOutcome::Stuck && outcome != LogicOutcome::Solved)
        return std::nullopt;
    return Sweeps{average, outcome == LogicOutcome::Solved};
}

} // namespace

Grade Sweeps::grade() const
{
    if (!solves || average > easySweeps)
        return Grade::Medium;
    return average > veryEasySweeps ? Grade::Easy : Grade::VeryEasy;
}

std::optional<Sweeps> measureSweeps(const Clues &clues, bool onlyToGrade, const Stop &stop)
{
    const int lead = overlapAlong(clues, Axis::Row) - overlapAlong(clues, Axis::Column);
    const auto sweeps = sweepsFrom(lead >= 0 ? Axis::Row : Axis::Column, clues, onlyToGrade, stop);
    if (lead != 0 || !sweeps)
        return sweeps;
    const auto turned = sweepsFrom(Axis::Column, clues, onlyToGrade, stop);
    return turned && sweeps->average <= turned->average ? sweeps : turned;
}

} // namespace gridwright
