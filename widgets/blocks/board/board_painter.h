#pragma once

#include "model/blocks/rules/rules.h"
#include "widgets/blocks/board/block_sprites.h"
#include "widgets/grid/grid_geometry.h"

namespace gridwright {

/// A set of cells that is quick to outline.
struct Patch
{
    Mask mask;
    QRect area;

    Patch(QSize size, std::span<const Cell> cells);
    bool contains(Cell cell) const { return mask.contains(cell) && mask[cell]; }
};

/// One of the groups that a choice is between.
struct Rival
{
    Group group;
    Patch patch;
};

std::vector<Rival> rivalsOn(const Blocks &blocks, std::span<const Group> ranked);

enum class RivalLabels { Numbers, Full };

/// Draws one frame of a board. Each moving picture is made from a board and a time from 0 to 1 alone.
class BoardPainter
{
public:
    /// Only `cells` need painting.
    BoardPainter(QPainter &painter, const GridGeometry &geometry, QRect cells, BlockSprites &sprites,
                 const QPalette &palette);

    void still(const Blocks &blocks);
    /// The same without sprites, for a picture that may be scaled.
    void shapes(const Blocks &blocks, bool isRaw);
    /// The patch shrinks away.
    void removing(const Blocks &before, const Patch &patch, double time);
    void falling(const Blocks &before, double time);
    void turning(const Blocks &before, double time);

    /// Fades every cell that `isLit` refuses; `strength` runs from 0 to 1.
    void dim(double strength, const std::function<bool(Cell)> &isLit);
    void outline(const Patch &patch, const QColor &color, bool isDashed = false);
    /// The best in a solid outline, and the second in a dashed one.
    void rivals(std::span<const Rival> ranked, RivalLabels labels, bool isRaw);
    void anchor(Cell cell);
    /// The points rise from the middle of the patch.
    void points(qint64 count, const Patch &patch, double time);

private:
    /// Calls `placeAll(place)`, which calls `place(block, cell, drop)` for each block; `drop` is in cells.
    template <typename PlaceAll>
    void paintBlocks(QRect cells, bool withSprites, PlaceAll placeAll);
    void paintTray(QRect cells);
    bool hasRoomForSprites() const;

    QPainter &m_painter;
    const GridGeometry &m_geometry;
    QRect m_cells;
    BlockSprites &m_sprites;
    QColor m_tray;
    int m_spriteSide;
};

} // namespace gridwright
