#include "model/nonogram/hints/deduction_log.h"

#include "model/nonogram/solver/logic.h"

#include <algorithm>
#include <limits>
#include <utility>

// Line logic that can say why.
//
// Following an assumption narrows many cells, and few of them matter to the conclusion. The log holds each
// event (a line that was solved, or something given) with the cells that it narrowed. To explain a
// conclusion we walk the log backwards with a set of cells that still need a reason, the grounds. An event
// that narrowed none of them is dropped. One that did is kept, and those cells are replaced by the ones
// that it needed in turn.
//
// The line solver does not say which cells it needed, so addGrounds() finds out by experiment: it resets
// one narrowed cell to its state at the start and solves the line again. If the finding still follows, the
// cell was not needed. The cells that this leaves are each necessary, though a smaller set may exist. The
// walk rewinds as it goes, so each event is examined in the position in which it happened.

namespace gridwright {

DeductionLog::DeductionLog(const Clues &clues, const Position &start, Stop stop)
    : m_clues(clues), m_stop(std::move(stop)), m_start(start), m_position(start),
      m_lastChange(start.size(), never)
{}

std::vector<Cell> DeductionLog::narrowedSince(Time time) const
{
    std::vector<Cell> cells;
    if (time < now()) {
        for (const Change &change : std::span(m_changes).subspan(m_events[time].firstChange))
            cells.push_back(change.cell);
    }
    return cells;
}

void DeductionLog::give(const Findings &findings, Grounds grounds)
{
    m_events.push_back({std::nullopt, m_changes.size(), std::move(grounds)});
    for (const Finding &finding : findings)
        narrow(finding.cell, finding.inks);
}

void DeductionLog::narrow(Cell cell, InkSet inks)
{
    m_changes.push_back({cell, m_position[cell], m_lastChange[cell]});
    m_lastChange[cell] = static_cast<int>(m_changes.size()) - 1;
    m_position[cell] = inks;
}

DeductionLog::End DeductionLog::followFrom(Cell cell, int maxRounds)
{
    return follow({lineThrough(cell, Axis::Row), lineThrough(cell, Axis::Column)}, maxRounds, true);
}

DeductionLog::End DeductionLog::followUntilSettling()
{
    return follow(allLines(m_position.size()), std::numeric_limits<int>::max(), false);
}

DeductionLog::End DeductionLog::follow(std::vector<Line> lines, int maxRounds, bool maySettle)
{
    PerLine<char> waiting(m_position.size());
    for (const Line line : lines)
        waiting[line] = 1;

    std::vector<InkSet> cells;
    for (int round = 0; !lines.empty(); ++round) {
        if (round == maxRounds)
            return {End::Kind::OutOfRounds};

        std::vector<Line> next;
        for (const Line line : lines) {
            if (m_stop.requested())
                return {End::Kind::Stopped};
            waiting[line] = 0;
            // Refilled in place, since hint lookahead spends most of its time in this loop.
            cells.resize(lineLength(m_position.size(), line.axis));
            for (int position = 0; InkSet & inks : cells)
                inks = m_position[line.cell(position++)];
            if (!settleLine(m_clues[line], cells))
                return {End::Kind::Broken, line};

            const Time time = now();
            for (int position = 0; const InkSet inks : cells) {
                const Cell cell = line.cell(position++);
                if (inks == m_position[cell])
                    continue;
                if (!maySettle && inks.isSettled()) {
                    rewind(time);
                    return {End::Kind::Settles, line};
                }
                if (now() == time)
                    m_events.push_back({line, m_changes.size()});
                narrow(cell, inks);
                if (const Line crossing = lineThrough(cell, otherAxis(line.axis));
                    !std::exchange(waiting[crossing], 1))
                    next.push_back(crossing);
            }
        }
        lines = std::move(next);
    }
    return {End::Kind::Stuck};
}

void DeductionLog::rewind(Time time)
{
    if (time >= now())
        return;
    for (; m_changes.size() > m_events[time].firstChange; m_changes.pop_back()) {
        const Change &change = m_changes.back();
        m_position[change.cell] = change.before;
        m_lastChange[change.cell] = change.previous;
    }
    m_events.resize(time);
}

std::vector<InkSet> DeductionLog::addGrounds(Line line, const Findings &findings, Grounds &grounds) const
{
    std::vector<InkSet> cells = m_position.line(line);
    const auto stillFollows = [&] {
        std::vector<InkSet> solved = cells;
        if (!settleLine(m_clues[line], solved))
            return true;
        return !findings.empty() && std::ranges::all_of(findings, [&](const Finding &finding) {
            return solved[positionIn(line, finding.cell)] == finding.inks;
        });
    };

    std::vector<Cell> doubtful;
    for (int position = 0; position < std::ssize(cells); ++position) {
        if (const Cell cell = line.cell(position); m_lastChange[cell] != never && !grounds.contains(cell))
            doubtful.push_back(cell);
    }
    // The latest first: what was found early has the shortest explanation.
    std::ranges::sort(doubtful, std::greater(), [this](Cell cell) { return m_lastChange[cell]; });
    for (const Cell cell : doubtful) {
        InkSet &inks = cells[positionIn(line, cell)];
        inks = m_start[cell];
        if (m_stop.requested() || !stillFollows()) {
            inks = m_position[cell];
            grounds.insert(cell);
        }
    }
    return cells;
}

std::vector<DeductionLog::Traced> DeductionLog::trace(Time time, Grounds &grounds)
{
    std::vector<Traced> result;
    while (now() > time) {
        Event event = std::move(m_events.back());
        Traced traced{now() - 1, event.line};
        for (const Change &change : std::span(m_changes).subspan(event.firstChange)) {
            if (grounds.erase(change.cell) > 0)
                traced.findings.push_back({change.cell, m_position[change.cell]});
        }
        rewind(traced.time);
        if (traced.findings.empty())
            continue;
        if (event.line)
            addGrounds(*event.line, traced.findings, grounds);
        grounds.merge(event.grounds);
        result.push_back(std::move(traced));
    }
    std::ranges::reverse(result);
    return result;
}

} // namespace gridwright
