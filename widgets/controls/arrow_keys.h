#pragma once

#include <QPoint>

namespace gridwright {

/// One step the way that an arrow key points; null for any other key.
constexpr QPoint arrowDirection(int key)
{
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

} // namespace gridwright
