#pragma once

#include "model/base/stop.h"
#include "model/blocks/rules/rules.h"

namespace gridwright {

/// What is going on in the game, a little finer than a Phase. The first three are the search for groups.
enum class Stage { Scan, Flood, FreeRainbows, Choose, GameOver, Remove, Fall, Turn, FallAgain };

/// The search for groups as a usual solution does it, spread over time so that it can be watched.
class SearchReplay
{
public:
    struct Frame
    {
        Stage stage = Stage::Scan;
        Cell scan;
        int groupsDone = 0;
        Group group;                   ///< The one being found, unless the stage is Scan.
        std::span<const Cell> flooded; ///< As much of it as has been reached. The replay owns the cells.
    };

    explicit SearchReplay(const Blocks &blocks);

    Seconds duration() const;
    Frame at(Seconds time) const;
    /// Whether the search is finished with a coloured block.
    bool isVisited(Cell cell, const Frame &frame) const;

private:
    struct Find
    {
        Group group;
        std::vector<Cell> cells;
        Seconds end; ///< At the slowest pace.
    };

    int indexOf(Cell cell) const { return cell.row * m_foundAs.width() + cell.column; }

    std::vector<Find> m_finds;
    Grid<int> m_foundAs; ///< For each coloured block in a group, its index in m_finds; otherwise -1.
    Seconds m_length{};
};

} // namespace gridwright
