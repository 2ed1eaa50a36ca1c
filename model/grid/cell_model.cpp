#include "model/grid/cell_model.h"

#include "model/grid/value_command.h"

#include <QUndoStack>

namespace gridwright {

namespace {

class PatchCommand : public QUndoCommand
{
public:
    /// `model` already shows the patch.
    PatchCommand(CellModel &model, CellPatch patch, QUndoCommand *step)
        : QUndoCommand(step), m_model(model), m_patch(std::move(patch))
    {}

    void undo() override { toggle(); }
    void redo() override
    {
        if (!std::exchange(m_shown, false))
            toggle();
    }

private:
    void toggle() { m_model.setCells(m_patch.appliedTo(m_model.committedCells())); }

    CellModel &m_model;
    CellPatch m_patch;
    bool m_shown = true;
};

} // namespace

CellGrid painted(CellGrid grid, std::span<const Cell> cells, CellValue value, CellValue keptBits)
{
    for (const Cell cell : cells) {
        if (grid.contains(cell))
            grid[cell] = (grid[cell] & keptBits) | value;
    }
    return grid;
}

CellModel::CellModel(QUndoStack &undoStack, QObject *parent)
    : QAbstractTableModel(parent), m_undoStack(undoStack)
{}

void CellModel::reset(CellGrid cells)
{
    m_beforeStroke.reset();
    beginResetModel();
    m_cells = std::move(cells);
    endResetModel();
    emit cellsChanged();
}

void CellModel::setCells(CellGrid cells)
{
    m_beforeStroke.reset();
    if (cells.size() == m_cells.size())
        show(std::move(cells));
    else
        reset(std::move(cells));
}

void CellModel::edit(const QString &undoText, CellGrid cells)
{
    beginStroke();
    if (cells.size() == m_cells.size()) {
        preview(std::move(cells));
        commitStroke(undoText);
    } else {
        m_undoStack.push(new ValueCommand<CellGrid>(undoText, m_cells, std::move(cells),
                                                    [this](const CellGrid &value) { setCells(value); }));
    }
}

void CellModel::beginStroke()
{
    cancelStroke();
    m_beforeStroke = m_cells;
}

void CellModel::paint(std::span<const Cell> cells, CellValue value, CellValue keptBits)
{
    preview(painted(m_cells, cells, value, keptBits));
}

void CellModel::preview(CellGrid cells)
{
    if (hasStroke())
        show(std::move(cells));
}

void CellModel::commitStroke(const QString &undoText, CellModel *companion)
{
    auto step = std::make_unique<QUndoCommand>(undoText);
    for (CellModel *model : {this, companion}) {
        if (!model || !model->hasStroke())
            continue;
        CellPatch patch(*model->m_beforeStroke, model->m_cells);
        model->m_beforeStroke.reset();
        if (!patch.isEmpty()) {
            emit model->committing(step.get());
            new PatchCommand(*model, std::move(patch), step.get());
        }
    }
    if (step->childCount() > 0)
        m_undoStack.push(step.release());
}

void CellModel::cancelStroke()
{
    if (hasStroke())
        setCells(std::move(*m_beforeStroke));
}

void CellModel::show(CellGrid cells)
{
    const Difference difference = Difference::between(m_cells, cells);
    const QRect area = difference.area;
    if (area.isNull())
        return;
    m_cells = std::move(cells);
    emit linesChanged(difference.lines);
    emit dataChanged(index(area.top(), area.left()), index(area.bottom(), area.right()));
    emit cellsChanged();
}

void CellModel::announceNewLook()
{
    if (!m_cells.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int CellModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_cells.height();
}

int CellModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_cells.width();
}

QVariant CellModel::data(const QModelIndex &index, int role) const
{
    return index.isValid() && role == Qt::DisplayRole ? valueName(m_cells[{index.row(), index.column()}])
                                                      : QVariant();
}

} // namespace gridwright
