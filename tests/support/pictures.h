#pragma once

#include "model/base/random.h"
#include "model/nonogram/puzzle/palette.h"

namespace gridwright::test {

/// Rows separated by `/`: `.` is background, `#` or `a` the first ink, `b` the second.
Picture drawn(const QString &rows);
/// The other way round, with `#` for a picture that uses one ink at most.
QString drawing(const Picture &picture);

Picture randomPicture(Random &random, QSize size, int inkCount = 1, double density = 0.5);
/// Black first, then distinct colours, on white.
Palette paletteOf(int inkCount);

} // namespace gridwright::test
