#include "widgets/nonogram/play/marks_layer.h"

#include "model/base/tr.h"
#include "widgets/controls/icons.h"
#include "widgets/grid/cell_painter.h"
#include "widgets/nonogram/clues/given_mark.h"
#include "widgets/nonogram/play/mark_painter.h"

#include <QPainter>

namespace gridwright {

namespace {

constexpr double minShapedCell = 6;

void paintHintedCorner(QPainter &painter, const QRectF &cell)
{
    const double side = cell.width() * 0.36;
    painter.setPen(Qt::white); // So that it shows on an ink of its own colour.
    painter.setBrush(placeColor);
    painter.drawPolygon(QPolygonF{cell.bottomLeft(), cell.bottomLeft() + QPointF(side, 0),
                                  cell.bottomLeft() - QPointF(0, side)});
}

} // namespace

void MarksLayer::paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const
{
    if (m_showsAids)
        paintAids(painter, geometry, cells);
    if (m_showsHinted && m_session.hintCount() > 0 && geometry.cellSize >= minShapedCell)
        paintSymbols(painter, geometry, cells, {.paint = paintHintedCorner},
                     [this](Cell cell) { return m_session.isHinted(cell); });
    if (m_showsMistakes)
        paintSymbols(painter, geometry, cells, {minShapedCell, wrongColor, paintWrongFlag},
                     [this](Cell cell) { return m_coach.isWrong(cell); });
}

QString MarksLayer::describe(Cell cell) const
{
    return isGiven(m_session.clues().givens, cell)     ? Tr::tr("Given")
           : m_session.isTentative(cell)               ? Tr::tr("Tentative")
           : m_showsHinted && m_session.isHinted(cell) ? Tr::tr("From a hint")
                                                       : QString();
}

void MarksLayer::paintAids(QPainter &painter, const GridGeometry &geometry, QRect cells) const
{
    const Marks &marks = m_marks.cells();
    const QColor paper = m_marks.color(noMark);
    const QColor pencil = readableOn(paper);
    const CellSymbol cross{minShapedCell, blended(paper, pencil, 0.2), [&](QPainter &on, const QRectF &cell) {
                               paintCross(on, cell, blended(paper, pencil, 0.5));
                           }};
    paintSymbols(painter, geometry, cells, cross, [&](Cell cell) { return marks[cell] == crossMark; });
    if (m_session.isTrying()) {
        const QRgb veil = qPremultiply(withAlpha(blended(paper, placeColor, 0.25), 140).rgba());
        paintCellColors(painter, geometry, cells,
                        [&](Cell cell) { return m_session.isTentative(cell) ? veil : 0; });
    }
    for (const Given given : m_session.clues().givens) {
        if (cells.contains(given.cell.point()))
            paintGivenMark(painter, geometry.rectOf(given.cell), m_marks.color(given.ink));
    }
}

} // namespace gridwright
