#pragma once

#include "model/nonogram/publish/page_plan.h"

namespace gridwright::print {

/// The placement's part of the empty grid and its clues.
void drawPuzzle(QPainter &painter, const Placement &placement, const Puzzle &puzzle, bool blackAndWhite);

void drawSolution(QPainter &painter, const Placement &placement, const Picture &picture,
                  const Palette &palette, bool blackAndWhite);

} // namespace gridwright::print
