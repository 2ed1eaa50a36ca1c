#pragma once

#include "model/nonogram/editing/collection_member.h"
#include "model/nonogram/editing/nonogram_document.h"
#include "model/workspace/reader.h"

/// Making the nonogram documents from what was read. All of it is safe on any thread.

namespace gridwright {

/// A collection if the file is one, and otherwise a puzzle. `notes` are its private notes.
DocumentFactory documentFactory(PuzzleFile file, const QByteArray &notes);
DocumentFactory puzzleFactory(std::shared_ptr<const Puzzle> puzzle, const Storage &storage,
                              const QByteArray &notes);
DocumentFactory collectionFactory(CollectionMembers members, const SetInfo &info, const Storage &storage,
                                  const QByteArray &notes);

/// They share their puzzles with the file.
CollectionMembers membersOfFile(const std::shared_ptr<const PuzzleFile> &file);

} // namespace gridwright
