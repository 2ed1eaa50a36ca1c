#pragma once

#include "model/nonogram/publish/ink_key.h"
#include "model/nonogram/publish/page_plan.h"

namespace gridwright::print {

constexpr int heavyEvery = 5;
/// In a solution. With smaller cells the lines would grey the picture, and letters would be under 7 points.
constexpr double smallestRuledCell = 1.5 * mm;
constexpr double smallestLetteredCell = 2.9 * mm;

/// The size of the smallest numbers in cells of this side. Long ones shrink to fit.
double smallestClueType(const Lettering &lettering, const Puzzle &puzzle, InkStyle inks, double cellSide);

/// The placement's part of the empty grid and its clues.
void drawPuzzle(PagePainter &painter, const Placement &placement, const Puzzle &puzzle, InkStyle inks);

/// Every fifth line is darker, unless the placement has no rulers.
void drawSolution(PagePainter &painter, const Placement &placement, const Picture &picture,
                  const Palette &palette, InkStyle inks);

} // namespace gridwright::print
