#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace gridwright {

/// The ways in which programs for the block game are known to go wrong.
enum class KnownMistake {
    RainbowNotShared,
    RainbowAsAnchor,
    AnchorIsSearchStart,
    RainbowOnlyGroup,
    SingleBlockGroup,
    NoRainbowTiebreak,
    SmallestAnchorWins,
    ColumnBeforeRow,
    BlackFalls,
    FallsThroughBlack,
    FallsOneCell,
    RainbowStays,
    Clockwise,
    NoFirstGravity,
    NoSecondGravity,
};

/// The rules with one mistake in them; empty for the right rules.
using Variation = std::optional<KnownMistake>;

std::vector<KnownMistake> allMistakes();

/// Part of the command line's contract, and the same in every language.
QString mistakeId(KnownMistake mistake);
QString mistakeTitle(KnownMistake mistake);
/// What the mistaken program does, and what it should do instead.
QString mistakeExplanation(KnownMistake mistake);

} // namespace gridwright
