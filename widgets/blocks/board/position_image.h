#pragma once

#include "model/base/result.h"
#include "model/blocks/editing/spotlight.h"

namespace gridwright {

/// A board as it is on screen, for a slide or a post.
struct ShownPosition
{
    Blocks blocks;
    Spotlight spotlight;
    QString caption;
    bool isRaw = false; ///< See BoardView::setRaw().
};

/// SVG if the name ends so, and otherwise PNG. It may run on any thread.
Result<QByteArray> positionImage(const ShownPosition &position, const QString &fileName);

} // namespace gridwright
