#pragma once

#include "model/blocks/rules/board_text.h"

namespace gridwright {

/// The reader's warnings, and one more if the text gives an expected score that is not the game's.
Warnings warningsWithScoreCheck(const LoadedBoard &loaded);

} // namespace gridwright
