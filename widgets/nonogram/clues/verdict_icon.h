#pragma once

#include "model/nonogram/editing/assessment.h"
#include "widgets/controls/icons.h"

namespace gridwright {

QIcon verdictIcon(Verdict::Kind kind);

} // namespace gridwright
