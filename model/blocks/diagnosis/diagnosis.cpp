#include "model/blocks/diagnosis/diagnosis.h"

#include "model/base/parallel.h"
#include "model/blocks/engine/fast_game.h"

#include <algorithm>

// Explaining a wrong score. We play the board once for each known mistake, and keep those that end
// at the user's score. Scores only grow, so a replay is abandoned as soon as it passes that score.
//
// A matching score is evidence, not proof, so each suspect comes with something that the user can check:
// the first step at which its game differs from the right one. Both games are played from the same board, a
// step at a time. Only the results of whole steps are compared, because a difference that disappears within
// a step cannot affect the score. The phase to blame is then the first one of that step that differs.

namespace gridwright {

namespace {

std::vector<const Combination *> givingScore(const Blocks &blocks, qint64 score, const Stop &stop,
                                             const Progress &progress)
{
    const auto sizeOf = [](const Combination &combination) { return combination.mistakes.size(); };
    const auto candidates = std::ranges::equal_range(allCombinations(), std::size_t{1}, {}, sizeOf);
    std::vector<const Combination *> fitting(candidates.size());
    forEachInParallel(candidates.size(), stop, progress, [&](std::size_t index) {
        const Combination &candidate = candidates[static_cast<std::ptrdiff_t>(index)];
        if (plainScore(blocks, candidate.rules, score, stop) == score)
            fitting[index] = &candidate;
    });
    std::erase(fitting, nullptr);
    return fitting;
}

} // namespace

Phase Divergence::phase() const
{
    // Two boards that differ after the removal have lost different groups.
    if (!right || !mistaken || right->after(Phase::Remove) != mistaken->after(Phase::Remove))
        return Phase::Choose;
    if (right->points != mistaken->points)
        return Phase::Remove;
    return *std::ranges::find_if(phases,
                                 [&](Phase each) { return right->after(each) != mistaken->after(each); });
}

std::optional<Divergence> findDivergence(const Blocks &blocks, const RuleSet &rules, const Stop &stop)
{
    for (Divergence at{.before = blocks}; !stop.requested(); ++at.step) {
        at.right = playStep(at.before);
        at.mistaken = at.step < rules.mostSteps ? playStep(at.before, rules) : std::nullopt;
        if (!at.right && !at.mistaken)
            break;
        if (!at.right || !at.mistaken || at.right->result() != at.mistaken->result()
            || at.right->points != at.mistaken->points)
            return at;
        at.before = at.right->result();
    }
    return std::nullopt;
}

std::vector<Suspect> suspectsAmong(const std::vector<const Combination *> &fitting, const Blocks &blocks,
                                   const Stop &stop)
{
    constexpr std::size_t mostCombined = 10;
    std::vector<Suspect> suspects;
    for (const Combination *combination : fitting) {
        if (combination->mistakes.size() > 1 && suspects.size() >= mostCombined)
            break;
        const auto isPart = [&](const Suspect &smaller) {
            return std::ranges::includes(combination->mistakes, smaller.combination.mistakes);
        };
        if (std::ranges::any_of(suspects, isPart))
            continue;
        if (auto divergence = findDivergence(blocks, combination->rules, stop))
            suspects.push_back({*combination, *std::move(divergence)});
    }
    return suspects;
}

Diagnosis diagnose(const Blocks &blocks, qint64 score, const Stop &stop, const Progress &progress)
{
    Diagnosis diagnosis{FastGame(blocks).finish()};
    if (score == diagnosis.rightScore)
        return diagnosis;
    diagnosis.suspects = suspectsAmong(givingScore(blocks, score, stop, progress), blocks, stop);
    return diagnosis;
}

} // namespace gridwright
