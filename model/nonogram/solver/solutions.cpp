#include "model/nonogram/solver/solutions.h"

#include "model/nonogram/solver/swap.h"

#include <algorithm>

namespace gridwright::solver {

void Solutions::offer(const Picture &picture)
{
    if (areEnough() || std::ranges::find(m_pictures, picture) != m_pictures.end()
        || !isSolution(picture, m_clues))
        return;
    m_pictures.push_back(picture);
    if (areEnough() || m_pictures.size() > 1)
        return;
    const auto keepsGivens = [this](Swap swap) {
        return std::ranges::none_of(std::array{swap.one, swap.other, Cell{swap.one.row, swap.other.column},
                                               Cell{swap.other.row, swap.one.column}},
                                    [this](Cell corner) { return isGiven(m_clues.givens, corner); });
    };
    if (const auto swap = findSwap(picture, m_stop, keepsGivens)) {
        Picture other = picture;
        swap->applyTo(other);
        offer(other);
    }
}

} // namespace gridwright::solver
