#include "widgets/grid/packed_cells.h"

#include <QDataStream>

#include <algorithm>

namespace gridwright {

void packCells(QDataStream &stream, const CellGrid &cells)
{
    const auto values = cells.values();
    stream << cells.size() << QByteArray(reinterpret_cast<const char *>(values.data()), std::ssize(values));
}

std::optional<CellGrid> unpackCells(QDataStream &stream, int highest)
{
    QSize size;
    QByteArray values;
    stream >> size >> values;
    const auto isKnown = [highest](char value) { return static_cast<CellValue>(value) <= highest; };
    if (size.isEmpty() || values.size() != qsizetype{size.width()} * size.height()
        || !std::ranges::all_of(values, isKnown))
        return std::nullopt;
    CellGrid cells(size);
    std::ranges::copy(values, cells.values().begin());
    return cells;
}

} // namespace gridwright
