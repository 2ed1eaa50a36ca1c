#pragma once

#include "model/base/result.h"
#include "model/base/stop.h"
#include "model/nonogram/publish/sheet.h"

namespace gridwright {

/// One HTML file that plays the puzzles and loads nothing. The player is in `resources/player`.
Result<QByteArray> webPage(const Edition &edition, const Stop &stop = {}, const Progress &progress = {});

} // namespace gridwright
