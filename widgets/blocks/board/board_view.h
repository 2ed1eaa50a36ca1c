#pragma once

#include "model/blocks/editing/board_model.h"
#include "widgets/blocks/board/board_painter.h"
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
    /// The chosen group stays highlighted then. Without a step, only the board is shown.
    void setPhase(std::shared_ptr<const GameStep> step, Phase phase = Phase::Choose, double progress = 1);

    /// Outlines the groups of these coloured blocks until the board changes, and scrolls to the last.
    void setSelectedGroups(const std::vector<Cell> &members);
    /// Outlines and labels the best groups, until the board changes.
    void setRivals(std::span<const Group> ranked);
    const std::vector<Rival> &rivals() const { return m_rivals; }
    /// Whether blocks show their numbers in the judge's format, and rows and columns count from 0.
    void setRaw(bool isRaw);
    /// Outlines cells that are wrong, until the board changes.
    void setMarkedCells(std::span<const Cell> cells);
    /// Whether the groups under the pointer or the cursor are outlined.
    void setOutlinesHover(bool outlines);
    /// The selected groups, then those under the pointer.
    std::vector<Patch> outlinedGroups() const;

    QString describe(Cell cell) const override;

protected:
    void paintCells(QPainter &painter, QRect cells) const override;
    void paintLines(QPainter &, QRect) const override {}
    QSize headerSize(double cellSize) const override;
    void paintEvent(QPaintEvent *event) override;

private:
    std::vector<Patch> patchesOf(const std::vector<Cell> &members) const;
    void updateHover();
    void dimAllBut(BoardPainter &board, double strength, bool chosen) const;
    void paintMotion(BoardPainter &board) const;
    void paintRuler(QPainter &painter, Axis axis) const;

    mutable BlockSprites m_sprites;
    std::shared_ptr<const GameStep> m_step;
    std::optional<Patch> m_chosen;
    Phase m_phase = Phase::Choose;
    double m_progress = 1;
    std::vector<Rival> m_rivals;
    std::vector<Patch> m_selected;
    std::vector<Patch> m_hovered;
    std::optional<Patch> m_marked;
    bool m_outlinesHover = true;
    bool m_isRaw = false;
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
    explicit BoardDisplay(QWidget *parent = nullptr) : BoardView(shownModel, parent) {}

    void setBlocks(const Blocks &blocks) { shownModel.setCells(blocks); }
};

} // namespace gridwright
