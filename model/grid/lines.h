#pragma once

#include "model/grid/cell.h"

#include <vector>

namespace gridwright {

/// The rows, then the columns.
inline std::vector<Line> allLines(QSize size)
{
    std::vector<Line> lines;
    lines.reserve(size.width() + size.height());
    for (const Axis axis : axes) {
        for (int index = 0; index < lineCount(size, axis); ++index)
            lines.push_back({axis, index});
    }
    return lines;
}

/// A value for each row and column.
template <typename T>
class PerLine
{
public:
    explicit PerLine(QSize size, const T &value = {})
        : m_rowCount(size.height()), m_values(size.height() + size.width(), value)
    {}

    T &operator[](Line line) { return m_values[offset(line)]; }
    const T &operator[](Line line) const { return m_values[offset(line)]; }

private:
    int offset(Line line) const { return line.axis == Axis::Row ? line.index : m_rowCount + line.index; }

    int m_rowCount;
    std::vector<T> m_values;
};

constexpr Axis otherAxis(Axis axis)
{
    return axis == Axis::Row ? Axis::Column : Axis::Row;
}

/// How far along `line` a cell of it lies.
constexpr int positionIn(Line line, Cell cell)
{
    return line.axis == Axis::Row ? cell.column : cell.row;
}

} // namespace gridwright
