#pragma once

#include "model/nonogram/hints/assessment.h"
#include "model/workspace/document.h"

namespace gridwright {

/// A word or two, translated.
QString shortVerdict(Verdict::Kind kind);

/// Line logic has a sign of its own, since publishers treat it differently.
Tone verdictTone(Verdict::Kind kind, Verdict::Logic logic);

/// Without a name. `picture` is null if there is none to show, and `assessment` is null until it is known.
Summary puzzleSummary(QSize size, const Picture *picture, const Palette &palette,
                      const Assessment *assessment);

} // namespace gridwright
