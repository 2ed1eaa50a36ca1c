#include "widgets/nonogram/play/marks_layer.h"

#include "model/base/tr.h"
#include "widgets/controls/icons.h"
#include "widgets/grid/cell_painter.h"
#include "widgets/nonogram/clues/given_mark.h"
#include "widgets/nonogram/play/mark_painter.h"

#include <QPainter>

namespace gridwright {

namespace {

/// Smaller cells are tinted, as no shape could be made out in them.
constexpr double minShapedCell = 6;

} // namespace

void MarksLayer::paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const
{
    if (m_showsCrosses)
        paintCrosses(painter, geometry, cells);
    if (m_session.isTrying() && m_showsCrosses) {
        const QRgb veil =
            qPremultiply(withAlpha(blended(m_marks.color(noMark), placeColor, 0.25), 140).rgba());
        paintCellColors(painter, geometry, cells,
                        [&](Cell cell) { return m_session.isTentative(cell) ? veil : 0; });
    }
    for (const Given given : m_session.clues().givens) {
        if (m_showsCrosses && cells.contains(given.cell.point()))
            paintGivenMark(painter, geometry.rectOf(given.cell), m_marks.color(given.ink));
    }
    if (m_showsHinted && m_session.hintCount() > 0 && geometry.cellSize >= minShapedCell)
        paintHinted(painter, geometry, cells);
    if (m_showsMistakes)
        paintMistakes(painter, geometry, cells);
}

QString MarksLayer::describe(Cell cell) const
{
    return isGiven(m_session.clues().givens, cell)     ? Tr::tr("Given")
           : m_session.isTentative(cell)               ? Tr::tr("Tentative")
           : m_showsHinted && m_session.isHinted(cell) ? Tr::tr("From a hint")
                                                       : QString();
}

void MarksLayer::paintCrosses(QPainter &painter, const GridGeometry &geometry, QRect cells) const
{
    const Marks &marks = m_marks.cells();
    const QColor paper = m_marks.color(noMark);
    if (geometry.cellSize < minShapedCell) {
        const QRgb tint = blended(paper, readableOn(paper), 0.2).rgb();
        paintCellColors(painter, geometry, cells,
                        [&](Cell cell) { return marks[cell] == crossMark ? tint : 0; });
        return;
    }

    const QPixmap stamp = cellStamp(painter, geometry, [&](QPainter &on, const QRectF &cell) {
        paintCross(on, cell, blended(paper, readableOn(paper), 0.5));
    });
    forEachCell(cells, [&](Cell cell) {
        if (marks[cell] == crossMark)
            painter.drawPixmap(geometry.rectOf(cell).topLeft(), stamp);
    });
}

void MarksLayer::paintHinted(QPainter &painter, const GridGeometry &geometry, QRect cells) const
{
    const QPixmap stamp = cellStamp(painter, geometry, [](QPainter &on, const QRectF &cell) {
        const double side = cell.width() * 0.36;
        on.setRenderHint(QPainter::Antialiasing);
        on.setPen(Qt::white); // So that it shows on an ink of its own colour.
        on.setBrush(placeColor);
        on.drawPolygon(QPolygonF{cell.bottomLeft(), cell.bottomLeft() + QPointF(side, 0),
                                 cell.bottomLeft() - QPointF(0, side)});
    });
    forEachCell(cells, [&](Cell cell) {
        if (m_session.isHinted(cell))
            painter.drawPixmap(geometry.rectOf(cell).topLeft(), stamp);
    });
}

void MarksLayer::paintMistakes(QPainter &painter, const GridGeometry &geometry, QRect cells) const
{
    if (geometry.cellSize < minShapedCell) {
        paintCellColors(painter, geometry, cells,
                        [&](Cell cell) { return m_coach.isWrong(cell) ? wrongColor.rgb() : 0; });
        return;
    }
    forEachCell(cells, [&](Cell cell) {
        if (m_coach.isWrong(cell))
            paintWrongFlag(painter, geometry.rectOf(cell));
    });
}

} // namespace gridwright
