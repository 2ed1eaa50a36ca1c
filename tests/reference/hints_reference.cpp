#include "tests/reference/hints_reference.h"

#include <algorithm>

namespace gridwright::test {

namespace {

void arrange(const Clue &clue, const std::vector<InkSet> &cells, Arrangement &partial,
             std::vector<Arrangement> &all)
{
    const int length = static_cast<int>(cells.size());
    const std::size_t run = partial.runs.size();
    const int from = run == 0 ? 0 : partial.runs.back().last + 1;
    const auto allows = [&](int first, int end, Ink ink) {
        return std::all_of(cells.begin() + first, cells.begin() + end,
                           [&](InkSet inks) { return inks.contains(ink); });
    };
    if (run == clue.size()) {
        if (allows(from, length, backgroundInk))
            all.push_back(partial);
        return;
    }
    const auto [size, ink] = clue[run];
    for (int start = from + (run > 0 && clue[run - 1].ink == ink); start + size <= length; ++start) {
        if (!allows(from, start, backgroundInk) || !allows(start, start + size, ink))
            continue;
        partial.runs.push_back({start, start + size - 1});
        std::fill_n(partial.inks.begin() + start, size, ink);
        arrange(clue, cells, partial, all);
        std::fill_n(partial.inks.begin() + start, size, backgroundInk);
        partial.runs.pop_back();
    }
}

void solveFrom(int row, const Clues &clues, const Position &position, std::vector<Picture> &all)
{
    for (int column = 0; column < position.width(); ++column) {
        if (arrangementsOf(clues.columns[column], position.line({Axis::Column, column})).empty())
            return;
    }
    if (row == position.height()) {
        std::ranges::transform(position.values(), all.emplace_back(position.size()).values().begin(),
                               &InkSet::first);
        return;
    }
    for (const Arrangement &arrangement : arrangementsOf(clues.rows[row], position.line({Axis::Row, row}))) {
        Position next = position;
        std::ranges::transform(arrangement.inks, next.row(row).begin(), InkSet::only);
        solveFrom(row + 1, clues, next, all);
    }
}

int along(Line line, Cell cell)
{
    return line.axis == Axis::Row ? cell.column : cell.row;
}

bool holdsIn(const Arrangement &arrangement, Line line, const Findings &findings)
{
    return std::ranges::all_of(findings, [&](const Finding &finding) {
        const int position = along(line, finding.cell);
        return line.cell(position) == finding.cell && finding.inks.contains(arrangement.inks[position]);
    });
}

bool reasonHoldsIn(const Arrangement &arrangement, const LineDeduction &deduction)
{
    for (const RunPlaces &places : deduction.runs) {
        const Span run = arrangement.runs[places.run];
        if (!Span{places.leftmost.first, places.rightmost.last}.contains(run)
            || (places.block && !run.contains(*places.block)))
            return false;
    }
    const Span subject = deduction.subject.value_or(Span());
    const auto owner =
        std::ranges::find_if(arrangement.runs, [&](Span run) { return run.contains(subject); });
    const int ownerLength = owner == arrangement.runs.end() ? 0 : owner->length();
    switch (deduction.rule) {
    case Rule::EmptyLine:
        return arrangement.runs.empty();
    case Rule::FullLine:
        return Span{arrangement.runs.front().first, arrangement.runs.back().last} == subject;
    case Rule::Edge:
    case Rule::Anchored:
        return arrangement.runs[deduction.runs.front().run].contains(subject);
    case Rule::WholeRun:
        return ownerLength == subject.length()
               && (deduction.runs.empty() || arrangement.runs[deduction.runs.front().run] == subject);
    case Rule::SmallGap:
        return deduction.length > subject.length();
    case Rule::TooLong:
        return ownerLength > 0 && ownerLength < deduction.length;
    case Rule::AtLeast:
        return ownerLength >= deduction.length;
    default:
        return true;
    }
}

QString follow(const Link &link, const Clues &clues, Position &position)
{
    const auto all = arrangementsOf(clues[link.line], position.line(link.line));
    if (link.findings.empty() || !std::ranges::all_of(all, [&](const Arrangement &each) {
            return holdsIn(each, link.line, link.findings);
        }))
        return "a link does not follow from its line";
    for (const Finding &finding : link.findings)
        position[finding.cell] = finding.inks;
    return {};
}

QString follow(const Lookahead &lookahead, const Clues &clues, Position &position)
{
    const Finding finding = lookahead.findings.front();
    InkSet untried = position[lookahead.cell];
    for (const Case &each : lookahead.cases) {
        Position supposed = position;
        supposed[lookahead.cell] = InkSet::only(each.ink);
        untried = untried.without(each.ink);
        for (const Link &link : each.chain) {
            if (QString flaw = follow(link, clues, supposed); !flaw.isEmpty())
                return flaw;
        }
        if (each.broken && !arrangementsOf(clues[*each.broken], supposed.line(*each.broken)).empty())
            return "a line that is said to be broken still fits";
        if (!each.broken && (supposed[finding.cell] | finding.inks) != finding.inks)
            return "a case does not lead to the finding";
    }
    if (!untried.isEmpty() && (finding.cell != lookahead.cell || (untried | finding.inks) != finding.inks))
        return "an ink was not tried";
    position[finding.cell] = finding.inks;
    return {};
}

} // namespace

std::vector<Arrangement> arrangementsOf(const Clue &clue, const std::vector<InkSet> &cells)
{
    Arrangement partial{std::vector<Ink>(cells.size())};
    std::vector<Arrangement> all;
    arrange(clue, cells, partial, all);
    return all;
}

std::vector<Picture> solutionsOf(const Clues &clues, const Position &position)
{
    std::vector<Picture> all;
    solveFrom(0, clues, position, all);
    return all;
}

QString flawIn(const LineDeduction &deduction, const Clue &clue, const std::vector<InkSet> &cells)
{
    if (deduction.findings.empty())
        return "nothing is found";
    for (const Finding &finding : deduction.findings) {
        if (!finding.inks.isSettled() || cells[along(deduction.line, finding.cell)].isSettled())
            return "a finding settles nothing new";
    }
    for (const Arrangement &arrangement : arrangementsOf(clue, cells)) {
        if (!holdsIn(arrangement, deduction.line, deduction.findings))
            return "a finding is wrong";
        if (!reasonHoldsIn(arrangement, deduction))
            return QString("the reason of rule %1 is untrue").arg(static_cast<int>(deduction.rule));
    }
    return {};
}

QString flawIn(const Step &step, const Clues &clues, Position position)
{
    for (const Note &note : step.notes) {
        QString flaw =
            std::visit([&](const auto &argument) { return follow(argument, clues, position); }, note);
        if (!flaw.isEmpty())
            return flaw;
    }
    if (const auto *deduction = std::get_if<LineDeduction>(&step.deduction))
        return flawIn(*deduction, clues[deduction->line], position.line(deduction->line));
    return follow(std::get<Lookahead>(step.deduction), clues, position);
}

} // namespace gridwright::test
