#pragma once

#include "model/grid/cell_model.h"
#include "model/grid/shapes.h"
#include "widgets/grid/grid_tool.h"

namespace gridwright {

/// The settings that the drawing tools share.
struct Brush
{
    CellValue value = 1;
    CellValue keptBits = 0;  ///< Where a cell holds several marks, those that this brush leaves alone.
    Qt::Orientations mirror; ///< Horizontal repeats each stroke left and right.
    ShapeStyle style = ShapeStyle::Outline;
    int size = 1; ///< The width of strokes and outlines.

    /// `cells` and their mirror images in a grid of that size.
    std::vector<Cell> spread(std::vector<Cell> cells, QSize grid) const;
};

/// A tool whose stroke paints one value and becomes one undo step. The right button erases.
class StrokeTool : public GridTool
{
public:
    StrokeTool(CellModel &model, const Brush &brush, QString undoText);

    void press(const ToolInput &input) final;
    void release() override { m_model.commitStroke(m_undoText); }
    void cancel() final { m_model.cancelStroke(); }

protected:
    virtual CellValue valueFor(const ToolInput &input) const;
    /// Paints the first cell. The default is a drag that has not moved yet.
    virtual void begin(const ToolInput &input) { drag(input); }

    /// Paints `cells` as well as, or instead of, what the stroke has painted so far.
    void add(std::vector<Cell> cells);
    void replace(std::vector<Cell> cells);
    void eraseFromNowOn() { m_value = 0; }

    const CellGrid &grid() const { return m_model.cells(); }
    const Brush &brush() const { return m_brush; }
    Cell start() const { return m_start; }

private:
    CellModel &m_model;
    const Brush &m_brush;
    QString m_undoText;
    Cell m_start;
    CellValue m_value = 0;
};

/// Freehand; Shift locks it to a row or column. A plain click on a cell of the brush's value clears it,
/// unless the brush is wider than that cell: dabbing at the edge of a shape must not cut holes in it.
class PencilTool : public StrokeTool
{
public:
    using StrokeTool::StrokeTool;

    void drag(const ToolInput &input) override;
    void release() override;

protected:
    void begin(const ToolInput &input) override;

private:
    Cell m_last;
    bool m_clears = false; ///< Until it turns out to be a drag.
    std::optional<Axis> m_lockedAxis;
};

class EraserTool : public PencilTool
{
public:
    using PencilTool::PencilTool;

protected:
    CellValue valueFor(const ToolInput &) const override { return 0; }
};

/// Shift makes a line straight or diagonal, a rectangle square and an ellipse round.
class ShapeTool : public StrokeTool
{
public:
    enum class Shape { Line, Rectangle, Ellipse };

    ShapeTool(Shape shape, CellModel &model, const Brush &brush, QString undoText);

    void drag(const ToolInput &input) override;

private:
    Shape m_shape;
};

class FillTool : public StrokeTool
{
public:
    using StrokeTool::StrokeTool;

protected:
    void begin(const ToolInput &input) override;
};

class PickerTool : public GridTool
{
public:
    PickerTool(const CellModel &model, std::function<void(CellValue)> picked);

    void press(const ToolInput &input) override { m_picked(m_model.cells()[input.cell]); }

private:
    const CellModel &m_model;
    std::function<void(CellValue)> m_picked;
};

} // namespace gridwright
