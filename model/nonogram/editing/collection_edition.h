#pragma once

#include "model/nonogram/editing/collection_member.h"
#include "model/nonogram/publish/sheet.h"

namespace gridwright {

/// Copies the puzzles, so it belongs on a worker.
Edition editionOf(const CollectionMembers &members, const SheetOptions &options);

} // namespace gridwright
