#pragma once

namespace gridwright {

class GridView;

/// Shows a screen reader each GridView with one child, the cell at its cursor. A table would offer it up
/// to a million cells to go through.
void installGridAccessibility();

/// Has screen readers speak the cursor's cell, if the view has the focus and there is news.
void announceCursor(GridView &view);
/// Makes the next announceCursor() speak even what it said last.
void forgetCursor(GridView &view);

} // namespace gridwright
