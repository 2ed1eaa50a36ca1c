#pragma once

#include "model/nonogram/puzzle/clue_model.h"
#include "widgets/grid/grid_view.h"

namespace gridwright {

class ClueBar;
class LineRuler;

/// A GridView with clue bars and line numbers that stay pinned beside the grid, and with the active cell's
/// row and column lit. Both models must outlive it.
///
/// No edit that keeps the picture's size moves the grid. The bars start with room to spare, and then
/// grow into the margin; see ClueBar for a clue that is longer still.
class ClueGridView : public GridView
{
    Q_OBJECT

public:
    ClueGridView(CellModel &cells, const ClueModel &clues, QWidget *parent = nullptr);

    /// Puts `content` where the two bars meet, and takes it.
    void setCornerContent(QWidget *content);
    /// Lights up a line's clue, as a hint does.
    void setMarkedLine(std::optional<Line> line);
    std::optional<Line> markedLine() const { return m_markedLine; }
    /// The indexes of the active cell's line and of the marked one.
    QList<int> litLines(Axis axis) const;

    /// Keeps no room for the clues to grow, and scrolls a large grid rather than fit it with no room for
    /// numbers. Ink letters imply the latter too.
    void setUpForSolving();

    /// Names the inks in the cells and the clues, for eyes that cannot tell their colours apart.
    void setShowsInkLetters(bool wanted);
    /// Never with one ink.
    bool showsInkLetters() const;
    /// Writes out both clues of the active cell beside it, however long they are, until the pointer moves on.
    void showWholeClues();

    QString describe(Cell cell) const override;

signals:
    /// By a double click.
    void clueActivated(gridwright::Line line);
    void runClicked(gridwright::Line line, int run);
    void litLinesChanged();

protected:
    void paintLines(QPainter &painter, QRect cells) const override;
    QSize headerSize(double cellSize) const override;
    QSize footerSize() const override;
    void measureHeader() override;
    double smallestFit() const override;

private:
    void layOutAfresh();
    void placeBars();
    void followActiveCell();
    void paintLitLines(QPainter &painter, QRect cells) const;

    const ClueModel &m_clues;
    ClueBar *m_rowBar;
    ClueBar *m_columnBar;
    LineRuler *m_rowRuler;
    LineRuler *m_columnRuler;
    QWidget *m_corner;
    // As of the last measureHeader(): the runs of the longest row and column clue, the runs that the bars
    // keep room for, and whether with letters.
    QSize m_measuredRuns;
    QSize m_reservedRuns;
    bool m_reservesLetters = false;
    std::optional<Cell> m_litCell;
    std::optional<Line> m_markedLine;
    bool m_wantsInkLetters = false;
    bool m_isForSolving = false;
};

} // namespace gridwright
