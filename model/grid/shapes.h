#pragma once

#include "model/grid/grid.h"

namespace gridwright {

enum class ShapeStyle { Outline, Filled };

/// The area that has the two cells as opposite corners.
QRect areaBetween(Cell first, Cell second);

/// A line without gaps, both ends included.
std::vector<Cell> lineCells(Cell from, Cell to);
/// Only the cells inside `clip`, here and for the ellipse.
std::vector<Cell> rectangleCells(QRect area, ShapeStyle style, QRect clip);
/// The ellipse that touches all four sides of `area`.
std::vector<Cell> ellipseCells(QRect area, ShapeStyle style, QRect clip);

/// What a brush of `size` covers on each of `cells`, some of it more than once. From 4 on, it is round.
std::vector<Cell> thickened(std::vector<Cell> cells, int size);
/// `outline` and all that it encloses.
Mask withInside(const Mask &outline);

/// The cells reached from `start` through their sides, stepping only on values that `accept` takes.
template <typename T, typename Accept>
std::vector<Cell> floodCells(const Grid<T> &grid, Cell start, Accept accept)
{
    Mask seen(grid.size());
    seen[start] = 1;
    std::vector<Cell> cells{start};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const Cell neighbour : cells[next].neighbours()) {
            if (grid.contains(neighbour) && !seen[neighbour] && accept(grid[neighbour])) {
                seen[neighbour] = 1;
                cells.push_back(neighbour);
            }
        }
    }
    return cells;
}

} // namespace gridwright
