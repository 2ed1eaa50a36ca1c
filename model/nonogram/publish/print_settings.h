#pragma once

#include "model/nonogram/publish/sheet.h"

#include <QJsonObject>

/// What a collection keeps of the choices for printing; see docs/formats.md.

namespace gridwright {

/// Takes what `stored` has over `options`.
SheetOptions overlaid(SheetOptions options, const QJsonObject &stored);

/// Keeps the keys of `stored` that a later version added.
QJsonObject mergedIntoJson(QJsonObject stored, const SheetOptions &options);

} // namespace gridwright
