#pragma once

#include "model/nonogram/editing/collection_document.h"
#include "model/nonogram/publish/print_settings.h"

namespace gridwright {

/// The settings that the user printed with last, under those that the collection has of its own.
SheetOptions printSettingsOf(const CollectionDocument &collection);
void rememberPrintSettings(const SheetOptions &settings);

} // namespace gridwright
