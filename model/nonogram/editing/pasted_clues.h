#pragma once

#include "model/nonogram/formats/clue_draft.h"

namespace gridwright {

/// A whole puzzle, in any layout that a file may have, replaces the clues. Any other text is a list, which is
/// written over the lines from `line` on. May take long.
ClueDraft withPastedText(const ClueDraft &draft, Line line, const QString &text);

} // namespace gridwright
