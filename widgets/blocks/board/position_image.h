#pragma once

#include "model/base/result.h"
#include "model/blocks/rules/board.h"

namespace gridwright {

/// A board as it is on screen, for a slide or a post.
struct Position
{
    Blocks blocks;
    std::vector<Group> rivals; ///< The best groups, to be labelled.
    bool isRaw = false;        ///< See BoardView::setRaw().
};

/// SVG if the name ends so, and otherwise PNG. It may run on any thread.
Result<QByteArray> positionImage(const Position &position, const QString &fileName);

} // namespace gridwright
