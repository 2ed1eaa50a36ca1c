#pragma once

#include "model/judge/code_outline.h"
#include "model/judge/recording.h"

/// The faults that can be placed without knowing what a program is meant to do.
namespace gridwright {

/// From a traceback, a stack trace or a sanitizer's report.
std::optional<Fault> locateCrash(const QString &errors, const SourceCode &code);

/// The loop, or the recursion, that a recording which was cut short never gets out of.
std::optional<Fault> locateEndlessLoop(const Recording &recording, const CodeOutline &outline);

/// The first line that ran and prints, or the last if words follow the answer; 0 if none is seen.
int locateDebugPrint(const Recording &recording, const CodeOutline &outline);

} // namespace gridwright
