#pragma once

#include "model/base/result.h"
#include "model/blocks/engine/timeline.h"

namespace gridwright {

/// Hands `write` a heading and the board for the start and for every phase, a step at a time, because the
/// trace of a large game takes gigabytes. Gives up when `write` returns false.
void writeTrace(const Timeline &timeline, int colors, const std::function<bool(const QString &)> &write);

/// Atomic: after a failure or a stop, the old file is still whole.
Result<> saveTrace(const QString &path, const Timeline &timeline, int colors, const Stop &stop,
                   const Progress &progress);

} // namespace gridwright
