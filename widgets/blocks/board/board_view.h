#pragma once

#include "model/blocks/editing/board_model.h"
#include "widgets/blocks/board/group_painter.h"
#include "widgets/grid/grid_view.h"

#include <QUndoStack>

namespace gridwright {

/// Shows a block board as tiles, with its rows and columns numbered.
class BoardView : public GridView
{
    Q_OBJECT

public:
    explicit BoardView(BoardModel &model, QWidget *parent = nullptr);

    /// It lasts until the board changes.
    void setSpotlight(Spotlight spotlight);
    const Spotlight &spotlight() const { return m_spotlight; }
    /// Whether blocks show their numbers in the judge's format, and rows and columns count from 0.
    void setRaw(bool isRaw);
    /// Outlines cells that are wrong, until the board changes.
    void setMarkedCells(std::span<const Cell> cells);
    /// Whether the groups under the pointer or the cursor are outlined.
    void setOutlinesHover(bool outlines);
    const std::vector<Patch> &hoveredGroups() const { return m_hovered; }

    QString describe(Cell cell) const override;

protected:
    virtual void paintBoard(BoardPainter &board) const { paintAtRest(board, 1); }
    /// The model's board, and all that is pointed out on it. For `strength`, see GroupPainter::spotlight().
    void paintAtRest(BoardPainter &board, double strength) const;

    void paintCells(QPainter &painter, QRect cells) const override;
    void paintLines(QPainter &, QRect) const override {}
    QSize headerSize(double cellSize) const override;
    QSize footerSize() const override;
    void paintEvent(QPaintEvent *event) override;

private:
    void updateHover();
    void paintRuler(QPainter &painter, Axis axis) const;

    mutable BlockSprites m_sprites;
    Spotlight m_spotlight;
    std::vector<Patch> m_hovered;
    std::optional<Patch> m_marked;
    bool m_outlinesHover = true;
};

namespace detail {

/// A base class, so that the model is made before the view and outlives it.
struct ShownBoard
{
    QUndoStack unusedHistory;
    BoardModel shownModel{unusedHistory};
};

} // namespace detail

/// A BoardView of boards that nobody edits.
class BoardDisplay : private detail::ShownBoard, public BoardView
{
public:
    explicit BoardDisplay(QWidget *parent = nullptr) : BoardView(shownModel, parent)
    {
        input().setShowsCursorOnFocus(false);
    }

    void setBlocks(const Blocks &blocks) { shownModel.setCells(blocks); }
};

} // namespace gridwright
