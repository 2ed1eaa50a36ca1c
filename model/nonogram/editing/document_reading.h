#pragma once

#include "model/nonogram/editing/collection_member.h"
#include "model/nonogram/editing/nonogram_document.h"
#include "model/workspace/reader.h"

/// Making the nonogram documents from files and from recovery files. All of it is safe on any thread.

namespace gridwright {

/// A collection if the file is one, and otherwise a puzzle. `notes` are its private notes.
Reading documentReading(PuzzleFile file, const QByteArray &notes);

/// The content of recovery files; see docs/stored-files.md.
Result<QByteArray> puzzleRecovery(const Puzzle &puzzle, const Storage &storage);
Result<QByteArray> collectionRecovery(const CollectionMembers &members, const SetInfo &info,
                                      const Storage &storage);
Result<Reading> recoveredPuzzle(const Source &source);
Result<Reading> recoveredCollection(const Source &source);

} // namespace gridwright
