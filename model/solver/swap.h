#pragma once

#include "model/base/stop.h"
#include "model/nonogram/picture.h"

#include <optional>

namespace gridwright::solver {

/// Another picture with the same clues, if moving two inked corners of some rectangle to its two
/// empty corners gives one, and merely slides a run along each side.
std::optional<Picture> swappedPicture(const Picture &picture, const Stop &stop);

} // namespace gridwright::solver
