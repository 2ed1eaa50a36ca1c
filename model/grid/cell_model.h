#pragma once

#include "model/grid/cell_patch.h"

#include <QAbstractTableModel>
#include <QColor>

#include <optional>

class QUndoCommand;
class QUndoStack;

namespace gridwright {

/// A grid of cells that can be edited with undo. Subclasses say what the values mean.
///
/// A stroke shows at once, and becomes one undo step when it is committed. Any other change to
/// the model first cancels an open stroke, so the undo history always fits the cells.
class CellModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit CellModel(QUndoStack &undoStack, QObject *parent = nullptr);

    const CellGrid &cells() const { return m_cells; }
    /// The cells without the open stroke: what a save should write.
    const CellGrid &committedCells() const { return m_beforeStroke ? *m_beforeStroke : m_cells; }

    virtual QColor color(CellValue value) const = 0;
    /// For screen readers and the status bar.
    virtual QString valueName(CellValue value) const = 0;

    /// Replaces the cells without an undo step, and has views forget their cursor, selection and zoom.
    void reset(CellGrid cells);
    /// Replaces the cells without an undo step. Only a new size resets the model.
    void setCells(CellGrid cells);
    /// Replaces the cells as one undo step, unless nothing changes. The size may differ.
    void edit(const QString &undoText, CellGrid cells);

    void beginStroke();
    bool hasStroke() const { return m_beforeStroke.has_value(); }
    /// Adds to the open stroke, if there still is one. See painted().
    void paint(std::span<const Cell> cells, CellValue value, CellValue keptBits = 0);
    /// Makes the open stroke show `cells` instead, as when a shape is dragged.
    void preview(CellGrid cells);
    /// The open stroke of `companion`, which shares the undo stack, becomes part of the same step.
    void commitStroke(const QString &undoText, CellModel *companion = nullptr);
    void cancelStroke();

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    /// Only the value's name: views paint from cells() and color().
    QVariant data(const QModelIndex &index, int role) const override;

signals:
    /// Comes with dataChanged(), and names only the lines that were really touched.
    void linesChanged(const std::vector<gridwright::Line> &lines);
    /// After any change of a cell or of the size, strokes included.
    void cellsChanged();
    /// A stroke is about to become part of `step`. What has to change with it can join as a child.
    void committing(QUndoCommand *step);

protected:
    /// For subclasses whose colours or names changed.
    void announceNewLook();

private:
    void show(CellGrid cells);

    QUndoStack &m_undoStack;
    CellGrid m_cells;
    std::optional<CellGrid> m_beforeStroke;
};

/// `grid` with `value` in those of `cells` that lie inside it. They keep what they had of `keptBits`.
CellGrid painted(CellGrid grid, std::span<const Cell> cells, CellValue value, CellValue keptBits = 0);

} // namespace gridwright
