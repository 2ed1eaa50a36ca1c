#pragma once

#include "model/blocks/editing/board_model.h"
#include "widgets/blocks/board/group_painter.h"
#include "widgets/grid/grid_view.h"

#include <QUndoStack>

namespace gridwright {

/// Shows a block board as tiles, with its rows and columns numbered, and plays the phases of a step.
class BoardView : public GridView
{
    Q_OBJECT

public:
    explicit BoardView(BoardModel &model, QWidget *parent = nullptr);

    /// Shows the phase on its way to the model's board, which it reaches at a `progress` of 1.
    /// Without a step, only the board is shown.
    void setPhase(std::shared_ptr<const GameStep> step, Phase phase = Phase::Choose, double progress = 1);
    /// It lasts until the board changes.
    void setHighlight(Highlight highlight);
    const Highlight &highlight() const { return m_highlight; }
    /// `search` must live until the next call; null for none.
    void setSearch(const SearchReplay *search, const SearchReplay::Frame &frame);
    /// Whether blocks show their numbers in the judge's format, and rows and columns count from 0.
    void setRaw(bool isRaw);
    /// Outlines cells that are wrong, until the board changes.
    void setMarkedCells(std::span<const Cell> cells);
    /// Whether the groups under the pointer or the cursor are outlined.
    void setOutlinesHover(bool outlines);
    const std::vector<Patch> &hoveredGroups() const { return m_hovered; }

    QString describe(Cell cell) const override;

protected:
    void paintCells(QPainter &painter, QRect cells) const override;
    void paintLines(QPainter &, QRect) const override {}
    QSize headerSize(double cellSize) const override;
    QSize footerSize() const override;
    void paintEvent(QPaintEvent *event) override;

private:
    bool isInMotion() const;
    void updateHover();
    void paintMotion(BoardPainter &board) const;
    void paintRuler(QPainter &painter, Axis axis) const;

    mutable BlockSprites m_sprites;
    std::shared_ptr<const GameStep> m_step;
    std::optional<Patch> m_chosen;
    Phase m_phase = Phase::Choose;
    double m_progress = 1;
    Highlight m_highlight;
    const SearchReplay *m_search = nullptr;
    SearchReplay::Frame m_searchFrame;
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
