#pragma once

#include "model/nonogram/imaging/candidates.h"

/// Choosing the size of a puzzle for its image, where the user does not look at each.
namespace gridwright {

struct SizeRule
{
    static constexpr int step = 5;

    // Of the longer side. An image with more detail gets more cells.
    int smallest = 20;
    int largest = 35;
    /// Rounds that side to a multiple of five, and adds empty lines to the other.
    bool inFives = true;
    /// If set, the puzzle is made smaller until it passes, past `smallest` if need be. Called on any thread.
    std::function<bool(const Puzzle &)> fits;
    /// Lets pixel art come in as it is although it is larger.
    bool keepsPixelArt = false;
};

/// With the settings, at the size that the rule gives. Pixel art that the rule allows comes in as it is.
Candidate sizedCandidate(const SourceImage &source, ImportSettings settings, const SizeRule &rule,
                         const Stop &stop);

/// Of the rows and the columns together: how busy the picture is.
double runsPerLine(const Clues &clues);

} // namespace gridwright
