#pragma once

#include "model/grid/grid.h"

#include <QStringList>

namespace gridwright {

/// An index into a Palette.
using Ink = std::uint8_t;
constexpr Ink backgroundInk = 0;

using Picture = Grid<Ink>;

/// Beyond its edge, a picture is background.
inline Ink inkOrPaper(const Picture &picture, Cell cell)
{
    return picture.contains(cell) ? picture[cell] : backgroundInk;
}

/// `a` for the first ink, `b` for the second, and so on.
QChar inkLetter(Ink ink);

/// Every filled cell gets the first ink.
Picture inOneInk(Picture picture);

/// A string per row: `.` is background, `#` the ink of a one-ink puzzle, otherwise the ink's letter.
QStringList pictureRows(const Picture &picture, int inkCount);
/// The judge's input: the size, then the rows in one ink.
QString judgeInput(const Picture &picture);

} // namespace gridwright
