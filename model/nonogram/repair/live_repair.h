#pragma once

#include "model/nonogram/repair/repair.h"

namespace gridwright {

/// The fix to offer after a stroke: few changes that make the picture line-solvable and respect the drawing,
/// and none if it is line-solvable already. It keeps what it can of `last`, the fix before the stroke, which
/// may be empty or of another size. Nothing for a rough sketch, or if stopped before there is a fix.
std::optional<Repair> liveRepair(const RepairRequest &request, const Repair &last, const Stop &stop);

} // namespace gridwright
