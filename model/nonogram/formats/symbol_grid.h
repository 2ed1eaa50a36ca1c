#pragma once

#include "model/nonogram/formats/file_builder.h"

namespace gridwright::formats {

/// A picture in any two symbols, in one symbol and blanks, or in coloured squares, with any text around it.
Result<RawPuzzle> readSymbolGrid(QStringView text);

} // namespace gridwright::formats
