#include "model/blocks/rules/rules.h"

#include "model/grid/transforms.h"

#include <algorithm>
#include <tuple>

namespace gridwright {

namespace {

/// Finds groups on one board, remembering which blocks are already in one.
class GroupSearch
{
public:
    GroupSearch(const Blocks &blocks, Variation variation)
        : m_blocks(blocks), m_variation(variation), m_visited(blocks.size())
    {}

    /// The group around `start`, if that block can start one. Its cells are then in cells().
    std::optional<Group> from(Cell start)
    {
        const Block color = m_blocks[start];
        const bool canStart =
            isColored(color) || (color == rainbowBlock && m_variation == KnownMistake::RainbowOnlyGroup);
        if (!canStart || m_visited[start])
            return std::nullopt;
        flood(start);
        if (m_cells.size() < 2 && m_variation != KnownMistake::SingleBlockGroup)
            return std::nullopt;
        return describe(start);
    }

    const std::vector<Cell> &cells() const { return m_cells; }

private:
    void flood(Cell start)
    {
        m_cells.assign(1, start);
        m_visited[start] = 1;
        for (std::size_t next = 0; next < m_cells.size(); ++next) {
            for (const Cell cell : m_cells[next].neighbours()) {
                if (m_blocks.contains(cell) && !m_visited[cell]
                    && (m_blocks[cell] == m_blocks[start] || m_blocks[cell] == rainbowBlock)) {
                    m_visited[cell] = 1;
                    m_cells.push_back(cell);
                }
            }
        }
        if (m_variation == KnownMistake::RainbowNotShared)
            return;
        for (const Cell cell : m_cells)
            m_visited[cell] = m_blocks[cell] != rainbowBlock;
    }

    Group describe(Cell start) const
    {
        Group group{m_blocks[start], static_cast<int>(m_cells.size()), 0, start};
        for (const Cell cell : m_cells) {
            group.rainbows += m_blocks[cell] == rainbowBlock;
            if (m_blocks[cell] != group.color && m_variation != KnownMistake::RainbowAsAnchor)
                continue;
            group.anchor = m_variation == KnownMistake::AnchorIsSearchStart ? std::max(group.anchor, cell)
                                                                            : std::min(group.anchor, cell);
        }
        return group;
    }

