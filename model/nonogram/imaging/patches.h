#pragma once

#include "model/nonogram/imaging/samples.h"

namespace gridwright {

/// Inks a drawing patch by patch. Gives 1 for each sample that is inked. `cut` is the lightness below which a
/// large patch counts as dark.
Field inkedPatches(const Samples &samples, float cut);

} // namespace gridwright
