#pragma once

#include "model/base/stop.h"
#include "model/nonogram/puzzle/picture.h"

#include <optional>

namespace gridwright::solver {

/// Two inked corners of a rectangle, which move to its two empty corners.
struct Swap
{
    Cell one;
    Cell other;

    /// Doing it again takes it back.
    void applyTo(Picture &picture) const;
};

using SwapFilter = std::function<bool(Swap)>;

/// A swap that merely slides a run along each side, and so keeps the clues. `isWanted` may be empty.
std::optional<Swap> findSwap(const Picture &picture, const Stop &stop, const SwapFilter &isWanted = {});

} // namespace gridwright::solver
