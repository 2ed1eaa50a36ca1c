#pragma once

#include "model/blocks/editing/spotlight.h"
#include "widgets/blocks/board/block_sprites.h"
#include "widgets/grid/grid_geometry.h"

#include <functional>

namespace gridwright {

/// Draws the blocks of one frame. Each moving picture is made from a board and a time from 0 to 1 alone.
class BoardPainter
{
public:
    /// Only `cells` need painting.
    BoardPainter(QPainter &painter, const GridGeometry &geometry, QRect cells, BlockSprites &sprites,
                 const QPalette &palette);

    /// Draws still pictures from shapes in place of sprites, so that they can be scaled.
    void useShapes() { m_usesShapes = true; }

    QPainter &painter() const { return m_painter; }
    const GridGeometry &geometry() const { return m_geometry; }
    QRect cells() const { return m_cells; }
    /// If not, a block is a plain square.
    bool hasRoomForFaces() const;

    void still(const Blocks &blocks);
    /// The blocks of the patch once more, over whatever has been drawn there.
    void faces(const Blocks &blocks, const Patch &patch);
    /// Fades each block towards the tray by `strengthOf` its cell, from 0 to 1. Black blocks stay black,
    /// since faded they would pass for another colour.
    void fade(const Blocks &blocks, const std::function<double(Cell)> &strengthOf);

    /// The blocks that `after` lacks shrink away, while the others come back from their fade.
    void removing(const Blocks &before, const Blocks &after, double time);
    void falling(const Blocks &before, double time);
    void turning(const Blocks &before, double time);

private:
    void paintBlocks(const Blocks &blocks, QRect cells, bool withFaces);
    void paintFace(Block block, const QRectF &rect);
    void paintTray(QRect cells);

    QPainter &m_painter;
    const GridGeometry &m_geometry;
    QRect m_cells;
    BlockSprites &m_sprites;
    QColor m_tray;
    int m_spriteSide;
    bool m_usesShapes = false;
};

} // namespace gridwright
