#pragma once

#include "model/nonogram/pages/flat_page.h"
#include "model/nonogram/pages/page.h"

namespace gridwright::pages {

/// What has been filled or crossed out in `area`. The solution, which may be empty, only tells whether a dark
/// cell or a light one is filled.
Grid<Page::Mark> playerMarks(const FlatPage &page, QRect area, const Picture &solution);

} // namespace gridwright::pages
