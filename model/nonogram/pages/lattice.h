#pragma once

#include "model/base/stop.h"
#include "model/grid/cell.h"

#include <map>
#include <opencv2/core.hpp>

namespace gridwright::pages {

/// The cells of a grid that could be seen in an image, with their centres there. Rows and columns count from
/// any cell, and run as nearly downwards and rightwards as the grid allows.
using Lattice = std::map<Cell, cv::Point2f>;

/// The largest grid of like cells in a grey image; empty if there is none.
Lattice findLattice(const cv::Mat1b &grey, const Stop &stop);

/// The rows and columns in which enough cells were seen to rule out chance.
QRect boundsOf(const Lattice &lattice);

} // namespace gridwright::pages
