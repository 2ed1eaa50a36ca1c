#pragma once

#include "model/blocks/rules/board.h"

#include <QStringList>

#include <span>

namespace gridwright {

/// Sentences on what the game on `board` has that the games on all of `others` lack.
QStringList distinguishingFeatures(const Blocks &board, std::span<const Blocks> others);

} // namespace gridwright
