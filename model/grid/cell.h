#pragma once

#include <QRect>

#include <array>
#include <compare>

namespace gridwright {

/// A position in a grid, from 0. Sizes and areas are QSize and QRect, with x for the column.
struct Cell
{
    int row = 0;
    int column = 0;

    static constexpr Cell at(QPoint point) { return {point.y(), point.x()}; }
    constexpr QPoint point() const { return {column, row}; }
    constexpr QRect area() const { return {column, row, 1, 1}; }

    /// The four cells that share a side with this one, inside the grid or not.
    constexpr std::array<Cell, 4> neighbours() const
    {
        return {{{row - 1, column}, {row, column - 1}, {row, column + 1}, {row + 1, column}}};
    }

    /// Reading order.
    auto operator<=>(const Cell &) const = default;
};

enum class Axis { Row, Column };

/// A whole row or column.
struct Line
{
    Axis axis = Axis::Row;
    int index = 0;

    constexpr Cell cell(int position) const
    {
        return axis == Axis::Row ? Cell{index, position} : Cell{position, index};
    }

    auto operator<=>(const Line &) const = default;
};

constexpr std::array<Axis, 2> axes{Axis::Row, Axis::Column};

constexpr int lineCount(QSize size, Axis axis)
{
    return axis == Axis::Row ? size.height() : size.width();
}

constexpr int lineLength(QSize size, Axis axis)
{
    return axis == Axis::Row ? size.width() : size.height();
}

constexpr Line lineThrough(Cell cell, Axis axis)
{
    return {axis, axis == Axis::Row ? cell.row : cell.column};
}

} // namespace gridwright
