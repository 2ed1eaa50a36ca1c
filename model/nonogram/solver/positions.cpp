#include "model/nonogram/solver/positions.h"

#include <algorithm>

namespace gridwright {

int highestInk(const Clues &clues)
{
    int highest = 1;
    for (const Axis axis : axes) {
        for (const Clue &clue : clues.along(axis)) {
            for (const Run &run : clue)
                highest = std::max<int>(highest, run.ink);
        }
    }
    return highest;
}

Position blankPosition(const Clues &clues)
{
    return Position(clues.size(), InkSet::all(highestInk(clues)));
}

int openCount(const Position &position)
{
    return static_cast<int>(
        std::ranges::count_if(position.values(), [](InkSet inks) { return !inks.isSettled(); }));
}

} // namespace gridwright
