#include "model/nonogram/repair/outlines.h"

namespace gridwright::solver {

namespace {

constexpr int furthestReach = 4;
/// The edge of a solid shape is its detail, such as teeth, so it counts as further off than a thin stroke's.
constexpr int remotenessOfSolids = 2;

/// The cells in or beside a block of 3 × 3 that has no paper.
Mask solidsOf(const Picture &picture)
{
    Mask solids(picture.size());
    forEachCell(picture.area().adjusted(1, 1, -1, -1), [&](Cell centre) {
        bool isFull = true;
        forEachCell(centre.area().adjusted(-1, -1, 1, 1),
                    [&](Cell cell) { isFull = isFull && picture[cell] != backgroundInk; });
        if (isFull)
            forEachCell(centre.area().adjusted(-2, -2, 2, 2) & picture.area(),
                        [&](Cell cell) { solids[cell] = 1; });
    });
    return solids;
}

/// For paper, the steps to the nearest ink. Ink is out of reach.
Grid<int> remotenessOf(const Picture &picture)
{
    constexpr int never = furthestReach + 1;
    const Mask solids = solidsOf(picture);
    Grid<int> steps(picture.size(), never);
    const auto stepsAt = [&](Cell cell) {
        return picture[cell] == backgroundInk ? steps[cell] : solids[cell] * remotenessOfSolids;
    };
    for (int round = 0; round < furthestReach; ++round) {
        forEachCell(picture.area(), [&](Cell cell) {
            for (const Cell next : cell.neighbours()) {
                if (picture[cell] == backgroundInk && picture.contains(next))
                    steps[cell] = std::min(steps[cell], stepsAt(next) + 1);
            }
        });
    }
    return steps;
}

} // namespace

int countSpikes(const Picture &picture, const std::vector<Cell> &cells)
{
    return static_cast<int>(std::ranges::count_if(cells, [&](Cell cell) {
        const auto differs = [&](Cell next) { return inkOrPaper(picture, next) != picture[cell]; };
        const auto [above, left, right, below] = cell.neighbours();
        return (differs(above) && differs(below)) || (differs(left) && differs(right));
    }));
}

Thickening::Thickening(const Picture &original) : m_original(original), m_remoteness(remotenessOf(original))
{}

bool Thickening::allows(const Picture &picture, Cell cell, Ink ink, bool mayStartLayer) const
{
    const bool isReversal = ink == m_original[cell];
    if (!isReversal && m_remoteness[cell] > m_reach)
        return false;
    // With its ink on two sides, a cell does not lengthen the outline.
    const std::array sides = cell.neighbours();
    if (std::ranges::count(sides, ink, [&](Cell next) { return inkOrPaper(picture, next); }) >= 2)
        return true;
    if (!isReversal)
        return mayStartLayer && m_reach > 1 && m_remoteness[cell] == 1;
    // Taking back the last of a patch only gives the original edge.
    return std::ranges::all_of(
        sides, [&](Cell next) { return inkOrPaper(picture, next) == inkOrPaper(m_original, next); });
}

bool Thickening::reachFurther()
{
    return std::exchange(m_reach, std::min(m_reach + 1, furthestReach)) < furthestReach;
}

} // namespace gridwright::solver
