#pragma once

#include "model/base/stop.h"
#include "model/nonogram/hints/step.h"
#include "model/nonogram/solver/positions.h"

#include <set>

namespace gridwright {

/// Line logic that remembers how each cell was narrowed, so that it can take steps back and tell
/// which of them a conclusion rests on.
class DeductionLog
{
public:
    /// The number of events so far. An event is a line that narrowed cells, or something given.
    using Time = std::size_t;
    /// Cells whose present inks an argument relies on.
    using Grounds = std::set<Cell>;

    /// How following the lines ended.
    struct End
    {
        enum class Kind { Stuck, Broken, Settles, OutOfRounds, Stopped };
        Kind kind = Kind::Stuck;
        Line line; ///< The line that is broken, or that would settle a cell.
    };

    /// An event that a conclusion rests on, with only the findings that matter to it.
    struct Traced
    {
        Time time = 0;
        std::optional<Line> line; ///< Missing for what was given.
        Findings findings;
    };

    /// `clues` must outlive the log.
    DeductionLog(const Clues &clues, const Position &start, Stop stop);

    const Position &position() const { return m_position; }
    const Stop &stop() const { return m_stop; }
    Time now() const { return m_events.size(); }
    /// The cells narrowed since `time`, earliest first; some may come twice.
    std::vector<Cell> narrowedSince(Time time) const;

    /// Narrows cells for a reason from outside, which relies on `grounds`.
    void give(const Findings &findings, Grounds grounds = {});
    /// Solves the lines through `cell`, then those that cross what they found, and so on: a round each.
    End followFrom(Cell cell, int maxRounds);
    /// Rules out inks along all lines, and ends before the first line that would settle a cell.
    End followUntilSettling();
    void rewind(Time time);

    /// Adds the fewest cells it can without which `line` would not give `findings`, or, if there are
    /// none, would not be broken. Returns the line with everything else as it was at the start.
    /// After a stop, it adds more cells than it must.
    std::vector<InkSet> addGrounds(Line line, const Findings &findings, Grounds &grounds) const;
    /// Rewinds, and returns in order the events that `grounds` rest on. Leaves in `grounds` what
    /// these rest on in turn.
    std::vector<Traced> trace(Time time, Grounds &grounds);

private:
    static constexpr int never = -1;

    struct Change
    {
        Cell cell;
        InkSet before;
        int previous = never; ///< The cell's change before this one.
    };
    struct Event
    {
        std::optional<Line> line;
        std::size_t firstChange = 0;
        Grounds grounds;
    };

    End follow(std::vector<Line> lines, int maxRounds, bool maySettle);
    void narrow(Cell cell, InkSet inks);

    const Clues &m_clues;
    Stop m_stop;
    Position m_start;
    Position m_position;
    Grid<int> m_lastChange;
    std::vector<Change> m_changes;
    std::vector<Event> m_events;
};

} // namespace gridwright
