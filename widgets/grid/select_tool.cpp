#include "widgets/grid/select_tool.h"

#include "model/grid/shapes.h"
#include "model/grid/transforms.h"
#include "widgets/grid/cell_painter.h"

#include <QPainter>
#include <QScopedValueRollback>

namespace gridwright {

namespace {

CellGrid overlaid(CellGrid grid, const CellGrid &content, QPoint corner, bool opaque)
{
    forEachCell(content.area().translated(corner) & grid.area(), [&](Cell cell) {
        if (const CellValue value = content[Cell::at(cell.point() - corner)]; opaque || value != 0)
            grid[cell] = value;
    });
    return grid;
}

CellGrid cleared(CellGrid grid, QRect area)
{
    forEachCell(area & grid.area(), [&](Cell cell) { grid[cell] = 0; });
    return grid;
}

} // namespace

SelectTool::SelectTool(CellModel &model) : m_model(model)
{
    connect(&model, &CellModel::modelReset, this, [this] { select({}); });
    watch(model);
}

void SelectTool::moveAlong(CellModel &companion)
{
    m_companion = &companion;
    watch(companion);
}

void SelectTool::watch(CellModel &model)
{
    // Also when only the meaning of the values changes: a hidden one may no longer exist.
    connect(&model, &CellModel::dataChanged, this, [this, &model] {
        if (m_changingCells)
            return;
        m_floating.clear();
        // An edit in mid-move has ended this model's stroke, and the other one must not move alone.
        if (m_drag == Drag::Move && m_companion) {
            m_drag = Drag::None;
            (&model == &m_model ? *m_companion : m_model).cancelStroke();
        }
    });
}

void SelectTool::select(QRect area)
{
    m_floating.clear();
    setArea(area & m_model.cells().area());
}

int SelectTool::overhang() const
{
    if (m_floating.empty() || m_area == area())
        return 0;
    const auto filled = [](const CellGrid &cells) {
        return static_cast<int>(std::ssize(cells.values()) - std::ranges::count(cells.values(), 0));
    };
    const CellGrid &content = m_floating.front().content;
    return area().isEmpty()
               ? filled(content)
               : filled(content) - filled(reframed(content, area().translated(-m_area.topLeft())));
}

CellGrid SelectTool::selectedCells() const
{
    return m_floating.empty() ? reframed(m_model.committedCells(), area())
                              : reframed(m_floating.front().content, area().translated(-m_area.topLeft()));
}

void SelectTool::clearSelectedCells()
{
    CellGrid rest =
        m_floating.empty() ? cleared(m_model.committedCells(), area()) : m_floating.front().beneath;
    m_floating.clear();
    m_model.edit(tr("Delete"), std::move(rest));
}

void SelectTool::setOpaque(bool opaque)
{
    if (std::exchange(m_opaque, opaque) == opaque || m_floating.empty())
        return;
    if (m_drag == Drag::Move) {
        floatTo(m_area.topLeft());
        return;
    }
    beginStrokes();
    floatTo(m_area.topLeft());
    m_model.commitStroke(opaque ? tr("Opaque Paste") : tr("Transparent Paste"), m_companion);
}

void SelectTool::paste(const CellGrid &cells, Cell corner)
{
    m_model.beginStroke();
    m_floating = {{&m_model, m_model.cells(), cells}};
    const QSize spare = m_model.cells().size() - cells.size();
    floatTo({std::max(0, std::min(corner.column, spare.width())),
             std::max(0, std::min(corner.row, spare.height()))});
    m_model.commitStroke(tr("Paste"));
}

void SelectTool::rearrange(const QString &undoText, const Transform &transform)
{
    if (area().isNull())
        return;
    beginStrokes();
    lift();
    for (Floating &floating : m_floating)
        floating.content = transform(floating.content);
    const QSize growth = m_floating.front().content.size() - m_area.size();
    floatTo(m_area.topLeft() - QPoint(growth.width() / 2, growth.height() / 2));
    m_model.commitStroke(undoText, m_companion);
}

void SelectTool::recolor(const QString &undoText, const Transform &transform)
{
    if (area().isNull()) {
        m_model.edit(undoText, transform(m_model.committedCells()));
        return;
    }
    m_model.beginStroke();
    lift();
    m_floating.front().content = transform(m_floating.front().content);
    floatTo(m_area.topLeft());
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
        beginStrokes();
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
    if (std::exchange(m_drag, Drag::None) == Drag::Move && m_companion && !m_model.hasStroke())
        m_companion->cancelStroke();
    m_model.commitStroke(tr("Move"), m_companion);
}

void SelectTool::cancel()
{
    m_drag = Drag::None;
    m_model.cancelStroke();
    if (m_companion)
        m_companion->cancelStroke();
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

void SelectTool::beginStrokes()
{
    m_model.beginStroke();
    if (m_companion)
        m_companion->beginStroke();
}

void SelectTool::lift()
{
    if (!m_floating.empty())
        return;
    setArea(area());
    for (CellModel *model : {&m_model, m_companion}) {
        if (model)
            m_floating.push_back({model, cleared(model->cells(), m_area), reframed(model->cells(), m_area)});
    }
}

void SelectTool::floatTo(QPoint corner)
{
    const QScopedValueRollback changing(m_changingCells, true);
    for (const Floating &floating : m_floating)
        floating.model->preview(overlaid(floating.beneath, floating.content, corner, m_opaque));
    setArea({corner, m_floating.front().content.size()});
}

} // namespace gridwright
