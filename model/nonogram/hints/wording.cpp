#include "model/nonogram/hints/wording.h"

#include "model/base/tr.h"
#include "model/nonogram/hints/packing.h"
#include "model/nonogram/puzzle/ink_names.h"
#include "model/nonogram/solver/positions.h"

#include <algorithm>
#include <set>

namespace gridwright {

namespace {

// More parallel lines than this are only named, since the grid shows the inks that they leave.
constexpr std::size_t mostNotesInFull = 2;

/// The stretches of consecutive numbers in a set.
std::vector<Span> spansOf(const std::set<int> &numbers)
{
    std::vector<Span> spans;
    for (const int number : numbers) {
        if (!spans.empty() && spans.back().last == number - 1)
            spans.back().last = number;
        else
            spans.push_back({number, number});
    }
    return spans;
}

/// Such as "2, 5–7", counting from 1.
QString indicesText(const std::set<int> &indices)
{
    QStringList parts;
    for (const Span span : spansOf(indices))
        parts << spanText(span);
    return parts.join(", ");
}

QString positionsText(Line line, const std::vector<Cell> &cells)
{
    std::set<int> positions;
    for (const Cell cell : cells)
        positions.insert(positionIn(line, cell));
    return indicesText(positions);
}

/// For two inks or more.
QString inkSetText(const Palette &palette, InkSet inks)
{
    QStringList names;
    for (const Ink ink : inks)
        names << (ink == backgroundInk ? Tr::tr("empty") : inkText(palette, ink));
    const QString last = names.takeLast();
    return names.isEmpty() ? last : Tr::tr("%1 or %2").arg(names.join(", "), last);
}

/// A sentence for each group of findings with the same inks: `sentence(inks, positions, isOneCell)`.
template <typename Sentence>
QString sentencesFor(Line line, const Findings &findings, Sentence sentence)
{
    std::vector<std::pair<InkSet, std::vector<Cell>>> groups;
    for (const Finding &finding : findings) {
        auto group = std::ranges::find(groups, finding.inks, &decltype(groups)::value_type::first);
        if (group == groups.end())
            group = groups.insert(group, {finding.inks, {}});
        group->second.push_back(finding.cell);
    }
    std::ranges::stable_partition(groups, [](const auto &group) { return !isCrossed(group.first); });
    QStringList sentences;
    for (const auto &[inks, cells] : groups)
        sentences << sentence(inks, positionsText(line, cells), cells.size() == 1);
    return sentences.join(u' ');
}

QString forLine(Line line, const QString &ofRow, const QString &ofColumn)
{
    return (line.axis == Axis::Row ? ofRow : ofColumn).arg(line.index + 1);
}

QString atCell(const QString &sentence, Cell cell)
{
    return sentence.arg(cell.row + 1).arg(cell.column + 1);
}

/// How many of the notes, from the first on, are about lines that run the same way.
std::size_t parallelLinks(std::span<const Note> notes)
{
    const auto isParallel = [first = std::get_if<Link>(&notes.front())](const Note &note) {
        const auto *link = std::get_if<Link>(&note);
        return first && link && link->line.axis == first->line.axis;
    };
    return std::ranges::find_if_not(notes, isParallel) - notes.begin();
}

QString summaryOf(std::span<const Note> parallel)
{
    std::set<int> indices;
    for (const Note &note : parallel)
        indices.insert(std::get<Link>(note).line.index);
    const QString sentence = std::get<Link>(parallel.front()).line.axis == Axis::Row
                                 ? Tr::tr("See which inks can go where in rows %1.")
                                 : Tr::tr("See which inks can go where in columns %1.");
    return sentence.arg(indicesText(indices));
}

QString inksLeftText(const Palette &palette, const Finding &finding)
{
    return atCell(Tr::tr("So row %1, column %2 can only be %3."), finding.cell)
        .arg(inkSetText(palette, finding.inks));
}

QString summaryOf(const Palette &palette, const Lookahead &lookahead)
{
    return atCell(Tr::tr("Try each ink at row %1, column %2, and follow the lines."), lookahead.cell) + u' '
           + inksLeftText(palette, lookahead.findings.front());
}

HintText mistakeText(const Mistake &mistake)
{
    HintText text{forLine(mistake.line, Tr::tr("There is a mistake in row %1."),
                          Tr::tr("There is a mistake in column %1."))};
    switch (mistake.kind) {
    case Mistake::Kind::BrokenLine:
        text.why << Tr::tr("Its clue no longer fits around your marks.");
        break;
    case Mistake::Kind::WrongMark:
        text.why << Tr::tr(
            "Its own clue still fits, but with these marks the other clues cannot all be met.");
        break;
    case Mistake::Kind::Conflict:
        text.why << Tr::tr("One mark here is a guess that conflicts with your other marks.");
        break;
    }
    if (mistake.elsewhere > 0)
        text.why << Tr::tr("There are %n wrong mark(s) in other lines too.", nullptr, mistake.elsewhere);
    text.what = (mistake.cells.size() == 1 ? Tr::tr("Clear cell %1.") : Tr::tr("Clear cells %1."))
                    .arg(positionsText(mistake.line, mistake.cells));
    return text;
}

QString noHintText(NoHintReason reason)
{
    switch (reason) {
    case NoHintReason::Solved:
        return Tr::tr("The puzzle is solved.");
    case NoHintReason::SeveralSolutions:
        return Tr::tr(
            "You have to guess now. The clues have more than one solution, and any of them counts.");
    case NoHintReason::NeedsGuess:
        return Tr::tr("You have to guess now: no row or column decides another cell, and neither does "
                      "testing a single cell. Try a cell, and undo if it leads nowhere.");
    case NoHintReason::NoSolution:
        return Tr::tr("These clues have no solution, whatever you mark. Check them for a typo.");
    case NoHintReason::DeadEnd:
        return Tr::tr("No solution has all of your marks. Undo your latest guess.");
    case NoHintReason::Stopped:
        return Tr::tr("The search for a hint was stopped.");
    }
    Q_UNREACHABLE();
}

} // namespace

Wording::Wording(const Clues &clues, Palette palette)
    : m_clues(clues), m_palette(std::move(palette)), m_inColor(highestInk(clues) > 1)
{}

HintText Wording::of(const Hint &hint) const
{
    if (const auto *step = std::get_if<Step>(&hint))
        return of(*step);
    if (const auto *mistake = std::get_if<Mistake>(&hint))
        return mistakeText(*mistake);
    return {noHintText(std::get<NoHintReason>(hint))};
}

HintText Wording::of(const Step &step) const
{
    HintText text;
    if (!step.notes.empty())
        text.why << Tr::tr("First rule out some inks.") << notesOf(step);

    if (const auto *deduction = std::get_if<LineDeduction>(&step.deduction)) {
        const Line line = deduction->line;
        text.where = forLine(line, Tr::tr("Look at row %1."), Tr::tr("Look at column %1."));
        text.why << (step.notes.empty() ? reason(*deduction)
                                        : Tr::tr("%1: %2").arg(lineName(line), reason(*deduction)));
        if (deduction->finishesLine)
            text.why.last() += u' ' + Tr::tr("That completes the line, so the rest stays empty.");
        text.what = orders(line, deduction->findings);
        return text;
    }

    const auto &lookahead = std::get<Lookahead>(step.deduction);
    const auto [cell, inks] = lookahead.findings.front();
    text.where = atCell(Tr::tr("No line settles a cell on its own. Try an assumption at row %1, column %2."),
                        lookahead.cell);
    text.why << reason(lookahead);
    if (isCrossed(inks))
        text.what = atCell(Tr::tr("Cross out row %1, column %2."), cell);
    else if (m_inColor)
        text.what =
            atCell(Tr::tr("Fill row %1, column %2 with %3."), cell).arg(inkText(m_palette, inks.first()));
    else
        text.what = atCell(Tr::tr("Fill row %1, column %2."), cell);
    return text;
}

QStringList Wording::notesOf(const Step &step) const
{
    constexpr auto isLookahead = [](const auto &argument) {
        return std::holds_alternative<Lookahead>(argument);
    };
    QStringList paragraphs;
    for (std::span<const Note> rest = step.notes; !rest.empty();) {
        if (const std::size_t count = parallelLinks(rest); count > mostNotesInFull) {
            paragraphs << summaryOf(rest.first(count));
            rest = rest.subspan(count);
            continue;
        }
        const Note &note = rest.front();
        rest = rest.subspan(1);
        if (!isLookahead(note))
            paragraphs << reason(std::get<Link>(note));
        else if (isLookahead(step.deduction) || std::ranges::any_of(rest, isLookahead))
            paragraphs << summaryOf(m_palette, std::get<Lookahead>(note)); // One in full is enough.
        else
            paragraphs << reason(std::get<Lookahead>(note));
    }
    return paragraphs;
}

QStringList Wording::reason(const Lookahead &lookahead) const
{
    QStringList paragraphs;
    for (const Case &each : lookahead.cases) {
        paragraphs << assumption(lookahead.cell, each.ink);
        for (int number = 0; const Link &link : each.chain)
            paragraphs << QStringLiteral("(%1) ").arg(++number) + reason(link);
        if (each.broken) {
            paragraphs << forLine(
                *each.broken, Tr::tr("Now the clue of row %1 cannot fit, so the assumption is wrong."),
                Tr::tr("Now the clue of column %1 cannot fit, so the assumption is wrong."));
        }
    }
    const Finding &finding = lookahead.findings.front();
    if (!finding.inks.isSettled())
        paragraphs << inksLeftText(m_palette, finding);
    else if (!lookahead.cases.front().broken)
        paragraphs << atCell(
            Tr::tr("Row %1, column %2 gets the same value in every case, so that value is certain."),
            finding.cell);
    return paragraphs;
}

QString Wording::reason(const Link &link) const
{
    const auto sentence = [this](InkSet inks, const QString &positions, bool one) {
        if (!inks.isSettled()) {
            return (one ? Tr::tr("Cell %1 can only be %2.") : Tr::tr("Cells %1 can only be %2."))
                .arg(positions, inkSetText(m_palette, inks));
        }
        if (isCrossed(inks))
            return (one ? Tr::tr("Cell %1 must be empty.") : Tr::tr("Cells %1 must be empty."))
                .arg(positions);
        if (!m_inColor)
            return (one ? Tr::tr("Cell %1 must be filled.") : Tr::tr("Cells %1 must be filled."))
                .arg(positions);
        return (one ? Tr::tr("Cell %1 must be %2.") : Tr::tr("Cells %1 must be %2."))
            .arg(positions, inkText(m_palette, inks.first()));
    };
    return Tr::tr("%1: %2").arg(lineName(link.line), sentencesFor(link.line, link.findings, sentence));
}

QString Wording::assumption(Cell cell, Ink ink) const
{
    if (ink == backgroundInk)
        return atCell(Tr::tr("Suppose that row %1, column %2 is empty."), cell);
    if (m_inColor)
        return atCell(Tr::tr("Suppose that row %1, column %2 is %3."), cell).arg(inkText(m_palette, ink));
    return atCell(Tr::tr("Suppose that row %1, column %2 is filled."), cell);
}

QString Wording::orders(Line line, const Findings &findings) const
{
    return sentencesFor(line, findings, [this](InkSet inks, const QString &positions, bool one) {
        if (isCrossed(inks))
            return (one ? Tr::tr("Cross out cell %1.") : Tr::tr("Cross out cells %1.")).arg(positions);
        if (!m_inColor)
            return (one ? Tr::tr("Fill cell %1.") : Tr::tr("Fill cells %1.")).arg(positions);
        return (one ? Tr::tr("Fill cell %1 with %2.") : Tr::tr("Fill cells %1 with %2."))
            .arg(positions, inkText(m_palette, inks.first()));
    });
}

QString endingText(const Walkthrough &walkthrough)
{
    switch (walkthrough.ending) {
    case Ending::Solved:
        return noHintText(NoHintReason::Solved);
    case Ending::Stuck:
        return Tr::tr("The rest needs guessing: no row or column decides another cell, and neither does "
                      "testing a single cell. Cells still open: %1.")
            .arg(walkthrough.open);
    case Ending::Contradiction:
        return Tr::tr("The clues contradict each other, so the puzzle has no solution.");
    case Ending::Stopped:
        return Tr::tr("Time ran out. Cells still open: %1.").arg(walkthrough.open);
    }
    Q_UNREACHABLE();
}

QString lineName(Line line)
{
    return forLine(line, Tr::tr("Row %1"), Tr::tr("Column %1"));
}

QString reasoningName(Reasoning reasoning)
{
    switch (reasoning) {
    case Reasoning::WholeLine:
        return Tr::tr("Full or empty line");
    case Reasoning::Overlap:
        return Tr::tr("Overlap");
    case Reasoning::Edge:
        return Tr::tr("Edge");
    case Reasoning::Gap:
        return Tr::tr("Gap too small");
    case Reasoning::LineLogic:
        return Tr::tr("Line logic");
    case Reasoning::Lookahead:
        return Tr::tr("Lookahead");
    }
    Q_UNREACHABLE();
}

} // namespace gridwright
