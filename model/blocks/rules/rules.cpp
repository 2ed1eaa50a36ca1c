#include "model/blocks/rules/rules.h"

#include <algorithm>

namespace gridwright {

namespace {

/// Finds groups on one board, remembering which blocks are already in one.
class GroupSearch
{
public:
    explicit GroupSearch(const Blocks &blocks, const Grouping &rule = {})
        : m_blocks(blocks), m_rule(rule), m_visited(blocks.size())
    {}

    /// The group around `start`, if that block can start one. Its cells are then in cells().
    std::optional<Group> from(Cell start)
    {
        if (m_visited[start] || !canStart(start))
            return std::nullopt;
        flood(start);
        const auto size = static_cast<int>(m_cells.size());
        const auto rainbows = static_cast<int>(
            std::ranges::count(m_cells, rainbowBlock, [this](Cell cell) { return m_blocks[cell]; }));
        if (size < m_rule.fewestBlocks || size - rainbows < m_rule.fewestColored)
            return std::nullopt;
        const int countedAgain = !m_rule.marksStart && size > 1 ? 1 : 0;
        return Group{m_blocks[start], size + countedAgain, rainbows, m_rule.anchor(m_blocks, m_cells)};
    }

    const std::vector<Cell> &cells() const { return m_cells; }

private:
    bool canStart(Cell cell) const
    {
        const Block block = m_blocks[cell];
        return cell.column < m_blocks.width() - m_rule.skippedColumns
               && (isColored(block) || (block == rainbowBlock && m_rule.startsOnRainbow)
                   || (block == emptyBlock && m_rule.startsOnEmpty));
    }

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
        if (!m_rule.sharesRainbows)
            return;
        for (const Cell cell : m_cells)
            m_visited[cell] = m_blocks[cell] != rainbowBlock;
    }

    const Blocks &m_blocks;
    Grouping m_rule;
    Mask m_visited;
    std::vector<Cell> m_cells;
};

GameStep removeGroup(const Blocks &blocks, const Group &group, std::vector<Cell> cells, const RuleSet &rules)
{
    Blocks removed = blocks;
    for (const Cell cell : cells)
        removed[cell] = emptyBlock;
    Blocks settled = rules.fallsBeforeTurn ? rules.gravity.applyTo(removed) : removed;
    Blocks turned = rules.turn(settled);
    Blocks result = rules.fallsAfterTurn ? rules.gravity.applyTo(turned) : turned;
    return {group,
            std::move(cells),
            {blocks, std::move(removed), std::move(settled), std::move(turned), std::move(result)},
            rules.points(group.size)};
}

} // namespace

void forEachGroup(const Blocks &blocks,
                  const std::function<void(const Group &, std::span<const Cell>)> &visit,
                  const Grouping &rule)
{
    GroupSearch search(blocks, rule);
    forEachCell(blocks.area(), [&](Cell cell) {
        if (const auto group = search.from(cell))
            visit(*group, search.cells());
    });
}

std::vector<Group> rankedGroups(const Blocks &blocks)
{
    std::vector<Group> groups;
    forEachGroup(blocks, [&](const Group &group, std::span<const Cell>) { groups.push_back(group); });
    std::ranges::sort(groups, std::greater(), [](const Group &group) { return Ranking().rank(group); });
    return groups;
}

std::vector<Cell> groupCells(const Blocks &blocks, Cell member)
{
    GroupSearch search(blocks);
    return blocks.contains(member) && search.from(member) ? search.cells() : std::vector<Cell>{};
}

std::vector<Cell> groupsThrough(const Blocks &blocks, Cell cell)
{
    if (blocks[cell] != rainbowBlock)
        return groupCells(blocks, cell).empty() ? std::vector<Cell>{} : std::vector{cell};

    // The groups of a rainbow are those of the colours that touch its patch of rainbows.
    GroupSearch search(blocks, {.startsOnRainbow = true});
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

std::optional<GameStep> playStep(const Blocks &blocks, const RuleSet &rules)
{
    std::optional<Group> best;
    std::vector<Cell> cells;
    GroupSearch search(blocks, rules.grouping);
    forEachCell(blocks.area(), [&](Cell cell) {
        // Only mistakes can make two groups rank equal, and then the later one wins.
        const auto group = search.from(cell);
        if (group && (!best || rules.ranking.rank(*group) >= rules.ranking.rank(*best))) {
            best = group;
            cells = search.cells();
        }
    });
    if (!best)
        return std::nullopt;
    return removeGroup(blocks, *best, std::move(cells), rules);
}

std::optional<GameStep> playGroup(const Blocks &blocks, Cell member)
{
    GroupSearch search(blocks);
    const auto group = blocks.contains(member) ? search.from(member) : std::nullopt;
    if (!group)
        return std::nullopt;
    return removeGroup(blocks, *group, search.cells(), {});
}

qint64 plainScore(const Blocks &blocks, const RuleSet &rules, qint64 enough, const Stop &stop)
{
    // Groups of empty cells remove nothing. If they win for two full turns of the board, it has settled.
    constexpr int mostIdleSteps = 8;
    qint64 score = 0;
    int idleSteps = 0;
    int steps = 0;
    for (auto step = playStep(blocks, rules); step; step = playStep(step->result(), rules)) {
        score += step->points;
        if (++steps == rules.mostSteps || score > enough || stop.requested())
            break;
        idleSteps = step->group.color == emptyBlock && step->group.rainbows == 0 ? idleSteps + 1 : 0;
        if (idleSteps > mostIdleSteps)
            return endlessGame;
    }
    return score;
}

} // namespace gridwright
