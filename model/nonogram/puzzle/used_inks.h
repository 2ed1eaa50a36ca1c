#pragma once

#include "model/nonogram/puzzle/clues.h"

#include <set>

namespace gridwright {

/// The inks that the clues name, which may be fewer than a palette has.
inline std::set<Ink> usedInks(const Clues &clues)
{
    std::set<Ink> inks;
    for (const Axis axis : axes) {
        for (const Clue &clue : clues.along(axis)) {
            for (const Run run : clue)
                inks.insert(run.ink);
        }
    }
    return inks;
}

} // namespace gridwright
