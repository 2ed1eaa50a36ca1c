#pragma once

#include "model/grid/cell.h"

namespace gridwright {

struct ToolInput
{
    Cell cell; ///< Inside the grid at a press; anywhere during a drag.
    Qt::MouseButton button = Qt::LeftButton;
    Qt::KeyboardModifiers modifiers;
};

/// Turns strokes on a GridView into edits. The mouse and the keyboard arrive the same way.
/// Every press() is followed by any number of drag() calls, then one release() or cancel().
class GridTool
{
public:
    virtual ~GridTool() = default;

    virtual void press(const ToolInput &input) = 0;
    /// The cell differs from the last one, and need not be its neighbour.
    virtual void drag(const ToolInput &) {}
    virtual void release() {}
    virtual void cancel() {}
};

} // namespace gridwright
