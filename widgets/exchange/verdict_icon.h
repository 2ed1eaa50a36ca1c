#pragma once

#include "model/solver/verdict.h"
#include "widgets/common/icons.h"

namespace gridwright {

Tone verdictTone(Verdict::Kind kind);
QIcon verdictIcon(Verdict::Kind kind);

} // namespace gridwright
