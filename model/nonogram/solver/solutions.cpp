#include "model/nonogram/solver/solutions.h"

#include "model/nonogram/solver/swap.h"

namespace gridwright::solver {

void Solutions::offer(const Picture &picture)
{
    if (areEnough() || (!isEmpty() && picture == first()) || cluesOf(picture) != m_clues)
        return;
    m_pictures.reserve(2); // Keeps references to the first valid.
    m_pictures.push_back(picture);
    if (areEnough())
        return;
    if (const auto swap = findSwap(picture, m_stop)) {
        Picture other = picture;
        swap->applyTo(other);
        offer(other);
    }
}

} // namespace gridwright::solver
