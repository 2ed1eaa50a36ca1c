#pragma once

#include "model/nonogram/editing/image_recipe.h"
#include "model/workspace/reader.h"

/// Drawing the puzzles of a collection anew, on any thread.
namespace gridwright {

class CollectionDocument;

struct RedrawResult
{
    /// By the puzzle that each replaces, since the collection may change meanwhile.
    std::vector<std::pair<std::shared_ptr<const Puzzle>, CollectionMember>> members;
    QStringList problems;
    bool sorts = false; ///< Whether they then stand in the order of `members`.
};

/// From their images, each at the size that it has.
RedrawResult restyleMembers(const CollectionMembers &members, const ImageRecipe &recipe,
                            const SourceFiles &files, const Stop &stop, const Progress &progress);

/// Until the rule `fits` them. Those that were edited, or have no image, are reduced from their own picture.
RedrawResult shrinkMembers(const CollectionMembers &members, const SizeRule &rule, const SourceFiles &files,
                           const Stop &stop, const Progress &progress);

/// From a warm-up to Hard. The plainest pictures come first, drawn smaller if they are as their image gave
/// them, and each is made easier or harder as far as a few changes go. None that `fits` stops fitting; it may
/// be empty.
RedrawResult graded(const CollectionMembers &members, const std::function<bool(const Puzzle &)> &fits,
                    const SourceFiles &files, const Stop &stop, const Progress &progress);

/// One undo step. A puzzle that was changed meanwhile is left alone. Returns how many were replaced.
int applyRedrawing(CollectionDocument &collection, const QString &undoText, RedrawResult &redrawing);

} // namespace gridwright
