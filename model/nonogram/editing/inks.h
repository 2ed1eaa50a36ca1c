#pragma once

#include "model/nonogram/puzzle/palette.h"

namespace gridwright {

/// `picture` after ink `from` has left the palette: its cells take `into`, and later inks move down.
/// `into` is numbered as before the change, and may be the background.
Picture withInkMerged(Picture picture, Ink from, Ink into);
Palette withoutInk(Palette palette, Ink ink);

/// Swaps `ink` and the background, and leaves other inks alone.
Picture inverted(Picture picture, Ink ink);

/// A pleasant colour that stands well apart from those in use.
QColor suggestedInk(const Palette &palette);

struct InkedPicture
{
    Picture picture;
    Palette palette;
};

/// `pasted` in the inks of `target`, which gains the colours that it lacks while it has room, and
/// lends its nearest after that. One ink pasted into one ink simply stays that ink.
InkedPicture adaptedTo(const Palette &target, const InkedPicture &pasted);

} // namespace gridwright
