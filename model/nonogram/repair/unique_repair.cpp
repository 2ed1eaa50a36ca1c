#include "model/nonogram/repair/unique_repair.h"

#include "model/nonogram/repair/locks.h"

// Making a picture unique, where the solver may use lookahead or search. That can take fewer changes than
// making it line-solvable, but each test is a whole check, and there is no count of open cells that must
// reach zero.
//
// So the search is led by counterexamples. A check of an ambiguous draft returns a second solution. We
// change a cell at or next to where the two differ, preferring changes that help line logic, and check
// again, until the draft is unique. Then every change that is not needed is taken back.
//
// To improve on a repair, a round takes back two or three of its changes at random and fixes the result in
// that way, with at most three new ones. The search ends after a number of rounds without a gain. Only
// drafts that were proved unique are recorded.

namespace gridwright::solver {

namespace {

constexpr std::size_t sample = 200;
constexpr int roundsPerChange = 30;
constexpr int mostChangesTakenBack = 3;
// A picture that takes longer to prove unique counts as not unique: easier ones are better value.
constexpr Seconds checkTime(0.1);
constexpr std::int64_t workOfACheck = 20'000;

class UniqueRepair
{
public:
    explicit UniqueRepair(RepairSearch &search) : m_search(search), m_draft(search.draft()) {}

    bool run()
    {
        if (m_search.best()) {
            m_draft.assign(m_search.best()->changes);
            prune();
        }
        for (int failures = 0; !m_isImpossible && !m_draft.stop().requested(); ++failures) {
            const std::size_t before = bestCount();
            if (m_search.best()) {
                if (before <= 1 || failures > roundsPerChange * static_cast<int>(before))
                    break;
                loosenBest();
            } else if (m_search.isOutOfPatience()) {
                break;
            } else {
                m_draft.assign({});
            }
            if (makeUnique(m_search.best() ? mostChangesTakenBack : 8 * (failures + 1)))
                prune();
            if (bestCount() < before)
                failures = 0;
        }
        return !m_isImpossible;
    }

private:
    std::size_t bestCount() const
    {
        return m_search.best() ? m_search.best()->changes.size() : std::numeric_limits<std::size_t>::max();
    }

    /// Records the draft if it is unique.
    Verdict check()
    {
        Verdict verdict =
            checkPicture(m_draft.picture(), m_draft.stop().within(checkTime), m_witness, m_draft.givens());
        if (verdict.kind == Verdict::Kind::Unique)
            m_search.record(verdict.logic);
        else if (verdict.kind == Verdict::Kind::Ambiguous)
            m_witness = verdict.solutions[1];
        m_draft.spend(workOfACheck);
        m_search.report();
        return verdict;
    }

    void loosenBest()
    {
        m_draft.assign(m_search.best()->changes);
        std::vector<Change> reversals = m_draft.reversals();
        keepSample(reversals, m_search.random().between(2, mostChangesTakenBack), m_search.random());
        for (const Change reversal : reversals)
            m_search.applyIfAllowed(reversal);
    }

    /// Rules out one second solution after another, with at most so many changes.
    bool makeUnique(int steps)
    {
        for (;; --steps) {
            const Verdict verdict = check();
            if (verdict.kind != Verdict::Kind::Ambiguous || steps == 0)
                return verdict.kind == Verdict::Kind::Unique;
            m_isImpossible =
                !m_search.best()
                && locksForceAmbiguity(m_draft.picture(), m_witness, m_draft.inkCount(), m_draft.locked());
            if (m_isImpossible)
                return false;
            const Scope scope =
                !m_search.best() && m_search.random().chance(0.25) ? Scope::WholeLines : Scope::Nearby;
            const std::vector<Fix> fixes =
                m_search.rank(m_search.changesAgainst(differingCells(verdict), scope), sample);
            if (fixes.empty())
                return false;
            // Not always the very best, so that rounds differ.
            std::size_t choice = 0;
            while (choice + 1 < fixes.size() && m_search.random().chance(0.4))
                ++choice;
            m_draft.apply({fixes[choice].cell, fixes[choice].ink});
        }
    }

    /// Takes back the changes that a unique draft can do without.
    void prune()
    {
        for (const Fix &reversal : m_search.rank(m_draft.reversals(), m_draft.changeCount())) {
            if (m_draft.stop().requested())
                return;
            const Change change{reversal.cell, m_draft.picture()[reversal.cell]};
            if (m_search.applyIfAllowed({reversal.cell, reversal.ink})
                && check().kind != Verdict::Kind::Unique)
                m_draft.apply(change);
        }
    }

    RepairSearch &m_search;
    WorkingPicture &m_draft;
    Picture m_witness;
    bool m_isImpossible = false;
};

} // namespace

bool repairToUnique(RepairSearch &search)
{
    return UniqueRepair(search).run();
}

} // namespace gridwright::solver
