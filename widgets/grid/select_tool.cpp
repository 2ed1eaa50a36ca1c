#include "widgets/grid/select_tool.h"

#include "model/grid/shapes.h"
#include "model/grid/transforms.h"
#include "widgets/grid/cell_painter.h"

#include <QPainter>
#include <QScopedValueRollback>

namespace gridwright {

namespace {

CellGrid overlaid(CellGrid grid, const CellGrid &content, QPoint corner)
{
    forEachCell(content.area().translated(corner) & grid.area(),
                [&](Cell cell) { grid[cell] = content[Cell::at(cell.point() - corner)]; });
    return grid;
}

} // namespace

SelectTool::SelectTool(CellModel &model) : m_model(model)
{
    connect(&model, &CellModel::modelReset, this, [this] { select({}); });
    // Also when only the meaning of the values changes: a hidden one may no longer exist.
    connect(&model, &CellModel::dataChanged, this, [this] {
        if (!m_changingCells)
            m_floating.reset();
    });
}

void SelectTool::select(QRect area)
{
    m_floating.reset();
    setArea(area & m_model.cells().area());
}

CellGrid SelectTool::selectedCells() const
{
    return reframed(m_model.committedCells(), area());
}

void SelectTool::clearSelectedCells()
{
    m_model.edit(tr("Delete"), overlaid(m_model.committedCells(), CellGrid(area().size()), area().topLeft()));
}

void SelectTool::paste(const CellGrid &cells, Cell corner)
{
    m_model.beginStroke();
    m_floating = Floating{m_model.cells(), cells};
    const QSize spare = m_model.cells().size() - cells.size();
    floatTo({std::max(0, std::min(corner.column, spare.width())),
             std::max(0, std::min(corner.row, spare.height()))});
    m_model.commitStroke(tr("Paste"));
}

void SelectTool::transform(const QString &undoText,
                           const std::function<CellGrid(const CellGrid &)> &transform)
{
    if (area().isNull()) {
        m_model.edit(undoText, transform(m_model.committedCells()));
        return;
    }
    m_model.beginStroke();
    lift();
    m_floating->content = transform(m_floating->content);
    const QSize growth = m_floating->content.size() - m_area.size();
    floatTo(m_area.topLeft() - QPoint(growth.width() / 2, growth.height() / 2));
    m_model.commitStroke(undoText);
}

void SelectTool::press(const ToolInput &input)
{
    m_pressed = input.cell;
    m_areaAtPress = m_area;
    if (input.button == Qt::RightButton) {
        m_drag = Drag::None;
        select({});
    } else if (m_area.contains(input.cell.point())) {
        m_drag = Drag::Move;
        m_model.beginStroke();
    } else {
        m_drag = Drag::Select;
        select(input.cell.area());
    }
}

void SelectTool::drag(const ToolInput &input)
{
    if (m_drag == Drag::Select) {
        select(areaBetween(m_pressed, input.cell));
    } else if (m_drag == Drag::Move && m_model.hasStroke() && !m_area.isNull()) {
        lift();
        floatTo(m_areaAtPress.topLeft() + input.cell.point() - m_pressed.point());
    }
}

void SelectTool::release()
{
    m_model.commitStroke(tr("Move"));
}

void SelectTool::cancel()
{
    m_model.cancelStroke();
    select(m_areaAtPress);
}

void SelectTool::paint(QPainter &painter, const GridGeometry &geometry, QRect) const
{
    if (!area().isNull())
        paintTwoToneFrame(painter, geometry.rectOf(area()), Qt::black, Qt::DotLine);
}

void SelectTool::setArea(QRect area)
{
    if (const QRect before = std::exchange(m_area, area); before != area)
        emit areaChanged(before, area);
}

void SelectTool::lift()
{
    if (m_floating)
        return;
    setArea(area());
    m_floating = Floating{overlaid(m_model.cells(), CellGrid(m_area.size()), m_area.topLeft()),
                          reframed(m_model.cells(), m_area)};
}

void SelectTool::floatTo(QPoint corner)
{
    const QScopedValueRollback changing(m_changingCells, true);
    m_model.preview(overlaid(m_floating->beneath, m_floating->content, corner));
    setArea({corner, m_floating->content.size()});
}

} // namespace gridwright
