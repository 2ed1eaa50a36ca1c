#pragma once

#include "model/nonogram/solver/verdict.h"
#include "widgets/controls/icons.h"

namespace gridwright {

Tone verdictTone(Verdict::Kind kind);
QIcon verdictIcon(Verdict::Kind kind);

} // namespace gridwright
