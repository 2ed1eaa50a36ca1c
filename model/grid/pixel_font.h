#pragma once

#include "model/grid/grid.h"

#include <QString>

namespace gridwright {

/// Of the capitals. Tails take two more rows.
constexpr int pixelFontHeight = 7;

/// The first character of `text` that the pixel font lacks; empty if there is none. It has all of printable
/// ASCII.
QString missingFromPixelFont(const QString &text);

/// One line, with room for tails. Missing characters are left out.
Mask pixelFontLine(const QString &text);

} // namespace gridwright
