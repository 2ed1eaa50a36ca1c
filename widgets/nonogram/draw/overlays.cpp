#include "widgets/nonogram/draw/overlays.h"

#include "model/nonogram/editing/puzzle_document.h"
#include "widgets/grid/cell_painter.h"
#include "widgets/grid/grid_view.h"
#include "widgets/nonogram/clues/given_mark.h"

#include <QAction>
#include <QPainter>

namespace gridwright {

namespace {

void paintPadlock(QPainter &painter, const QRectF &cell)
{
    painter.fillRect(cell, QColor(90, 130, 200, 70));
    painter.translate(cell.center());
    painter.scale(cell.width() / 24, cell.height() / 24);
    const QRectF body(-4.5, -1, 10, 7);
    for (const QPen &pen : {QPen(Qt::white, 3.6), QPen(QColor(0x2d, 0x55, 0x9a), 1.6)}) {
        painter.setPen(pen);
        painter.setBrush(pen.color());
        painter.drawArc(QRectF(-2.5, -6, 6, 9), 0, 180 * 16);
        painter.drawRoundedRect(body, 1, 1);
    }
}

} // namespace

LockLayer::LockLayer(GridView &view, PuzzleDocument &document)
    : m_document(document), m_locks(document.locks())
{
    view.addLayer(this);
    const auto follow = [this, &view] {
        const QRect locked = Difference::between(CellGrid(m_locks.cells().size()), m_locks.cells()).area;
        view.updateCells(std::exchange(m_locked, locked) | locked);
    };
    QObject::connect(&m_locks, &CellModel::cellsChanged, &m_connections, follow);
    follow();
}

QString LockLayer::describe(Cell cell) const
{
    return m_locks.cells().contains(cell) ? m_locks.valueName(m_locks.cells()[cell]) : QString();
}

void LockLayer::paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const
{
    cells &= m_locked;
    if (cells.isEmpty())
        return;
    const CellSymbol padlock{8, QColor(60, 110, 200, 130), paintPadlock};
    const Mask &locks = m_locks.cells();
    if (geometry.cellSize < padlock.smallestCell) {
        // The tint stands for given cells too.
        paintSymbols(painter, geometry, cells, padlock, [&](Cell cell) { return locks[cell] != 0; });
        return;
    }
    paintSymbols(painter, geometry, cells, padlock,
                 [&](Cell cell) { return (locks[cell] & LockModel::locked) != 0; });
    for (const auto [cell, ink] : m_document.givens()) {
        if (!cells.contains(cell.point()))
            continue;
        const QColor color = m_document.picture().color(ink);
        if (m_document.unsolved() && ink != backgroundInk)
            painter.fillRect(geometry.rectOf(cell), color);
        paintGivenMark(painter, geometry.rectOf(cell), color);
    }
}

TraceLayer::TraceLayer(GridView &view, const PuzzleDocument &document, const QAction &shown)
    : m_document(document), m_shown(shown)
{
    view.addLayer(this, GridView::Depth::BelowLines);
    QObject::connect(&document, &PuzzleDocument::tracingChanged, view.viewport(),
                     qOverload<>(&QWidget::update));
    QObject::connect(&shown, &QAction::toggled, view.viewport(), qOverload<>(&QWidget::update));
}

void TraceLayer::paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const
{
    if (!m_shown.isChecked() || m_document.tracing().image.isNull())
        return;
    painter.save();
    painter.setClipRect(geometry.rectOf(cells), Qt::IntersectClip);
    painter.setOpacity(0.35);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(geometry.origin);
    painter.scale(geometry.cellSize, geometry.cellSize);
    painter.setTransform(m_document.tracing().place, true);
    painter.drawImage(QRectF(0, 0, 1, 1), m_document.tracing().image.image());
    painter.restore();

    // An ink must look the same wherever it lies.
    const PictureModel &picture = m_document.picture();
    paintCellColors(painter, geometry, cells, [&](Cell cell) {
        const Ink ink = picture.cells()[cell];
        return ink == backgroundInk ? 0 : picture.color(ink).rgb();
    });
}

} // namespace gridwright
