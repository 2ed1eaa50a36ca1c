#pragma once

#include "model/nonogram/formats/puzzle_file.h"
#include "model/nonogram/publish/sheet.h"

#include <QJsonObject>

/// What a collection keeps of the choices for printing; see docs/formats.md.

namespace gridwright {

/// Takes what `stored` has over `options`.
SheetOptions overlaid(SheetOptions options, const QJsonObject &stored);

/// What the collection says, and for the rest `options`.
SheetOptions savedOptions(const SetInfo &set, SheetOptions options = {});
/// Keeps the settings of `set` that a later version added.
SetInfo withOptions(const SetInfo &set, const SheetOptions &options);

} // namespace gridwright
