#pragma once

#include "model/base/result.h"
#include "model/grid/grid.h"

namespace gridwright {

struct CellFont
{
    QString family; ///< Empty for the pixel font, which is only enlarged by whole factors.
    int height = 0; ///< Of the capitals, in cells.
};

/// `text` without margins, in centred lines that break at spaces to keep within `width`, or within the widest
/// word. Empty for a blank text.
Result<Mask> textCells(const QString &text, const CellFont &font, int width);

} // namespace gridwright
