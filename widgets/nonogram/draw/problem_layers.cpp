#include "widgets/nonogram/draw/problem_layers.h"

#include "model/base/tr.h"
#include "widgets/controls/icons.h"
#include "widgets/grid/cell_painter.h"
#include "widgets/grid/grid_view.h"
#include "widgets/nonogram/clues/given_mark.h"

#include <QPainter>

namespace gridwright {

namespace {

/// In smaller cells a mark cannot stand inside the cell.
constexpr double smallestMarkedCell = 8;
constexpr QColor dotColor(0xe8, 0x91, 0x00);

void paintDot(QPainter &painter, const QRectF &cell)
{
    const double radius = std::max(1.5, cell.width() / 10);
    painter.setPen(Qt::NoPen);
    painter.setBrush(dotColor);
    painter.drawEllipse(cell.center() + QPointF(0.5, 0.5), radius, radius);
}

/// Dashes on white show on every ink, and no painted cell looks like them.
void paintDashes(QPainter &painter, const GridGeometry &geometry, const QList<QLineF> &edges)
{
    QPen dashes(QColor(0xd8, 0x14, 0x5c), 3, Qt::SolidLine, Qt::FlatCap);
    if (geometry.cellSize >= smallestMarkedCell)
        dashes.setDashPattern({1.6, 1});
    painter.translate(0.5, 0.5);
    for (const QPen &pen : {QPen(Qt::white, 5), dashes}) {
        painter.setPen(pen);
        painter.drawLines(edges);
    }
}

/// Lines are a few pixels wide, which may be several cells.
QRect withMargin(QRect cells, const GridGeometry &geometry)
{
    const int margin = 1 + static_cast<int>(4 / geometry.cellSize);
    return cells.isEmpty() ? cells : cells.adjusted(-margin, -margin, margin, margin);
}

} // namespace

CellSetLayer::CellSetLayer(GridView &view, Look look, QString name)
    : m_view(view), m_look(look), m_name(std::move(name))
{
    view.addLayer(this);
}

void CellSetLayer::setCells(Mask cells)
{
    const QRect area = Difference::between(Mask(cells.size()), cells).area;
    const QRect changed =
        cells.size() == m_cells.size() ? Difference::between(m_cells, cells).area : m_area | area;
    m_cells = std::move(cells);
    m_area = area;
    m_view.updateCells(withMargin(changed, m_view.gridGeometry()));
}

void CellSetLayer::paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const
{
    const auto isInSet = [this](Cell cell) { return has(cell); };
    if (m_look == Look::Dots) {
        const CellSymbol dot{smallestMarkedCell, withAlpha(dotColor, 80), paintDot};
        paintSymbols(painter, geometry, cells & m_area, dot, isInSet);
    } else {
        paintDashes(painter, geometry, outlineOf(geometry, withMargin(cells, geometry) & m_area, isInSet));
    }
}

GhostLayer::GhostLayer(GridView &view, const PictureModel &picture) : m_view(view), m_picture(picture)
{
    view.addLayer(this);
}

void GhostLayer::setFix(const Repair *fix)
{
    std::map<Cell, Ink> ghosts;
    if (fix) {
        for (const Cell cell : fix->changed)
            ghosts[cell] = fix->picture[cell];
        for (const Given given : fix->givens)
            ghosts[given.cell] = given.ink;
    }
    m_areGivens = fix && !fix->givens.empty();
    std::swap(m_ghosts, ghosts);
    for (const auto *some : {&ghosts, &m_ghosts}) {
        for (const auto &[cell, ink] : *some)
            m_view.updateCells(withMargin(cell.area(), m_view.gridGeometry()));
    }
}

QString GhostLayer::describe(Cell cell) const
{
    const auto ghost = m_ghosts.find(cell);
    return ghost == m_ghosts.end() ? QString()
           : m_areGivens           ? Tr::tr("The fix makes this a given cell")
                                   : Tr::tr("After the fix: %1").arg(m_picture.valueName(ghost->second));
}

void GhostLayer::paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    cells = withMargin(cells, geometry);
    for (const auto &[cell, ink] : m_ghosts) {
        if (!cells.contains(cell.point()))
            continue;
        const QRectF rect = geometry.rectOf(cell);
        const double inset =
            geometry.cellSize < smallestMarkedCell ? -1 : std::max(1.5, 0.16 * geometry.cellSize);
        painter.setPen(QPen(frameColor, std::clamp(geometry.cellSize / 10, 1.5, 3.0)));
        painter.setBrush(withAlpha(m_picture.color(ink), ink == backgroundInk ? 215 : 150));
        painter.drawRoundedRect(rect.adjusted(inset + 1, inset + 1, -inset, -inset), 25, 25,
                                Qt::RelativeSize);
        if (m_areGivens)
            paintGivenMark(painter, rect, m_picture.color(ink));
    }
}

} // namespace gridwright
