#pragma once

#include "model/nonogram/editing/collection_changes.h"
#include "model/nonogram/editing/image_recipe.h"
#include "model/workspace/reader.h"

/// Drawing the puzzles of a collection anew, on any thread.
namespace gridwright {

/// From their images, each at the size that it has.
MemberChanges restyleMembers(const CollectionMembers &members, const ImageRecipe &recipe,
                             const SourceFiles &files, const Stop &stop, const Progress &progress);

/// Until the rule `fits` them. Those that were edited, or have no image, are reduced from their own picture.
MemberChanges shrinkMembers(const CollectionMembers &members, const SizeRule &rule, const SourceFiles &files,
                            const Stop &stop, const Progress &progress);

/// Whether drawing it from its image again loses nobody's work. Pixel art is its author's own, at its size.
bool isAsDrawn(const CollectionMember &member);

/// From a warm-up to Hard. The plainest pictures come first, drawn smaller if it `shrinks` and they are as
/// drawn, and each is made easier or harder as far as a few changes go. None that `fits` stops fitting; it
/// may be empty. The changes come from easy to hard.
MemberChanges gradeMembers(const CollectionMembers &members, bool shrinks,
                           const std::function<bool(const Puzzle &)> &fits, const SourceFiles &files,
                           const Stop &stop, const Progress &progress);

} // namespace gridwright
