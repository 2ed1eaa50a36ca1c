#include "model/grid/cell_patch.h"

#include <algorithm>

namespace gridwright {

Difference Difference::between(const CellGrid &first, const CellGrid &second)
{
    Q_ASSERT(first.size() == second.size());
    Difference difference;
    std::vector<CellValue> columnBits(first.width());
    for (int row = 0; row < first.height(); ++row) {
        const auto before = first.row(row);
        const auto after = second.row(row);
        if (std::equal(before.begin(), before.end(), after.begin()))
            continue;
        difference.lines.push_back({Axis::Row, row});
        for (std::size_t column = 0; column < before.size(); ++column)
            columnBits[column] |= before[column] ^ after[column];
    }
    if (difference.lines.empty())
        return difference;

    const std::size_t rowCount = difference.lines.size();
    for (int column = 0; column < first.width(); ++column) {
        if (columnBits[column])
            difference.lines.push_back({Axis::Column, column});
    }
    const std::vector<Line> &lines = difference.lines;
    difference.area = QRect(QPoint(lines[rowCount].index, lines.front().index),
                            QPoint(lines.back().index, lines[rowCount - 1].index));
    return difference;
}

CellPatch::CellPatch(const CellGrid &first, const CellGrid &second)
    : m_area(Difference::between(first, second).area)
{
    QByteArray bits(m_area.width() * m_area.height(), Qt::Uninitialized);
    char *next = bits.data();
    forEachCell(m_area, [&](Cell cell) { *next++ = static_cast<char>(first[cell] ^ second[cell]); });
    constexpr int fastestLevel = 1;
    m_packedXor = qCompress(bits, fastestLevel);
    m_packedXor.squeeze();
}

CellGrid CellPatch::appliedTo(CellGrid grid) const
{
    const QByteArray bits = qUncompress(m_packedXor);
    const char *next = bits.constData();
    forEachCell(m_area, [&](Cell cell) { grid[cell] ^= static_cast<CellValue>(*next++); });
    return grid;
}

} // namespace gridwright
