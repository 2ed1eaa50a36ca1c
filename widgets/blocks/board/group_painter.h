#pragma once

#include "model/blocks/editing/commentary.h"
#include "widgets/blocks/board/board_painter.h"

namespace gridwright {

/// A Spotlight with the cells of its groups.
struct Highlight
{
    struct Marked
    {
        Group group;
        Patch patch;
        QString letter; ///< May be empty.
    };

    std::optional<Marked> lifted;
    std::vector<Marked> outlined;
    bool recedes = false;
    bool showsAnchors = false;

    static Highlight of(const Spotlight &spotlight, const Blocks &blocks);
    bool isEmpty() const { return !lifted && outlined.empty(); }
};

/// Points out groups on the board that a BoardPainter has drawn.
class GroupPainter
{
public:
    GroupPainter(BoardPainter &board, const Blocks &blocks, const QPalette &palette);

    /// `strength` fades the other blocks, from 0 to 1.
    void highlight(const Highlight &highlight, double strength = 1);
    /// Right of the board, so that they cover no block, each with a line to its group.
    void letters(const Highlight &highlight);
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
