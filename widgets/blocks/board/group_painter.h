#pragma once

#include "model/blocks/editing/search_replay.h"
#include "widgets/blocks/board/board_painter.h"

namespace gridwright {

/// Points out groups on the board that a BoardPainter has drawn.
class GroupPainter
{
public:
    GroupPainter(BoardPainter &board, const Blocks &blocks, const QPalette &palette);

    /// `strength` fades the other blocks, from 0 to 1.
    void spotlight(const Spotlight &spotlight, double strength = 1);
    /// Right of the board, so that they cover no block, each with a line to its group.
    void letters(const Spotlight &spotlight);
    static int lettersWidth(const QFontMetrics &metrics);

    void search(const SearchReplay &search, const SearchReplay::Frame &frame);
    void outline(const Patch &patch, const QColor &color);

private:
    void lift(const Patch &patch, Block color);
    void ring(const Patch &patch);
    void anchor(Cell cell);

    BoardPainter &m_board;
    QPainter &m_painter;
    const GridGeometry &m_geometry;
    const Blocks &m_blocks;
    /// The two colours with the most contrast, the first of them against the tray.
    QColor m_ink;
    QColor m_halo;
    QColor m_accent;
};

} // namespace gridwright
