#pragma once

#include "model/nonogram/publish/page_plan.h"

/// The pages of a book that hold no puzzle.
namespace gridwright::print {

void drawTitlePage(PagePainter &painter, const QRectF &body, const SheetOptions &options);
int copyrightPageCount(const Lettering &lettering, const QRectF &body, const SheetOptions &options);
void drawCopyrightPage(PagePainter &painter, const QRectF &body, const SheetOptions &options, int index);
int contentsPageCount(const QRectF &body, const std::vector<Section> &sections);
void drawContents(PagePainter &painter, const PagePlan &plan, int index);
/// It tells of colours and of given cells only if the book has some.
void drawHowToSolve(PagePainter &painter, const QRectF &body, const QList<SheetEntry> &entries,
                    bool blackAndWhite);
void drawSectionPage(PagePainter &painter, const QRectF &body, const Section &section);

} // namespace gridwright::print
