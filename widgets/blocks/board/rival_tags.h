#pragma once

#include "widgets/blocks/board/board_painter.h"

namespace gridwright {

/// Writes each rival's number, size, rainbows and anchor beside it, where that hides the least of both.
void paintRivalTags(QPainter &painter, const GridGeometry &geometry, std::span<const Rival> rivals,
                    bool isRaw);

/// Its number alone, on the corner of its anchor.
void paintRivalNumbers(QPainter &painter, const GridGeometry &geometry, std::span<const Rival> rivals);

/// That of the outline and the tag of the group with this rank, from 0.
QColor rivalColor(std::size_t rank);

} // namespace gridwright
