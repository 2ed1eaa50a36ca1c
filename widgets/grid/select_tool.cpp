#include "widgets/grid/select_tool.h"

#include "model/grid/shapes.h"
#include "model/grid/transforms.h"

#include <QScopedValueRollback>

namespace gridwright {

namespace {

CellGrid overlaid(CellGrid grid, const CellGrid &content, const CellRegion &region, bool opaque)
{
    forEachCell(region.area & grid.area(), [&](Cell cell) {
        const CellValue value = content[Cell::at(cell.point() - region.area.topLeft())];
        if ((opaque || value != 0) && region.contains(cell))
            grid[cell] = value;
    });
    return grid;
}

CellGrid cleared(CellGrid grid, const CellRegion &region)
{
    return overlaid(std::move(grid), CellGrid(region.area.size()), region, true);
}

/// `content` blank wherever it is outside `shape`, which is as large or empty.
CellGrid cutToShape(CellGrid content, const Mask &shape)
{
    forEachCell(shape.area(), [&](Cell cell) {
        if (!shape[cell])
            content[cell] = 0;
    });
    return content;
}

CellGrid cutOut(const CellGrid &grid, const CellRegion &region)
{
    return cutToShape(reframed(grid, region.area), region.shape);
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
        // After an undo, what was moved or turned no longer lies within its outline.
        if (!m_floating.empty())
            select({});
        // An edit in mid-move has ended this model's stroke, and the other one must not move alone.
        if (m_drag == Drag::Move && m_companion) {
            m_drag = Drag::None;
            (&model == &m_model ? *m_companion : m_model).cancelStroke();
        }
    });
}

void SelectTool::select(const CellRegion &region)
{
    m_floating.clear();
    setRegion(region.clipped(m_model.cells().area()));
}

void SelectTool::extendTo(const CellRegion &region)
{
    select(m_adds ? region.clipped(m_model.cells().area()).united(m_regionAtPress) : region);
}

bool SelectTool::coversGrid() const
{
    return area() == m_model.cells().area() && std::ranges::count(m_region.shape.values(), 0) == 0;
}

int SelectTool::overhang() const
{
    if (m_floating.empty() || m_region.area == area())
        return 0;
    const auto filled = [](const CellGrid &cells) {
        return static_cast<int>(std::ssize(cells.values()) - std::ranges::count(cells.values(), 0));
    };
    return filled(m_floating.front().content) - filled(selectedCells());
}

CellGrid SelectTool::selectedCells() const
{
    return m_floating.empty()
               ? cutOut(m_model.committedCells(), m_region.clipped(area()))
               : reframed(m_floating.front().content, area().translated(-m_region.area.topLeft()));
}

void SelectTool::clearSelectedCells()
{
    CellGrid rest =
        m_floating.empty() ? cleared(m_model.committedCells(), m_region) : m_floating.front().beneath;
    m_floating.clear();
    m_model.edit(tr("Delete"), std::move(rest));
}

void SelectTool::setOpaque(bool opaque)
{
    if (std::exchange(m_opaque, opaque) == opaque || m_floating.empty())
        return;
    if (m_drag == Drag::Move) {
        floatTo(m_region.area.topLeft());
        return;
    }
    beginStrokes();
    floatTo(m_region.area.topLeft());
    m_model.commitStroke(opaque ? tr("Opaque Paste") : tr("Transparent Paste"), m_companion);
}

void SelectTool::paste(const CellGrid &cells, Cell corner)
{
    m_model.beginStroke();
    select({});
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
    if (!m_region.shape.isEmpty())
        m_region.shape = transform(m_region.shape);
    const QSize growth = m_floating.front().content.size() - m_region.area.size();
    floatTo(m_region.area.topLeft() - QPoint(growth.width() / 2, growth.height() / 2));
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
    m_floating.front().content = cutToShape(transform(m_floating.front().content), m_region.shape);
    floatTo(m_region.area.topLeft());
    m_model.commitStroke(undoText);
}

void SelectTool::press(const ToolInput &input)
{
    m_pressed = input.cell;
    m_regionAtPress = m_region;
    m_adds = input.modifiers.testFlag(Qt::ShiftModifier);
    m_drag = Drag::None;
    if (input.button == Qt::RightButton) {
        select({});
    } else if (!m_adds && m_region.contains(input.cell)) {
        m_drag = Drag::Move;
        beginStrokes();
    } else if (m_method == Method::Wand) {
        const CellGrid &grid = m_model.cells();
        extendTo(CellRegion::of(
            floodCells(grid, input.cell, [&](CellValue value) { return value == grid[input.cell]; })));
    } else {
        m_drag = m_method == Method::Lasso ? Drag::Lasso : Drag::Select;
        m_trail = {input.cell};
        extendTo({input.cell.area()});
    }
}

void SelectTool::drag(const ToolInput &input)
{
    if (m_drag == Drag::Select) {
        extendTo({areaBetween(m_pressed, input.cell)});
    } else if (m_drag == Drag::Lasso) {
        std::ranges::copy(lineCells(m_trail.back(), input.cell), std::back_inserter(m_trail));
        extendTo(CellRegion::of(m_trail));
    } else if (m_drag == Drag::Move && m_model.hasStroke() && !m_region.area.isNull()) {
        lift();
        floatTo(m_regionAtPress.area.topLeft() + input.cell.point() - m_pressed.point());
    }
}

void SelectTool::release()
{
    if (m_drag == Drag::Lasso) {
        std::ranges::copy(lineCells(m_trail.back(), m_pressed), std::back_inserter(m_trail));
        const CellRegion loop = CellRegion::of(m_trail);
        extendTo({loop.area, withInside(loop.shape)});
    }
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
    select(m_regionAtPress);
}

void SelectTool::paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const
{
    m_region.paintOutline(painter, geometry, cells, Qt::DotLine);
}

QString SelectTool::describe(Cell cell) const
{
    return m_region.contains(cell) ? tr("Selected") : QString();
}

void SelectTool::setRegion(CellRegion region)
{
    if (const CellRegion before = std::exchange(m_region, std::move(region)); before != m_region)
        emit areaChanged(before.area, m_region.area);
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
    setRegion(m_region.clipped(area()));
    for (CellModel *model : {&m_model, m_companion}) {
        if (model)
            m_floating.push_back(
                {model, cleared(model->cells(), m_region), cutOut(model->cells(), m_region)});
    }
}

void SelectTool::floatTo(QPoint corner)
{
    const QScopedValueRollback changing(m_changingCells, true);
    const QRect before = std::exchange(m_region.area, {corner, m_floating.front().content.size()});
    for (const Floating &floating : m_floating)
        floating.model->preview(overlaid(floating.beneath, floating.content, m_region, m_opaque));
    emit areaChanged(before, m_region.area);
}

} // namespace gridwright
