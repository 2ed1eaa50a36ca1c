#pragma once

#include "model/grid/grid.h"

#include <QByteArray>

namespace gridwright {

/// What an editable cell holds; 0 is an empty cell.
using CellValue = std::uint8_t;
using CellGrid = Grid<CellValue>;

/// Where two grids of one size differ.
struct Difference
{
    QRect area;              ///< Null if they are equal.
    std::vector<Line> lines; ///< Exactly the rows and columns that hold a changed cell.

    static Difference between(const CellGrid &first, const CellGrid &second);
};

/// The change between two grids of one size, compressed. It turns either grid into the other.
class CellPatch
{
public:
    CellPatch(const CellGrid &first, const CellGrid &second);

    bool isEmpty() const { return m_area.isNull(); }
    CellGrid appliedTo(CellGrid grid) const;

private:
    QRect m_area;
    QByteArray m_packedXor;
};

} // namespace gridwright
