#pragma once

#include "model/nonogram/editing/collection_member.h"
#include "model/nonogram/editing/nonogram_document.h"
#include "model/workspace/reader.h"

/// What the recovery files of nonograms hold; see docs/stored-files.md. All of it is safe on any thread.

namespace gridwright {

Result<QByteArray> puzzleRecovery(const Puzzle &puzzle, const Storage &storage);
Result<QByteArray> collectionRecovery(const CollectionMembers &members, const SetInfo &info,
                                      const Storage &storage);
Result<DocumentFactory> recoveredPuzzle(const Source &source);
Result<DocumentFactory> recoveredCollection(const Source &source);

} // namespace gridwright
