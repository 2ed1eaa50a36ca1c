#pragma once

#include "model/nonogram/editing/collection_sources.h"

/// Noticing that a collection's puzzles have changed in the files that they were added from.

namespace gridwright {

/// The members, each with the `newVersion` that its file has now. Safe on any thread.
CollectionMembers withNewVersions(CollectionMembers members, const SourceFiles &files, PuzzleReader read,
                                  const Stop &stop);

/// The member's `newVersion`, to take its place. Texts that the file leaves empty stay.
CollectionMember updatedMember(const CollectionMember &member);

} // namespace gridwright
