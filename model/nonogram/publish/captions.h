#pragma once

#include "model/nonogram/publish/page_plan.h"

/// The words around the grids. A puzzle's description is a spoiler, and is never among them.
namespace gridwright::print {

struct Heading
{
    std::optional<int> number;
    QString title;
    QString author;
    QString facts;
};

Heading headingOf(const QList<SheetEntry> &entries, int index, const SheetOptions &options);

/// With the space below it. A long title or credit takes more lines, and a tile's heading has less room.
double headingHeight(const Lettering &lettering, const Heading &heading, double width, bool isOfTile = false);

void drawHeading(PagePainter &painter, const Placement &placement, const Heading &heading);

/// The number and the title, small, with the space below them.
double solutionHeadingHeight(const Lettering &lettering, const Puzzle &puzzle, double width);
void drawSolutionHeading(PagePainter &painter, const QRectF &slot, std::optional<int> number,
                         const Puzzle &puzzle);

/// Of what stands below a grid: the ink key, the dedication, the legal lines, and one more.
double footHeight(const Lettering &lettering, const Puzzle &puzzle, const SheetOptions &options,
                  double width);

/// `note` is that one more line.
void drawFoot(PagePainter &painter, const Placement &placement, const Puzzle &puzzle,
              const SheetOptions &options, const QString &note);

void drawSolutionsBanner(PagePainter &painter, const QRectF &body, int solutionCount);
void drawPageNumber(PagePainter &painter, const QRectF &body, int number, Qt::AlignmentFlag alignment);

} // namespace gridwright::print
