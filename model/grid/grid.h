#pragma once

#include "model/grid/cell.h"

#include <cstdint>
#include <span>
#include <vector>

namespace gridwright {

/// Visits every cell of `area` in reading order.
template <typename Visit>
void forEachCell(QRect area, Visit visit)
{
    const int bottom = area.bottom();
    const int left = area.left();
    const int right = area.right();
    for (int row = area.top(); row <= bottom; ++row) {
        for (int column = left; column <= right; ++column)
            visit(Cell{row, column});
    }
}

/// A rectangle of values, stored row by row.
template <typename T>
class Grid
{
public:
    Grid() = default;
    explicit Grid(QSize size, T value = {})
        : m_width(size.width()), m_height(size.height()),
          m_values(static_cast<std::size_t>(m_width) * m_height, value)
    {}

    int width() const { return m_width; }
    int height() const { return m_height; }
    QSize size() const { return {m_width, m_height}; }
    QRect area() const { return {0, 0, m_width, m_height}; }
    bool isEmpty() const { return m_values.empty(); }

    bool contains(Cell cell) const
    {
        return cell.row >= 0 && cell.row < m_height && cell.column >= 0 && cell.column < m_width;
    }

    T &operator[](Cell cell) { return m_values[offset(cell)]; }
    const T &operator[](Cell cell) const { return m_values[offset(cell)]; }

    std::span<T> values() { return m_values; }
    std::span<const T> values() const { return m_values; }
    std::span<T> row(int index) { return values().subspan(offset({index, 0}), m_width); }
    std::span<const T> row(int index) const { return values().subspan(offset({index, 0}), m_width); }

    std::vector<T> line(Line which) const
    {
        std::vector<T> result(lineLength(size(), which.axis));
        for (int position = 0; T & value : result)
            value = (*this)[which.cell(position++)];
        return result;
    }

    bool operator==(const Grid &) const = default;

private:
    std::size_t offset(Cell cell) const
    {
        Q_ASSERT(contains(cell));
        return static_cast<std::size_t>(cell.row) * m_width + cell.column;
    }

    int m_width = 0;
    int m_height = 0;
    std::vector<T> m_values;
};

/// The cells in which two grids of one size differ, in reading order.
template <typename T>
std::vector<Cell> differingCells(const Grid<T> &first, const Grid<T> &second)
{
    std::vector<Cell> cells;
    forEachCell(first.area(), [&](Cell cell) {
        if (first[cell] != second[cell])
            cells.push_back(cell);
    });
    return cells;
}

/// A set of cells: non-zero means in. Bytes, because std::vector<bool> has no spans.
using Mask = Grid<std::uint8_t>;

} // namespace gridwright
