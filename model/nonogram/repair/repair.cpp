#include "model/nonogram/repair/repair.h"

#include "model/nonogram/repair/line_repair.h"
#include "model/nonogram/repair/locks.h"
#include "model/nonogram/repair/unique_repair.h"

#include <cmath>

// The order of a repair's stages. A picture that already meets the goal is left alone. Next come the quick
// proofs that the locks allow no repair (locks.cpp), since a search would run until time is up. Then the
// picture is made line-solvable (line_repair.cpp). If locks defeat that and leave few pictures possible,
// all of those are tried, which settles the matter either way. Otherwise the remaining time goes into
// shortening the repair, and for the goal "unique" most of it goes to unique_repair.cpp.

namespace gridwright {

using namespace solver;

namespace {

constexpr double mostPicturesToEnumerate = 70'000;

class Repairer
{
public:
    Repairer(const RepairRequest &request, const Stop &stop, const Progress &progress)
        : m_goal(request.goal), m_stop(stop), m_hasLocks(!request.lockedCells.empty()),
          m_draft(request.picture, request.inkCount, request.lockedCells, stop), m_search(m_draft, progress)
    {}

    Repair run()
    {
        const bool isPossible = search();
        m_search.report(1);
        if (!m_search.best())
            return {.outcome = isPossible ? Repair::Outcome::OutOfTime : Repair::Outcome::Impossible};
        Repair result{Repair::Outcome::Repaired, m_draft.original(), {}, m_search.best()->logic};
        for (const Change change : m_search.best()->changes) {
            result.picture[change.cell] = change.ink;
            result.changed.push_back(change.cell);
        }
        return result;
    }

private:
    /// False if no repair can exist.
    bool search()
    {
        const auto open = m_draft.openCells();
        if (!open)
            return true;
        const bool mayMeetGoal = open->empty() || m_goal == RepairGoal::Unique;
        if (mayMeetGoal && reachesGoal(m_stop.within(m_stop.remaining() / 2)).value_or(false))
            return true;
        if (m_hasLocks && locksKeepASwap(m_draft.picture(), m_draft.inkCount(), m_draft.locked(), m_stop))
            return false;
        const bool mayBeLineSolvable =
            !m_hasLocks
            || !locksBlockLineLogic(m_draft.picture(), m_draft.inkCount(), m_draft.locked(), *open, m_stop);
        if (!mayBeLineSolvable && m_goal == RepairGoal::LineSolvable)
            return false;
        if (mayBeLineSolvable)
            repairGreedily(m_search);
        if (!m_search.best() && !m_draft.isStopped() && enumerate())
            return m_search.best().has_value();

        if (m_goal == RepairGoal::LineSolvable) {
            shortenRepair(m_search, m_stop);
            return true;
        }
        // A line-solvable picture is unique too, and far cheaper to test for.
        if (m_search.best())
            shortenRepair(m_search, m_stop.within(m_stop.remaining() / 3));
        return repairToUnique(m_search);
    }

    /// Records the draft if it does. Nothing if that is not known in time.
    std::optional<bool> reachesGoal(const Stop &stop)
    {
        if (m_goal == RepairGoal::LineSolvable) {
            const auto open = m_draft.openCells();
            if (open && open->empty())
                m_search.record(Verdict::Logic::Line);
            return open ? std::optional(open->empty()) : std::nullopt;
        }
        const Verdict verdict = checkPicture(m_draft.picture(), stop);
        if (verdict.kind == Verdict::Kind::Unique)
            m_search.record(verdict.logic);
        return verdict.kind == Verdict::Kind::Undecided
                   ? std::nullopt
                   : std::optional(verdict.kind == Verdict::Kind::Unique);
    }

    /// Tries every picture that the locks allow, if those are few. Tells whether it has.
    bool enumerate()
    {
        const std::vector<Cell> cells = m_draft.unlockedCells([](Cell) { return true; });
        const int inks = m_draft.inkCount() + 1;
        if (std::pow(inks, cells.size()) > mostPicturesToEnumerate)
            return false;
        m_draft.assign({});
        for (bool hasWrapped = false; !hasWrapped;) {
            const bool mayWin =
                !m_search.best() || m_draft.changeCount() <= std::ssize(m_search.best()->changes);
            if (mayWin && !reachesGoal(m_stop).has_value())
                return false;
            m_search.report();
            // Counts, with the cells as digits.
            hasWrapped = std::ranges::all_of(cells, [&](Cell cell) {
                m_draft.apply({cell, static_cast<Ink>((m_draft.picture()[cell] + 1) % inks)});
                return m_draft.picture()[cell] == m_draft.original()[cell];
            });
        }
        return true;
    }

    RepairGoal m_goal;
    Stop m_stop;
    bool m_hasLocks;
    Draft m_draft;
    RepairSearch m_search;
};

} // namespace

Repair repair(const RepairRequest &request, const Stop &stop, const Progress &progress)
{
    return Repairer(request, stop, progress).run();
}

} // namespace gridwright
