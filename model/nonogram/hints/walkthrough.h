#pragma once

#include "model/nonogram/hints/deducer.h"

namespace gridwright {

/// The steps that hints would give, one after another, on an empty grid. Beyond 5,000 cells they come in
/// sweeps of the rows and the columns, since finding the easiest step anew each time takes cubic time.
struct Walkthrough
{
    std::vector<Step> steps;
    Ending ending = Ending::Stopped;
    int open = 0; ///< The cells that the steps leave open.
};

/// How long the window works on one. In a large open grid, lookahead could go on for hours.
constexpr Seconds walkthroughPatience{30};

Walkthrough walkThrough(const Clues &clues, const Stop &stop = {}, const Progress &progress = {});

} // namespace gridwright
