#pragma once

#include "model/base/result.h"
#include "model/nonogram/puzzle/picture.h"

#include <QColor>

#include <optional>

namespace gridwright::formats {

/// 3, 6, 9 or 12 hexadecimal digits, with or without a `#` before them.
std::optional<QColor> parseHexColor(QStringView text);

/// `#` and digits, or a name as X11 defines it: its green and gray are not those of the web.
std::optional<QColor> parseX11Color(QStringView text);
Problem notAnX11Color(QStringView text, int line);

/// Of a line such as “b = navy”, “r: #d00” or “g = (0, 204, 0) X”: the letter's ink, and its colour.
std::optional<std::pair<Ink, QColor>> parseInkDefinition(QStringView line);

/// For an ink that a file names by a letter only: black for the first, then hues far apart.
QColor defaultInkColor(int index);

} // namespace gridwright::formats
