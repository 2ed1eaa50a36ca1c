#pragma once

#include "model/base/random.h"
#include "model/nonogram/repair/draft.h"
#include "model/nonogram/solver/verdict.h"

namespace gridwright::solver {

/// Where to look for changes that help some cells.
enum class Scope { Nearby, WholeLines };

/// What the stages of a repair share: the draft they change, and the best repair so far.
class RepairSearch
{
public:
    struct Found
    {
        std::vector<Change> changes;
        Verdict::Logic logic;
        int blemish; ///< Decides among repairs with as many changes.
    };

    RepairSearch(Draft &draft, const Progress &progress);

    Draft &draft() { return m_draft; }
    Random &random() { return m_random; }
    const std::optional<Found> &best() const { return m_best; }

    /// Keeps the draft, which reaches the goal with this logic, if it is the best so far.
    void record(Verdict::Logic logic);

    /// Of some of these changes, what each would achieve, the best first. More than `most` are sampled.
    std::vector<Fix> rank(std::vector<Change> changes, std::size_t most);

    /// The changes worth trying against a sample of these cells. If locks forbid all that are nearby, it
    /// goes on to the whole lines.
    std::vector<Change> changesAgainst(std::vector<Cell> cells, Scope scope = Scope::Nearby);

    /// Reports `share` or the share of the time that is used, whichever is further, and never goes back.
    void report(double share = 0);

private:
    Draft &m_draft;
    const Progress &m_progress;
    Seconds m_time;
    double m_reported = 0;
    Random m_random{1};
    std::optional<Found> m_best;
};

/// Moves a random choice of `count` values to the front, in random order, and drops the rest.
template <typename T>
void keepSample(std::vector<T> &values, std::size_t count, Random &random)
{
    count = std::min(count, values.size());
    for (std::size_t i = 0; i < count; ++i)
        std::swap(values[i], values[i + random.below(static_cast<int>(values.size() - i))]);
    values.resize(count);
}

} // namespace gridwright::solver
