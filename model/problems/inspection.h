#pragma once

#include "model/judge/tracer.h"
#include "model/problems/problems.h"

namespace gridwright {

/// Looks inside a program that has failed, and sets the judgement's fault, or why there is none.
void inspect(Judgement &judgement, const SourceCode &code, Tracer &tracer);

/// Whether a board on standard input is seen to arrive in a variable. The answers of a program that always
/// prints the same do not tell.
bool readsItsBoard(const SourceCode &code, Tracer &tracer);

} // namespace gridwright
