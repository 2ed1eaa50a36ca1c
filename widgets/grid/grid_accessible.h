#pragma once

namespace gridwright {

class GridView;

/// Makes a GridView's accessible name tell its cursor's cell. Qt has no table interface for custom
/// item views, and a name is the one thing that every screen reader speaks when it changes.
void installGridAccessibility();

/// Has screen readers speak the cursor's cell again.
void announceCursor(GridView &view);

} // namespace gridwright
