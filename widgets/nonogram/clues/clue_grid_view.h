#pragma once

#include "model/nonogram/puzzle/clue_model.h"
#include "widgets/grid/grid_view.h"

namespace gridwright {

class ClueBar;

/// A GridView with clue bars that stay pinned beside the grid. Both models must outlive it.
class ClueGridView : public GridView
{
    Q_OBJECT

public:
    ClueGridView(CellModel &cells, const ClueModel &clues, QWidget *parent = nullptr);

    /// Puts `content` where the two bars meet, and takes it.
    void setCornerContent(QWidget *content);
    /// Lights up a line's clue, as a hint does.
    void setMarkedLine(std::optional<Line> line);

    /// Scrolls a large grid rather than fit it with no room for numbers. Ink letters imply this.
    void keepCluesReadable() { m_keepsCluesReadable = true; }

    /// Names the inks in the cells and the clues, for eyes that cannot tell their colours apart.
    void setShowsInkLetters(bool wanted);
    /// Never with one ink.
    bool showsInkLetters() const;
    /// Writes out both clues of the active cell beside it, however long they are, until the pointer moves on.
    void showWholeClues();

    QString describe(Cell cell) const override;

protected:
    void paintLines(QPainter &painter, QRect cells) const override;
    QSize headerSize(double cellSize) const override;
    double smallestFit() const override;

private:
    void reserveRoom();
    void placeBars();

    const ClueModel &m_clues;
    ClueBar *m_rowBar;
    ClueBar *m_columnBar;
    QWidget *m_corner;
    /// The numbers that the row and the column bar have room for. It only grows while a picture is
    /// edited, and by several at a time, so that the grid seldom moves.
    QSize m_reservedRuns;
    bool m_wantsInkLetters = false;
    bool m_keepsCluesReadable = false;
};

} // namespace gridwright
