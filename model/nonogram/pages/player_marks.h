#pragma once

#include "model/nonogram/pages/flat_page.h"
#include "model/nonogram/pages/page.h"

namespace gridwright::pages {

/// What has been filled or crossed out in `area`. The solution, which may be empty, only tells whether a dark
/// cell or a light one is filled.
Page::Marks playerMarks(const FlatPage &page, QRect area, const Picture &solution);
/// The same for a puzzle in several inks. Also gives the colour of the paper.
std::pair<Page::Marks, QColor> coloredMarks(const FlatPage &page, QRect area, const Picture &solution,
                                            const QList<QColor> &inks);

} // namespace gridwright::pages
