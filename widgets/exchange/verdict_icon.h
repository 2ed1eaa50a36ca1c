#pragma once

#include "model/solver/verdict.h"

#include <QIcon>

namespace gridwright {

QIcon verdictIcon(Verdict::Kind kind);

} // namespace gridwright
