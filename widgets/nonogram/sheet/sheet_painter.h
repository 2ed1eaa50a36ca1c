#pragma once

#include "model/nonogram/editing/clue_review.h"
#include "model/nonogram/editing/clues_document.h"
#include "widgets/grid/grid_geometry.h"
#include "widgets/nonogram/clues/clue_tiles.h"

#include <QWidget>

namespace gridwright {

/// Lays a document's clues out around an empty grid, as in print, and paints what is in view.
class SheetPainter
{
public:
    SheetPainter(const CluesDocument &document, const QWidget &viewport);

    /// Returns the size of the whole sheet.
    QSize layOut();
    void scrollTo(QPoint offset) { m_grid.origin = m_corner - offset; }
    void mark(const std::vector<ClueFinding> &findings);

    const GridGeometry &grid() const { return m_grid; }
    /// What the line numbers, which stay at the edges, leave of the viewport.
    QRect paper() const;
    /// The room for a line's clue.
    QRect clueRect(Line line) const;

    /// Lights the `current` line, or else frames the `cursor`.
    void paint(QPainter &painter, std::optional<Line> current, std::optional<Cell> cursor);

private:
    void paintCells(QPainter &painter, QRect cells) const;
    void paintClue(QPainter &painter, Line line);
    void paintNumber(QPainter &painter, Line line, std::optional<Tone> tone) const;

    const CluesDocument &m_document;
    const QWidget &m_viewport;
    GridGeometry m_grid;
    QPoint m_corner; ///< Of the grid, on the whole sheet.
    Palette m_inks;
    std::array<ClueTiles, 2> m_tiles;
    QMap<Line, Tone> m_marks;
};

} // namespace gridwright
