#pragma once

#include "model/nonogram/editing/inks.h"
#include "model/nonogram/puzzle/puzzle.h"

#include <QTransform>

#include <variant>

/// The values that a PuzzleDocument is made of.

namespace gridwright {

/// The cells are the puzzle, and the clues follow them.
struct Drawn
{
};

/// What clues of another size have no place for.
struct SetAside
{
    std::optional<Picture> picture;
    Mask locks;
};

/// The clues are the puzzle. The cells only show a solution, once one is found.
struct CluesAlone
{
    Clues clues;
    /// A picture that disagrees with them. It is kept, so that no save drops it unasked.
    std::optional<InkedPicture> disputed;
    bool isRetyped = false;        ///< Whether the author changed the clues of that picture here.
    std::optional<SetAside> aside; ///< It comes back with its size.
};

using PuzzleState = std::variant<Drawn, CluesAlone>;

/// What a solution that was found for clues is worth. All but the first are saved as the picture.
enum class SolutionOrigin { OneOfSeveral, OnlySolution, NearUsersDrawing };

/// What changes together when the size or the meaning of the cells does.
struct PuzzleContent
{
    PuzzleState state;
    Picture picture;
    /// Of `picture`, for clues alone. A step keeps it, since later strokes are patches on that very solution.
    std::optional<SolutionOrigin> found;
    Mask locks;
    Palette palette;
    QTransform tracingPlace;
};

} // namespace gridwright
