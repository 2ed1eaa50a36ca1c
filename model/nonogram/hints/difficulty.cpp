#include "model/nonogram/hints/difficulty.h"

#include "model/base/tr.h"
#include "model/nonogram/hints/deducer.h"
#include "model/nonogram/solver/logic.h"

// Grading a unique puzzle. Needing lookahead or search decides the top two grades. The other three are all
// solved by line logic, and differ in how often the solver has to switch between rows and columns.
//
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

/// Line logic on all rows and on all columns by turns.
std::optional<Grade> gradeBySweeps(const Clues &clues, Axis first, const Stop &stop)
{
    const double cellCount = clues.size().width() * clues.size().height();
    double averageSweep = 0;
    const auto mayBeEasy = [&](int open) {
        averageSweep += open / cellCount;
        return averageSweep <= easySweeps;
    };
    const LogicOutcome outcome = sweepLines(clues, first, mayBeEasy, stop);
    if (outcome == LogicOutcome::Stuck)
        return Grade::Medium;
    if (outcome != LogicOutcome::Solved)
        return std::nullopt;
    return averageSweep > veryEasySweeps ? Grade::Easy : Grade::VeryEasy;
}

std::optional<Grade> gradeOfLineLogic(const Clues &clues, const Stop &stop)
{
    const int lead = overlapAlong(clues, Axis::Row) - overlapAlong(clues, Axis::Column);
    const std::optional<Grade> grade = gradeBySweeps(clues, lead >= 0 ? Axis::Row : Axis::Column, stop);
    return lead == 0 ? std::min(grade, gradeBySweeps(clues, Axis::Column, stop)) : grade;
}

} // namespace

std::optional<Grade> gradeOf(const Clues &clues, Verdict::Logic logic, const Stop &stop)
{
    switch (logic) {
    case Verdict::Logic::Line:
        return gradeOfLineLogic(clues, stop);
    case Verdict::Logic::Lookahead:
        return Grade::Hard;
    case Verdict::Logic::Search:
        return Grade::VeryHard;
    }
    Q_UNREACHABLE();
}

std::optional<int> effortOf(const Clues &clues, const Stop &stop)
{
    Deducer deducer(clues, blankPosition(clues));
    std::size_t steps = 0;
    while (const std::size_t more = deducer.sweep(stop).size())
        steps += more;
    return stop.requested() ? std::nullopt : std::optional(static_cast<int>(steps) + deducer.open());
}

QString lengthName(int effort)
{
    const std::array names{Tr::tr("Quick"), Tr::tr("Short"), Tr::tr("Long"), Tr::tr("Very long")};
    return names.at(
        std::ranges::count_if(std::array{100, 300, 800}, [effort](int from) { return effort >= from; }));
}

QString lengthText(int effort)
{
    return Tr::tr("%1 (%n step(s))", nullptr, effort).arg(lengthName(effort));
}

QString gradeName(Grade grade)
{
    switch (grade) {
    case Grade::VeryEasy:
        return Tr::tr("Very easy");
    case Grade::Easy:
        return Tr::tr("Easy");
    case Grade::Medium:
        return Tr::tr("Medium");
    case Grade::Hard:
        return Tr::tr("Hard");
    case Grade::VeryHard:
        return Tr::tr("Very hard");
    }
    Q_UNREACHABLE();
}

QString gradeText(Grade grade)
{
    return Tr::tr("%1 (%2 of 5)").arg(gradeName(grade)).arg(numberOf(grade));
}

} // namespace gridwright
