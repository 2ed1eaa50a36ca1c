#pragma once

#include "model/grid/cell_patch.h"

#include <optional>

class QDataStream;

/// Cells on the clipboard.
namespace gridwright {

void packCells(QDataStream &stream, const CellGrid &cells);
/// Nothing unless it is a whole grid with no value above `highest`: any program can fill the clipboard.
std::optional<CellGrid> unpackCells(QDataStream &stream, int highest);

} // namespace gridwright
