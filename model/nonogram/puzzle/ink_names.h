#pragma once

#include "model/nonogram/puzzle/palette.h"

namespace gridwright {

/// Gives `ink` the name, as one line. A blank one takes its name away.
void nameInk(Palette &palette, Ink ink, const QString &name);

/// The nearest everyday name, such as "dark green".
QString colorName(const QColor &color);

/// Its name, or else its colour: "Sky", "red". Inks that would be called the same add their letter: "red
/// (c)".
QString inkText(const Palette &palette, Ink ink);

} // namespace gridwright
