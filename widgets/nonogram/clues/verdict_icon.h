#pragma once

#include "model/nonogram/editing/puzzle_summary.h"
#include "widgets/controls/icons.h"

namespace gridwright {

QIcon verdictIcon(const Verdict &verdict);

} // namespace gridwright
