#include "widgets/grid/drawing_tools.h"

namespace gridwright {

std::vector<Cell> Brush::spread(std::vector<Cell> cells, QSize grid) const
{
    const auto addImages = [&cells](const auto &imageOf) {
        const std::size_t count = cells.size();
        cells.reserve(2 * count);
        for (std::size_t index = 0; index < count; ++index)
            cells.push_back(imageOf(cells[index]));
    };
    if (mirror.testFlag(Qt::Horizontal))
        addImages([grid](Cell cell) { return Cell{cell.row, grid.width() - 1 - cell.column}; });
    if (mirror.testFlag(Qt::Vertical))
        addImages([grid](Cell cell) { return Cell{grid.height() - 1 - cell.row, cell.column}; });
    return cells;
}

StrokeTool::StrokeTool(CellModel &model, const Brush &brush, QString undoText)
    : m_model(model), m_brush(brush), m_undoText(std::move(undoText))
{}

void StrokeTool::press(const ToolInput &input)
{
    m_model.beginStroke();
    m_start = input.cell;
    m_value = valueFor(input);
    begin(input);
}

CellValue StrokeTool::valueFor(const ToolInput &input) const
{
    return input.button == Qt::RightButton ? 0 : m_brush.value;
}

void StrokeTool::add(std::vector<Cell> cells)
{
    m_model.paint(m_brush.spread(std::move(cells), grid().size()), m_value, m_brush.keptBits);
}

void StrokeTool::replace(std::vector<Cell> cells)
{
    m_model.preview(painted(m_model.committedCells(), m_brush.spread(std::move(cells), grid().size()),
                            m_value, m_brush.keptBits));
}

void PencilTool::begin(const ToolInput &input)
{
    m_last = input.cell;
    m_lockedAxis.reset();
    m_clears = brush().size == 1 && !input.modifiers.testFlag(Qt::ShiftModifier)
               && (grid()[input.cell] & ~brush().keptBits) == brush().value;
    add(thickened({input.cell}, brush().size));
}

void PencilTool::release()
{
    if (m_clears) {
        eraseFromNowOn();
        add({start()});
    }
    StrokeTool::release();
}

void PencilTool::drag(const ToolInput &input)
{
    m_clears = false;
    Cell target = input.cell;
    if (input.modifiers.testFlag(Qt::ShiftModifier)) {
        const QPoint moved = target.point() - m_last.point();
        if (!m_lockedAxis)
            m_lockedAxis = std::abs(moved.x()) >= std::abs(moved.y()) ? Axis::Row : Axis::Column;
        target =
            m_lockedAxis == Axis::Row ? Cell{m_last.row, target.column} : Cell{target.row, m_last.column};
    } else {
        m_lockedAxis.reset();
    }
    add(thickened(lineCells(std::exchange(m_last, target), target), brush().size));
}

ShapeTool::ShapeTool(Shape shape, CellModel &model, const Brush &brush, QString undoText)
    : StrokeTool(model, brush, std::move(undoText)), m_shape(shape)
{}

void ShapeTool::drag(const ToolInput &input)
{
    QPoint reach = input.cell.point() - start().point();
    if (input.modifiers.testFlag(Qt::ShiftModifier)) {
        const int longer = std::max(std::abs(reach.x()), std::abs(reach.y()));
        const auto evened = [&](int side) {
            if (m_shape == Shape::Line && 2 * std::abs(side) < longer)
                return 0;
            return side < 0 ? -longer : longer;
        };
        reach = {evened(reach.x()), evened(reach.y())};
    }
    const Cell end = Cell::at(start().point() + reach);
    const int size = brush().size;
    if (m_shape == Shape::Line) {
        replace(thickened(lineCells(start(), end), size));
        return;
    }
    const auto shape = m_shape == Shape::Rectangle ? rectangleCells : ellipseCells;
    const QRect area = areaBetween(start(), end);
    const QRect clip = grid().area().adjusted(-size, -size, size, size);
    // Only the outline is thickened, since the inside may be a million cells.
    std::vector<Cell> cells = thickened(shape(area, ShapeStyle::Outline, clip), size);
    if (brush().style == ShapeStyle::Filled)
        std::ranges::copy(shape(area, ShapeStyle::Filled, clip), std::back_inserter(cells));
    replace(std::move(cells));
}

void FillTool::begin(const ToolInput &input)
{
    add(floodCells(grid(), input.cell, [old = grid()[input.cell]](CellValue value) { return value == old; }));
}

PickerTool::PickerTool(const CellModel &model, std::function<void(CellValue)> picked)
    : m_model(model), m_picked(std::move(picked))
{}

} // namespace gridwright
