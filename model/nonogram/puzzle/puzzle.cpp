#include "model/nonogram/puzzle/puzzle.h"

namespace gridwright {

Puzzle Puzzle::fromPicture(Picture picture, Palette palette, Metadata metadata)
{
    Clues clues = cluesOf(picture);
    return {std::move(clues), std::move(palette), std::move(metadata), std::move(picture)};
}

} // namespace gridwright
