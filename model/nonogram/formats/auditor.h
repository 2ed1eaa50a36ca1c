#pragma once

#include "model/nonogram/formats/account.h"
#include "model/nonogram/solver/verdict.h"

#include <deque>

namespace gridwright::formats {

struct Draft;

/// Draws up the accounts of all readings of one text, and decides which are in doubt. It asks the solver
/// within a budget of work, so its answers do not depend on the machine.
class Auditor
{
public:
    explicit Auditor(Stop stop) : m_stop(std::move(stop)) {}

    const Stop &stop() const { return m_stop; }

    /// For choosing between layouts. It does not set the doubt.
    Account accountOf(const Clues &clues, Guesses guesses, QList<int> leftOver = {});

    /// The whole account. It warns of what is left over, or takes it for the picture if it solves the clues.
    /// The clues of a format that `isKnown` are believed whether or not they add up.
    Account audit(Draft &draft, bool isKnown);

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