    const Blocks &m_blocks;
    Variation m_variation;
    Mask m_visited;
    std::vector<Cell> m_cells;
};

/// The group with the largest rank is removed.
std::tuple<int, int, int, int> rank(const Group &group, Variation variation = {})
{
    const int rainbows = variation == KnownMistake::NoRainbowTiebreak ? 0 : group.rainbows;
    if (variation == KnownMistake::SmallestAnchorWins)
        return {group.size, rainbows, -group.anchor.row, -group.anchor.column};
    if (variation == KnownMistake::ColumnBeforeRow)
        return {group.size, rainbows, group.anchor.column, group.anchor.row};
    return {group.size, rainbows, group.anchor.row, group.anchor.column};
}

bool staysPut(Block block, Variation variation)
{
    return (block == blackBlock && variation != KnownMistake::BlackFalls)
           || (block == rainbowBlock && variation == KnownMistake::RainbowStays);
}

/// Calls `move(from, to)` for each block that gravity acts on, from the bottom of each column up.
template <typename Move>
void forEachFall(const Blocks &blocks, Variation variation, Move move)
{
    for (int column = 0; column < blocks.width(); ++column) {
        int landing = blocks.height() - 1;
        for (int row = landing; row >= 0; --row) {
            const Block block = blocks[{row, column}];
            if (block == emptyBlock)
                continue;
            if (staysPut(block, variation)) {
                if (variation != KnownMistake::FallsThroughBlack)
                    landing = row - 1;
                continue;
            }
            if (variation == KnownMistake::FallsOneCell)
                landing = std::min(landing, row + 1);
            while (variation == KnownMistake::FallsThroughBlack && blocks[{landing, column}] == blackBlock)
                --landing;
            move(Cell{row, column}, Cell{landing--, column});
        }
    }
}

Blocks fallen(const Blocks &blocks, Variation variation)
{
    Blocks result = blocks;
    forEachFall(blocks, variation, [&](Cell from, Cell to) { std::swap(result[from], result[to]); });
    return result;
}

GameStep removeGroup(const Blocks &blocks, const Group &group, std::vector<Cell> cells, Variation variation)
{
    Blocks removed = blocks;
    for (const Cell cell : cells)
        removed[cell] = emptyBlock;
    Blocks settled = variation == KnownMistake::NoFirstGravity ? removed : fallen(removed, variation);
    Blocks turned =
        rotated(settled, variation == KnownMistake::Clockwise ? Turn::Clockwise : Turn::CounterClockwise);
    Blocks result = variation == KnownMistake::NoSecondGravity ? turned : fallen(turned, variation);
    return {group,
            std::move(cells),
            {blocks, std::move(removed), std::move(settled), std::move(turned), std::move(result)}};
}

} // namespace

std::vector<Group> rankedGroups(const Blocks &blocks)
{
    std::vector<Group> groups;
    GroupSearch search(blocks, {});
    forEachCell(blocks.area(), [&](Cell cell) {
        if (const auto group = search.from(cell))
            groups.push_back(*group);
    });
    std::ranges::sort(groups, [](const Group &a, const Group &b) { return rank(a) > rank(b); });
    return groups;
}

std::vector<Cell> groupCells(const Blocks &blocks, Cell member)
{
    GroupSearch search(blocks, {});
    return blocks.contains(member) && search.from(member) ? search.cells() : std::vector<Cell>{};
}

std::vector<Cell> groupsThrough(const Blocks &blocks, Cell cell)
{
    if (blocks[cell] != rainbowBlock)
        return groupCells(blocks, cell).empty() ? std::vector<Cell>{} : std::vector{cell};

    // The groups of a rainbow are those of the colours that touch its patch of rainbows.
    GroupSearch search(blocks, KnownMistake::RainbowOnlyGroup);
    search.from(cell);
    std::vector<Cell> members;
    for (const Cell rainbow : search.cells()) {
        for (const Cell next : rainbow.neighbours()) {
            if (blocks.contains(next) && isColored(blocks[next])
                && std::ranges::none_of(members, [&](Cell member) { return blocks[member] == blocks[next]; }))
                members.push_back(next);
        }
    }
    return members;
}

std::optional<GameStep> playStep(const Blocks &blocks, Variation variation)
{
    std::optional<Group> best;
    std::vector<Cell> cells;
    GroupSearch search(blocks, variation);
    forEachCell(blocks.area(), [&](Cell cell) {
        // Only mistakes can make two groups rank equal, and then the later one wins.
        const auto group = search.from(cell);
        if (group && (!best || rank(*group, variation) >= rank(*best, variation))) {
            best = group;
            cells = search.cells();
        }
    });
    if (!best)
        return std::nullopt;
    return removeGroup(blocks, *best, std::move(cells), variation);
}

std::optional<GameStep> playGroup(const Blocks &blocks, Cell member)
{
    GroupSearch search(blocks, {});
    const auto group = blocks.contains(member) ? search.from(member) : std::nullopt;
    if (!group)
        return std::nullopt;
    return removeGroup(blocks, *group, search.cells(), {});
}

qint64 plainScore(const Blocks &blocks, Variation variation)
{
    qint64 score = 0;
    for (auto step = playStep(blocks, variation); step; step = playStep(step->result(), variation))
        score += step->group.points();
    return score;
}

Grid<std::uint8_t> fallDistances(const Blocks &blocks)
{
    Grid<std::uint8_t> distances(blocks.size());
    forEachFall(blocks, {},
                [&](Cell from, Cell to) { distances[from] = static_cast<std::uint8_t>(to.row - from.row); });
    return distances;
}

} // namespace gridwright
