#include "model/nonogram/repair/outlines.h"

#include "model/grid/lines.h"

namespace gridwright::solver {

namespace {

constexpr int furthestReach = 10;
constexpr int neverChanges = std::numeric_limits<int>::max();
/// The edge of a solid shape is its detail, such as teeth, so it counts as further off than a thin stroke's.
constexpr int remotenessOfSolids = 2;
constexpr int widestGap = 6;
/// Strokes rather grow this much thicker than run into each other.
constexpr int costOfGaps = 2;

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

/// The paper that keeps strokes apart: the middle of each short stretch of it between two inked cells of a
/// line, and all of one that cannot spare a cell on each side.
Mask gapsOf(const Picture &picture)
{
    Mask gaps(picture.size());
    for (const Line line : allLines(picture.size())) {
        int lastInk = -1;
        for (int place = 0; place < lineLength(picture.size(), line.axis); ++place) {
            if (picture[line.cell(place)] == backgroundInk)
                continue;
            if (const int width = place - lastInk - 1; lastInk >= 0 && width <= widestGap) {
                const int spare = width > 2 ? 1 : 0;
                for (int kept = lastInk + 1 + spare; kept < place - spare; ++kept)
                    gaps[line.cell(kept)] = 1;
            }
            lastInk = place;
        }
    }
    return gaps;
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

Thickening::Thickening(const Picture &original)
    : m_original(original), m_cost(remotenessOf(original)), m_isBesideStroke(original.size())
{
    const Mask gaps = gapsOf(original);
    forEachCell(original.area(), [&](Cell cell) {
        int &cost = m_cost[cell];
        cost = cost > furthestReach ? neverChanges : cost - 1 + gaps[cell] * costOfGaps;
        m_isBesideStroke[cell] = cost == 0 ? 1 : 0;
    });
}

bool Thickening::allows(const Picture &picture, Cell cell, Ink ink, bool mayStartLayer) const
{
    const bool isReversal = ink == m_original[cell];
    if (!isReversal && m_cost[cell] > 0)
        return false;
    // With its ink on two sides, a cell does not lengthen the outline.
    const std::array sides = cell.neighbours();
    if (std::ranges::count(sides, ink, [&](Cell next) { return inkOrPaper(picture, next); }) >= 2)
        return true;
    if (!isReversal)
        return mayStartLayer && m_hasLayers && m_isBesideStroke[cell] != 0;
    // Taking back the last of a patch only gives the original edge.
    return std::ranges::all_of(
        sides, [&](Cell next) { return inkOrPaper(picture, next) == inkOrPaper(m_original, next); });
}

bool Thickening::reachFurther(std::span<const Cell> open)
{
    const bool hadLayers = std::exchange(m_hasLayers, true);
    std::vector<Cell> barred;
    const auto consider = [&](Cell cell) {
        if (m_cost.contains(cell) && m_cost[cell] > 0 && m_cost[cell] != neverChanges)
            barred.push_back(cell);
    };
    for (const Cell cell : open) {
        consider(cell);
        std::ranges::for_each(cell.neighbours(), consider);
    }
    if (barred.empty())
        return !hadLayers;
    const int least = m_cost[std::ranges::min(barred, {}, [this](Cell cell) { return m_cost[cell]; })];
    for (const Cell cell : barred) {
        if (m_cost[cell] == least)
            m_cost[cell] = 0;
    }
    return true;
}

} // namespace gridwright::solver
