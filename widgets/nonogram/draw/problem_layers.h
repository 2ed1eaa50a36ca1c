#pragma once

#include "model/nonogram/puzzle/picture_model.h"
#include "model/nonogram/repair/repair.h"
#include "widgets/grid/grid_geometry.h"

#include <map>

/// What the editor paints of a picture's problems and their fixes. None of it hides a cell's ink.
namespace gridwright {

class GridView;

/// Something that is shown in a set of cells. It repaints its view where that set changes.
class CellSetLayer : public GridLayer
{
public:
    enum class Look { DashedOutline, Dots };

    CellSetLayer(GridView &view, Look look, QString name);

    /// An empty mask clears it.
    void setCells(Mask cells);
    void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const override;
    QString describe(Cell cell) const override { return has(cell) ? m_name : QString(); }

private:
    bool has(Cell cell) const { return m_cells.contains(cell) && m_cells[cell] != 0; }

    GridView &m_view;
    Look m_look;
    QString m_name;
    Mask m_cells;
    QRect m_area; ///< Holds every cell of the set.
};

/// The cells of a fix, as smaller squares in the ink that they would get.
class GhostLayer : public GridLayer
{
public:
    static constexpr QColor frameColor{0x12, 0x7c, 0xe8};

    GhostLayer(GridView &view, const PictureModel &picture);

    /// Null clears it.
    void setFix(const Repair *fix);
    void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const override;
    QString describe(Cell cell) const override;

private:
    GridView &m_view;
    const PictureModel &m_picture;
    std::map<Cell, Ink> m_ghosts;
    bool m_areGivens = false;
};

} // namespace gridwright
