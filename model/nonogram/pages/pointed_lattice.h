#pragma once

#include "model/nonogram/pages/lattice.h"

#include <QPolygonF>

namespace gridwright::pages {

/// The cells of a flat grid whose corners the user has pointed out, clockwise from the top left. It finds
/// lines too faint or broken for findLattice(). Empty if there are none.
Lattice latticeWithin(const cv::Mat1b &grey, const QPolygonF &corners);

} // namespace gridwright::pages
