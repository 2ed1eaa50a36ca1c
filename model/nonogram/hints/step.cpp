#include "model/nonogram/hints/step.h"

#include <algorithm>

namespace gridwright {

namespace {

constexpr auto findingsMember = [](const auto &argument) -> const Findings & { return argument.findings; };

Reasoning reasoningOf(Rule rule)
{
    if (rule <= Rule::FinishedLine)
        return Reasoning::WholeLine;
    if (rule == Rule::Overlap)
        return Reasoning::Overlap;
    if (rule <= Rule::WholeRun)
        return Reasoning::Edge;
    return rule == Rule::SmallGap ? Reasoning::Gap : Reasoning::LineLogic;
}

} // namespace

const Findings &Step::findings() const
{
    return std::visit(findingsMember, deduction);
}

Reasoning Step::reasoning() const
{
    const auto *line = std::get_if<LineDeduction>(&deduction);
    if (!line || std::ranges::any_of(notes, [](const Note &note) {
            return std::holds_alternative<Lookahead>(note);
        }))
        return Reasoning::Lookahead;
    return notes.empty() ? reasoningOf(line->rule) : Reasoning::LineLogic;
}

void Step::applyTo(Position &position) const
{
    for (const Finding &finding : findings())
        position[finding.cell] = finding.inks;
}

const Findings &findingsOf(const Note &note)
{
    return std::visit(findingsMember, note);
}

} // namespace gridwright
