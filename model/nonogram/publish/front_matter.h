#pragma once

#include "model/nonogram/publish/page_plan.h"

/// The pages of a book that hold no puzzle.
namespace gridwright::print {

void drawTitlePage(QPainter &painter, const TextRenderer &lettering, const QRectF &body,
                   const SheetOptions &options);
int copyrightPageCount(const TextRenderer &lettering, const QRectF &body, const SheetOptions &options);
void drawCopyrightPage(QPainter &painter, const TextRenderer &lettering, const QRectF &body,
                       const SheetOptions &options, int index);
int contentsPageCount(const QRectF &body, const std::vector<Section> &sections);
void drawContents(QPainter &painter, const TextRenderer &lettering, const PagePlan &plan, int index);
/// It tells of colours and of given cells only if the book has some.
void drawHowToSolve(QPainter &painter, const TextRenderer &lettering, const QRectF &body,
                    const QList<SheetEntry> &entries, bool blackAndWhite);
void drawSectionPage(QPainter &painter, const TextRenderer &lettering, const QRectF &body,
                     const Section &section);

} // namespace gridwright::print
