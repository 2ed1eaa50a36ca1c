#pragma once

#include "model/nonogram/imaging/import.h"
#include "model/nonogram/imaging/samples.h"

namespace gridwright {

/// For the styles in one ink. The `threshold` is the grey that parts dark from light.
ImportedPicture drawnInOneInk(const Samples &samples, ImageStyle style, std::optional<int> threshold = {});

/// The pinned inks are among them, as they are.
ImportedPicture drawnInColor(const Samples &samples, int inkCount, const QList<QColor> &pinned);

} // namespace gridwright
