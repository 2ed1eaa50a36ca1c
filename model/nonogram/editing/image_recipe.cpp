#include "model/nonogram/editing/image_recipe.h"

#include "model/nonogram/publish/flaws.h"

namespace gridwright {

ImageRecipe ImageRecipe::like(const CollectionMember &member)
{
    const QSize size = member.puzzle->size();
    const int side = std::max(size.width(), size.height());
    const int inkCount = member.puzzle->palette.inkCount();
    ImageRecipe recipe{
        .inkCount = inkCount,
        .size = {side, side, size.width() % SizeRule::step == 0 && size.height() % SizeRule::step == 0}};
    recipe.size.keepsPixelArt = true;
    for (int style = 0; style < static_cast<int>(ImageStyle::Plain); ++style) {
        if (idOf(static_cast<ImageStyle>(style)) == member.notes.imageStyle)
            recipe.style = static_cast<ImageStyle>(style);
    }
    if (inkCount > 1 && member.notes.imageStyle != idOf(ImageStyle::Plain))
        recipe.style = ImageStyle::Color;
    return recipe;
}

Candidate ImageRecipe::appliedTo(const SourceImage &image, const Stop &stop) const
{
    ImportSettings settings = style ? settingsForSubject(image) : suggestedSettings(image);
    settings.style = style.value_or(settings.style);
    if (style == ImageStyle::Color)
        settings.inkCount = inkCount;
    return sizedCandidate(image, settings, size, stop);
}

SizeRule sizesForBook(const SheetOptions &book, int puzzleCount)
{
    constexpr int smallest = 30;
    constexpr int largest = 45;
    // The gutter grows with the pages: a quarter more for the solutions, and the front matter.
    const int pages = puzzleCount + puzzleCount / 4 + 16;
    return {smallest, largest, true,
            [book, pages](const Puzzle &puzzle) { return fitsOnePage(puzzle, book, pages); }};
}

} // namespace gridwright
