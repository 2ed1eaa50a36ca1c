#pragma once

#include "model/base/random.h"
#include "model/nonogram/repair/working_picture.h"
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

        bool isBetterThan(const std::optional<Found> &other) const
        {
            return !other
                   || std::pair(changes.size(), blemish) < std::pair(other->changes.size(), other->blemish);
        }
    };

    struct Listener
    {
        std::function<void()> tick; ///< Often.
        std::function<void(const Picture &, Verdict::Logic)> improved;
    };

    RepairSearch(const RepairRequest &request, ShapeConstraint constraint, RepairStyle style,
                 const Stop &stop, int seed, Listener listener = {});

    WorkingPicture &draft() { return m_draft; }
    Random &random() { return m_random; }
    const std::optional<Found> &best() const { return m_best; }

    /// Keeps the draft, which reaches the goal with this logic, if it is the best so far.
    void record(Verdict::Logic logic);

    /// Takes the best of a search like this one, if it is better.
    void learnFrom(const RepairSearch &other);
    /// Whether a constrained search has gone on for too long without any repair.
    bool isOutOfPatience() const;
    bool applyIfAllowed(Change change);

    /// Of those of these changes that are allowed, what each would achieve, the best first. More than `most`
    /// are sampled.
    std::vector<Fix> rank(std::vector<Change> changes, std::size_t most);

    /// Likewise, but only for the `wanted` that promise most, and for others among the first `finalists` that
    /// could beat those.
    std::vector<Fix> rankPromising(std::vector<Change> changes, std::size_t most, std::size_t finalists,
                                   std::size_t wanted = 1);
    /// A random choice of those that are allowed.
    std::vector<Change> sampleAllowed(std::vector<Change> changes, std::size_t most);

    /// The changes worth trying against a sample of these cells. If locks forbid all that are nearby, it
    /// goes on to the whole lines.
    std::vector<Change> changesAgainst(std::vector<Cell> cells, Scope scope = Scope::Nearby);

    void report() const;

private:
    std::vector<Fix> bestFirst(std::vector<Fix> fixes);

    WorkingPicture m_draft;
    ShapeConstraint m_constraint;
    Listener m_listener;
    Random m_random;
    std::optional<Found> m_best;
};

Repair repairOf(const Picture &original, Picture picture, Verdict::Logic logic);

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
