#include "model/nonogram/puzzle/puzzle.h"

#include "model/grid/transforms.h"

namespace gridwright {

Puzzle Puzzle::fromPicture(Picture picture, Palette palette, Metadata metadata)
{
    Clues clues = cluesOf(picture);
    return {std::move(clues), std::move(palette), std::move(metadata), std::move(picture)};
}

Puzzle transposed(Puzzle puzzle)
{
    std::swap(puzzle.clues.rows, puzzle.clues.columns);
    for (std::optional<Picture> *picture : {&puzzle.picture, &puzzle.disputedPicture}) {
        if (*picture)
            *picture = transposed(**picture);
    }
    for (Cell &cell : puzzle.lockedCells)
        std::swap(cell.row, cell.column);
    std::ranges::sort(puzzle.lockedCells);
    for (Given &given : puzzle.clues.givens)
        std::swap(given.cell.row, given.cell.column);
    std::ranges::sort(puzzle.clues.givens);
    return puzzle;
}

} // namespace gridwright
