#pragma once

#include "model/base/stop.h"
#include "model/nonogram/hints/line_rules.h"
#include "model/nonogram/solver/positions.h"

namespace gridwright {

/// Why there is no next step.
enum class Ending {
    Solved,        ///< Every cell is settled, and the picture fits the clues.
    Stuck,         ///< Neither line logic nor lookahead settles another cell.
    Contradiction, ///< No solution agrees with the position.
    Stopped,
};

/// Solves a puzzle as a person would: one explained step at a time, the easiest first.
class Deducer
{
public:
    /// `clues` must outlive the deducer. In `position`, each cell is either settled or wholly open.
    Deducer(const Clues &clues, Position position);

    /// Finds the easiest step, and takes it. The step depends on the position alone, not on the way there.
    std::variant<Step, Ending> advance(const Stop &stop = {});

    /// Takes all the steps that the rows offer, or the columns, by turns; none if neither offers any. Unlike
    /// advance(), it looks at a line only once for all its steps.
    std::vector<Step> sweep(const Stop &stop = {});

    const Position &position() const { return m_position; }
    int open() const { return m_open; }

private:
    void take(const Step &step);
    std::variant<Step, Ending> easiestStep(const Stop &stop);
    std::variant<Step, Ending> deeperStep(const Stop &stop) const;

    const Clues &m_clues;
    Position m_position;
    int m_open;
    std::vector<Line> m_lines;
    Axis m_lastSwept = Axis::Column;
    /// Missing for lines that have changed since they were last looked at.
    PerLine<std::optional<LineHint>> m_offers;
};

} // namespace gridwright
