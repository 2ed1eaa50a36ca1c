#pragma once

#include "model/blocks/rules/board.h"

#include <QString>

namespace gridwright {

/// A set of cells that is quick to outline.
struct Patch
{
    Mask mask;
    QRect area;

    Patch(QSize size, std::span<const Cell> cells) : mask(size)
    {
        for (const Cell cell : cells) {
            mask[cell] = 1;
            area |= cell.area();
        }
    }

    bool contains(Cell cell) const { return mask.contains(cell) && mask[cell]; }
};

/// The groups to point out on a board.
struct Spotlight
{
    struct Marked
    {
        Group group;
        Patch patch;
        QString letter; ///< May be empty.
    };

    std::optional<Marked> lifted; ///< The one that goes next.
    std::vector<Marked> outlined;
    bool recedes = false;      ///< The other blocks fade.
    bool showsAnchors = false; ///< They decide the choice.

    bool isEmpty() const { return !lifted && outlined.empty(); }
};

} // namespace gridwright
