#pragma once

#include "model/blocks/rules/board.h"

#include <QIcon>
#include <QImage>

namespace gridwright {

/// With `isRaw`, every block shows its number in the judge's format. For `tilt`, see BlockSprites::prepare().
void paintBlock(QPainter &painter, Block block, const QRectF &cell, bool isRaw, double tilt = 0);

/// The colour of the tray that blocks lie in.
QColor trayColor(const QPalette &palette);

/// Pictures of the blocks at one size, drawn when first needed. No block relies on its hue alone:
/// a colour has its number, a rainbow its arcs, and black its hatching.
class BlockSprites
{
public:
    /// `side` is in device pixels. The faces are turned clockwise by `tilt` degrees within their tiles,
    /// so that they stay upright on a board that is turned the other way.
    void prepare(int side, double tilt = 0);
    void setRaw(bool isRaw);
    bool isRaw() const { return m_isRaw; }
    /// For an empty cell, its translucent socket.
    const QImage &operator[](Block block);

private:
    std::array<QImage, blackBlock + 1> m_images;
    int m_side = 0;
    double m_tilt = 0;
    bool m_isRaw = false;
};

QIcon blockIcon(Block block);

} // namespace gridwright
