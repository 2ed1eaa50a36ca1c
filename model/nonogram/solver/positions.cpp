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
    for (const Given given : clues.givens)
        highest = std::max<int>(highest, given.ink);
    return highest;
}

Position blankPosition(const Clues &clues)
{
    Position position(clues.size(), InkSet::all(highestInk(clues)));
    for (const Given given : clues.givens)
        position[given.cell] = InkSet::only(given.ink);
    return position;
}

int openCount(const Position &position)
{
    return static_cast<int>(
        std::ranges::count_if(position.values(), [](InkSet inks) { return !inks.isSettled(); }));
}

} // namespace gridwright
