#pragma once

#include "model/judge/tracer.h"
#include "model/problems/problems.h"

namespace gridwright {

/// Looks inside a program that has failed, and sets the judgement's fault, or why there is none.
void inspect(Judgement &judgement, const SourceCode &code, Tracer &tracer);

} // namespace gridwright
