#include "model/base/tr.h"
#include "model/nonogram/solver/verdict.h"

namespace gridwright {

namespace {

QString uniqueText(Verdict::Logic logic)
{
    switch (logic) {
    case Verdict::Logic::Line:
        return Tr::tr("Unique by line logic");
    case Verdict::Logic::Lookahead:
        return Tr::tr("Unique with lookahead");
    case Verdict::Logic::Search:
        return Tr::tr("Unique by search");
    }
    Q_UNREACHABLE();
}

} // namespace

std::vector<Cell> differingCells(const Verdict &verdict)
{
    if (verdict.kind != Verdict::Kind::Ambiguous)
        return {};
    return differingCells(verdict.solutions[0], verdict.solutions[1]);
}

QString idOf(Verdict::Kind kind)
{
    return std::array{"unique", "ambiguous", "none", "undecided"}[static_cast<int>(kind)];
}

QString idOf(Verdict::Logic logic)
{
    return std::array{"line", "lookahead", "search"}[static_cast<int>(logic)];
}

QString idOf(Verdict::Reason reason)
{
    return std::array{"timeout", "too-large"}[static_cast<int>(reason)];
}

QString verdictText(const Verdict &verdict)
{
    switch (verdict.kind) {
    case Verdict::Kind::Unique:
        return uniqueText(verdict.logic);
    case Verdict::Kind::Ambiguous:
        return Tr::tr("Ambiguous: another solution differs in %n cell(s)", nullptr,
                      static_cast<int>(differingCells(verdict).size()));
    case Verdict::Kind::None:
        return Tr::tr("No solution: the clues contradict each other");
    case Verdict::Kind::Undecided:
        return verdict.reason == Verdict::Reason::TooLarge ? Tr::tr("Undecided: too large to search")
                                                           : Tr::tr("Undecided: time ran out");
    }
    Q_UNREACHABLE();
}

QString countText(const SolutionCount &count)
{
    const auto found = static_cast<int>(count.solutions.size());
    return count.areAll ? Tr::tr("Exactly %n solution(s)", nullptr, found)
                        : Tr::tr("At least %n solution(s)", nullptr, found);
}

} // namespace gridwright
