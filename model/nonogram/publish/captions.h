#pragma once

#include "model/nonogram/publish/page_plan.h"

/// The words around the grids. A puzzle's description is a spoiler, and is never among them.
namespace gridwright::print {

/// Title, author, size and difficulty. Puzzles in a booklet have a `number`.
void drawHeading(QPainter &painter, const Placement &placement, const SheetEntry &entry,
                 std::optional<int> number);

/// The ink key, the copyright and licence, and the page (from 1) that holds the solution.
void drawFootnotes(QPainter &painter, const Placement &placement, const Puzzle &puzzle, bool blackAndWhite,
                   std::optional<int> solutionPage);

void drawSolutionsBanner(QPainter &painter, const QRectF &body, int solutionCount);
void drawPageNumber(QPainter &painter, const QRectF &body, int number);

} // namespace gridwright::print
