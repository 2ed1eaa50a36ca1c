#pragma once

#include "model/nonogram/editing/collection_member.h"
#include "model/nonogram/editing/nonogram_document.h"
#include "model/workspace/reader.h"

/// Making the nonogram documents from what was read. All of it is safe on any thread.

namespace gridwright {

struct PageReading;

/// A collection if the file is one, and otherwise a puzzle. `notes` are its private notes.
DocumentFactory documentFactory(PuzzleFile file, const QByteArray &notes);
DocumentFactory puzzleFactory(std::shared_ptr<const Puzzle> puzzle, const Storage &storage,
                              const QByteArray &notes);
DocumentFactory collectionFactory(CollectionMembers members, const SetInfo &info, const Storage &storage,
                                  const QByteArray &notes);
/// A puzzle to solve if the page is certain, and otherwise clues to correct.
DocumentFactory pageFactory(PageReading reading);

/// They share their puzzles with the file.
CollectionMembers membersOfFile(const std::shared_ptr<const PuzzleFile> &file);

} // namespace gridwright
