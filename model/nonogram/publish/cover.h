#pragma once

#include "model/nonogram/publish/lettering.h"
#include "model/nonogram/publish/sheet.h"

namespace gridwright::print {

/// Back, spine and front as one sheet, in the units of `mm`.
struct CoverPlan
{
    explicit CoverPlan(const Binding &binding);

    QSizeF size; ///< With the bleed.
    // Without it.
    QRectF back;
    QRectF spine;
    QRectF front;
    QRectF barcode; ///< Left white, for the printer to fill.
    bool hasSpineText = false;
};

/// The entries are in the book's order.
void drawCover(PagePainter &painter, const CoverPlan &plan, const QList<SheetEntry> &entries,
               const SheetOptions &options);

/// Whether it fits the back whole.
bool blurbFits(const Lettering &lettering, const CoverPlan &plan, const QString &blurb);

/// At which the author's image fills its part of the front.
double coverImageDpi(const CoverPlan &plan, QSize pixels);

} // namespace gridwright::print
