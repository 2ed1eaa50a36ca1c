#pragma once

#include "model/nonogram/puzzle/palette.h"

#include <QPainter>

namespace gridwright {

/// A diamond, which marks a given cell of this colour.
inline void paintGivenMark(QPainter &painter, const QRectF &cell, const QColor &under)
{
    const QPointF middle = cell.center();
    const double reach = 0.24 * cell.width();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(readableOn(under), std::max(1.0, cell.width() / 18)));
    painter.setBrush(QColor(0xf0, 0xa8, 0x20));
    painter.drawPolygon(QPolygonF({middle + QPointF(reach, 0), middle + QPointF(0, reach),
                                   middle - QPointF(reach, 0), middle - QPointF(0, reach)}));
}

} // namespace gridwright
