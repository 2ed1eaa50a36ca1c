#pragma once

#include "model/nonogram/formats/reading_report.h"
#include "model/nonogram/solver/verdict.h"

#include <deque>

namespace gridwright::formats {

struct RawPuzzle;

/// Reports on all readings of one text, and decides which are in doubt. It asks the solver
/// within a budget of work, so its answers do not depend on the machine.
class ReadingChecker
{
public:
    explicit ReadingChecker(Stop stop) : m_stop(std::move(stop)) {}

    const Stop &stop() const { return m_stop; }

    /// For choosing between layouts. It does not set the doubt.
    ReadingReport quickReport(const Clues &clues, Guesses guesses, QList<int> leftOver = {});

    /// The whole report. It warns of what is left over, or takes it for the picture if it solves the clues.
    /// The clues of a format that `isKnown` are believed whether or not they add up.
    ReadingReport fullReport(RawPuzzle &draft, bool isKnown);

private:
    struct Checked
    {
        Clues clues;
        bool searched = false;
        Verdict::Kind kind = Verdict::Kind::Undecided;
    };

    Verdict::Kind check(const Clues &clues, bool searches);

    Stop m_stop;
    std::deque<Checked> m_recent; ///< Several readers come to the same clues.
    std::int64_t m_searchWork = 0;
};

} // namespace gridwright::formats
