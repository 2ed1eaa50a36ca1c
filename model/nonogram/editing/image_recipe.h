#pragma once

#include "model/nonogram/editing/collection_member.h"
#include "model/nonogram/imaging/sizing.h"
#include "model/nonogram/publish/sheet.h"

namespace gridwright {

/// How the images of a collection become puzzles.
struct ImageRecipe
{
    std::optional<ImageStyle> style; ///< Without one, the best for each.
    int inkCount = usualInks;        ///< For ImageStyle::Color.
    SizeRule size;

    /// The one that would give this puzzle's style and size again.
    static ImageRecipe like(const CollectionMember &member);

    Candidate appliedTo(const SourceImage &image, const Stop &stop) const;
};

/// Puzzles that each stand upright on a page of a book that has so many of them.
SizeRule sizesForBook(const SheetOptions &book, int puzzleCount);

} // namespace gridwright
