#pragma once

#include "model/grid/cell_model.h"
#include "widgets/grid/cell_region.h"
#include "widgets/grid/grid_tool.h"

#include <QObject>

namespace gridwright {

/// A selection of any shape: make one, add to it with Shift, drag inside it to move it, right-click to drop
/// it.
///
/// Pasted and moved cells float: until something else is edited, moving them again uncovers what
/// they hid, and brings back any part that hung over the edge. Their empty cells hide nothing,
/// unless the tool is set to be opaque.
class SelectTool : public QObject, public GridTool, public GridLayer
{
    Q_OBJECT

public:
    /// The lasso takes what a drag goes around, and the wand what a flood fill would.
    enum class Method { Rectangle, Lasso, Wand };

    explicit SelectTool(CellModel &model);

    void setMethod(Method method) { m_method = method; }

    /// Has the cells of `companion`, a grid of the same size, go wherever selected cells are moved.
    void moveAlong(CellModel &companion);

    /// The bounds, inside the grid; null if nothing is selected.
    QRect area() const { return m_region.area & m_model.cells().area(); }
    void select(const CellRegion &region);
    bool coversGrid() const;

    /// How many floating cells that are not blank hang over the edge.
    int overhang() const;
    /// Of floating cells, these two take only what floats, and not what shows through it.
    CellGrid selectedCells() const;
    void clearSelectedCells();
    /// Lays `cells` over the grid and selects them.
    void paste(const CellGrid &cells, Cell corner);
    /// Whether empty floating cells erase what is under them. Cells that float now follow, as an undo step.
    void setOpaque(bool opaque);
    using Transform = std::function<CellGrid(const CellGrid &)>;
    /// Moves the selected cells among each other, around the same centre.
    void rearrange(const QString &undoText, const Transform &transform);
    /// Changes the values of the selected cells; without a selection, of the whole grid.
    void recolor(const QString &undoText, const Transform &transform);

    void press(const ToolInput &input) override;
    void drag(const ToolInput &input) override;
    void release() override;
    void cancel() override;

    void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const override;
    QString describe(Cell cell) const override;

signals:
    /// Also when only the shape within it changed.
    void areaChanged(QRect before, QRect after);

private:
    struct Floating
    {
        CellModel *model = nullptr;
        CellGrid beneath;
        CellGrid content;
    };

    void setRegion(CellRegion region);
    /// Selects `region`, and with Shift what was selected before.
    void extendTo(const CellRegion &region);
    void watch(CellModel &model);
    void beginStrokes();
    void lift();
    /// Makes the open stroke show the floating cells with their corner at `corner`.
    void floatTo(QPoint corner);

    CellModel &m_model;
    CellModel *m_companion = nullptr;
    CellRegion m_region; ///< Hangs over the edge where floating cells do.
    /// The model's first, then the companion's unless the cells were pasted.
    std::vector<Floating> m_floating;
    bool m_opaque = false;
    bool m_changingCells = false;
    Cell m_pressed;
    CellRegion m_regionAtPress;
    bool m_adds = false;
    Method m_method = Method::Rectangle;
    std::vector<Cell> m_trail; ///< Of the lasso.
    enum class Drag { None, Select, Lasso, Move } m_drag = Drag::None;
};

} // namespace gridwright
