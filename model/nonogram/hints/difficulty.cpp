#include "model/nonogram/hints/difficulty.h"

#include "model/base/tr.h"
#include "model/nonogram/hints/deducer.h"
#include "model/nonogram/hints/sweeps.h"

// Grading a unique puzzle. Needing lookahead or search decides the top two grades. The other three are all
// solved by line logic, and differ in how often the solver has to switch between rows and columns
// (sweeps.cpp).

namespace gridwright {

std::optional<Grade> gradeOf(const Clues &clues, Verdict::Logic logic, const Stop &stop)
{
    switch (logic) {
    case Verdict::Logic::Line:
        if (const auto sweeps = measureSweeps(clues, true, stop))
            return sweeps->grade();
        return std::nullopt;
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
