#pragma once

#include "model/nonogram/puzzle/picture.h"

// Thin outlines need many changes, and the fewest that do are whiskers and stray lines. An artist would draw
// the strokes thicker instead. These are the measures and the rules of that.

namespace gridwright::solver {

/// How many of these cells stick out: those with other inks on two opposite sides, as in a bump or a whisker.
int countSpikes(const Picture &picture, const std::vector<Cell> &cells);

/// Which changes only make a drawing's strokes thicker, and leave their edges smooth.
class Thickening
{
public:
    explicit Thickening(const Picture &original);

    /// Whether a cell of the picture, which has come from the original, may get this ink. With
    /// `mayStartLayer`, it may also be a bump on a straight edge, from which a layer can grow.
    bool allows(const Picture &picture, Cell cell, Ink ink, bool mayStartLayer) const;
    /// Allows layers, and the cheapest of the barred cells at the `open` ones. Tells whether that is news.
    bool reachFurther(std::span<const Cell> open);

private:
    Picture m_original;
    Grid<int> m_cost; ///< How much inking a cell would spoil the drawing. Those at 0 may change.
    Mask m_isBesideStroke;
    bool m_hasLayers = false;
};

} // namespace gridwright::solver
