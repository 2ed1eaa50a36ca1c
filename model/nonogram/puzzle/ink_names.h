#pragma once

#include "model/nonogram/puzzle/palette.h"

namespace gridwright {

/// Gives `ink` the name, as one line. A blank one takes its name away.
void nameInk(Palette &palette, Ink ink, const QString &name);

/// "ink b", or "ink b (Sky)" if it has a name. The letter stays, because clues and hints go by it.
QString inkText(const Palette &palette, Ink ink);

} // namespace gridwright
