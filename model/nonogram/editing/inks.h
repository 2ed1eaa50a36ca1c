#pragma once

#include "model/nonogram/puzzle/palette.h"

namespace gridwright {

/// `picture` after ink `from` has left the palette: its cells take `into`, and later inks move down.
/// `into` is numbered as before the change, and may be the background.
Picture withInkMerged(Picture picture, Ink from, Ink into);
/// Later inks move down, with their names.
Palette withoutInk(Palette palette, Ink ink);

/// Swaps `ink` and the background, and leaves other inks alone.
Picture inverted(Picture picture, Ink ink);

/// From one to twelve colours for a new ink, the best first and none like another. None is a look-alike
/// of a colour in use, unless all colours are; then they are those with the mildest warning.
QList<QColor> suggestedInks(const Palette &palette);

struct InkedPicture
{
    Picture picture;
    Palette palette;
};

/// `pasted` in the inks of `target`, which gains the colours that it lacks while it has room, and
/// lends its nearest after that. One ink pasted into one ink simply stays that ink.
/// A name comes along unless the ink of that colour has one already.
InkedPicture mappedToPalette(const Palette &target, const InkedPicture &pasted);

} // namespace gridwright
