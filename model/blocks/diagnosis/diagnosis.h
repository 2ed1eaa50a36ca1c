#pragma once

#include "model/blocks/rules/mistake.h"
#include "model/blocks/rules/rules.h"

namespace gridwright {

/// The first step after which a mistaken game's board or score differs from the right game's.
struct Divergence
{
    int step = 0;  ///< From 0.
    Blocks before; ///< The board that both games began the step with.
    /// Either is missing if its game is over.
    std::optional<GameStep> right;
    std::optional<GameStep> mistaken;

    /// The first phase of the step that the games do not agree on.
    Phase phase() const;
};

/// Nothing if the rules make no difference on this board, or if stopped.
std::optional<Divergence> findDivergence(const Blocks &blocks, const RuleSet &rules, const Stop &stop = {});

struct Suspect
{
    Combination combination;
    Divergence divergence;
};

/// The first few of `fitting`, which is in the order of allCombinations(), that contain no other.
std::vector<Suspect> suspectsAmong(const std::vector<const Combination *> &fitting, const Blocks &blocks,
                                   const Stop &stop = {});

struct Diagnosis
{
    qint64 rightScore = 0;
    /// The mistakes that give the score in question; none if that is the right one.
    std::vector<Suspect> suspects;
};

/// Replays the board under every known mistake, on all cores. Some pair of mistakes gives almost any score,
/// so none is tried. Incomplete if stopped.
Diagnosis diagnose(const Blocks &blocks, qint64 score, const Stop &stop = {}, const Progress &progress = {});

} // namespace gridwright
