#pragma once

#include "model/blocks/engine/timeline.h"

namespace gridwright {

/// The highest score that a search found for a player who may remove any group.
struct BestGame
{
    PlayerMoves moves; ///< The autoplay makes those that follow.
    qint64 score = 0;
    bool isProven = false; ///< The search was complete, so no game scores more.
};

/// Searches on all cores for about `duration`, and never gives less than the autoplay. `improved` gets each
/// better game, on any thread but one at a time.
BestGame findBestGame(const Blocks &start, Seconds duration, const Stop &stop = {},
                      const std::function<void(const BestGame &)> &improved = {});

} // namespace gridwright
