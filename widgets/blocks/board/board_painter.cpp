#include "widgets/blocks/board/board_painter.h"

#include "model/blocks/editing/board_model.h"
#include "model/blocks/rules/rule_set.h"
#include "widgets/controls/icons.h"
#include "widgets/grid/cell_painter.h"

#include <QEasingCurve>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace gridwright {

namespace {

/// Below this, in pixels, a block is a plain square, and the whole board is drawn as one image.
constexpr double smallestSprite = 8;
/// Turned sprites are slow to draw; more of them would not fit into a frame.
constexpr int mostTurnedSprites = 2500;
/// How much of the tray covers a block that has faded fully, of 255.
constexpr int fullVeil = 185;

} // namespace

BoardPainter::BoardPainter(QPainter &painter, const GridGeometry &geometry, QRect cells,
                           BlockSprites &sprites, const QPalette &palette)
    : m_painter(painter), m_geometry(geometry), m_cells(cells), m_sprites(sprites),
      m_tray(trayColor(palette)),
      m_spriteSide(qRound(geometry.cellSize * painter.device()->devicePixelRatio()))
{}

bool BoardPainter::hasRoomForFaces() const
{
    return m_geometry.cellSize >= smallestSprite;
}

void BoardPainter::paintTray(QRect cells)
{
    constexpr double rim = 5;
    const double radius = std::min(rim + m_geometry.cellSize / 6, 16.0);
    // Only the part in sight: the smooth edge of a whole zoomed board, turned, takes half a frame.
    const QRect part = cells.adjusted(-1, -1, 1, 1) & m_geometry.area();
    QPainterPath tray;
    tray.addRoundedRect(m_geometry.rectOf(part).adjusted(-rim, -rim, rim, rim), radius, radius);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.fillPath(tray, m_tray);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

void BoardPainter::paintFace(Block block, const QRectF &rect)
{
    if (m_usesShapes)
        paintBlock(m_painter, block, rect, m_sprites.isRaw());
    else
        m_painter.drawImage(rect, m_sprites[block]);
}

void BoardPainter::paintBlocks(const Blocks &blocks, QRect cells, bool withFaces)
{
    paintTray(cells);
    if (withFaces) {
        forEachCell(cells, [&](Cell cell) { paintFace(blocks[cell], m_geometry.rectOf(cell)); });
        return;
    }
    std::array<QRgb, blackBlock + 1> colors{};
    for (Block block = 0; block <= blackBlock; ++block)
        colors[block] = (block == emptyBlock ? m_tray : blockColor(block)).rgb();
    paintCellColors(
        m_painter, m_geometry, cells, [&](Cell cell) { return colors[blocks[cell]]; }, QImage::Format_RGB32);
}

void BoardPainter::still(const Blocks &blocks)
{
    m_sprites.prepare(m_spriteSide);
    paintBlocks(blocks, m_cells, hasRoomForFaces());
}

void BoardPainter::faces(const Blocks &blocks, const Patch &patch)
{
    const QRect cells = patch.area & m_cells;
    if (!hasRoomForFaces()) {
        paintCellColors(m_painter, m_geometry, cells,
                        [&](Cell cell) { return patch.mask[cell] ? blockColor(blocks[cell]).rgb() : 0; });
        return;
    }
    forEachCell(cells, [&](Cell cell) {
        if (patch.mask[cell])
            paintFace(blocks[cell], m_geometry.rectOf(cell));
    });
}

void BoardPainter::fade(const Blocks &blocks, const std::function<double(Cell)> &strengthOf)
{
    const QRgb tray = m_tray.rgb();
    const auto veilOf = [&](Cell cell) {
        const bool stays = blocks[cell] == blackBlock || blocks[cell] == emptyBlock;
        return qRgba(qRed(tray), qGreen(tray), qBlue(tray), stays ? 0 : qRound(fullVeil * strengthOf(cell)));
    };
    if (m_usesShapes)
        forEachCell(m_cells, [&](Cell cell) {
            m_painter.fillRect(m_geometry.rectOf(cell), QColor::fromRgba(veilOf(cell)));
        });
    else
        paintCellColors(m_painter, m_geometry, m_cells,
                        [&](Cell cell) { return qPremultiply(veilOf(cell)); });
}

void BoardPainter::removing(const Blocks &before, const Blocks &after, double time)
{
    still(hasRoomForFaces() || time > 0.5 ? after : before);
    if (hasRoomForFaces()) {
        const double inset = m_geometry.cellSize / 2 * time * time;
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
        forEachCell(m_cells, [&](Cell cell) {
            if (before[cell] != after[cell])
                paintFace(before[cell], m_geometry.rectOf(cell).adjusted(inset, inset, -inset, -inset));
        });
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    }
    fade(after, [time](Cell) { return 1 - time; });
}

void BoardPainter::falling(const Blocks &before, double time)
{
    // All blocks speed up alike, so a stack keeps together, and the longest fall ends with the phase.
    const auto distances = Gravity().distances(before);
    const double fallen = std::ranges::max(distances.values()) * time * time;
    Blocks shown = before;
    std::vector<std::pair<Cell, double>> drops;
    forEachCell({QPoint(m_cells.left(), 0), m_cells.bottomRight()}, [&](Cell cell) {
        if (!distances[cell])
            return;
        shown[cell] = emptyBlock;
        if (const double drop = std::min<double>(distances[cell], fallen);
            cell.row + drop + 1 > m_cells.top())
            drops.emplace_back(cell, drop);
    });
    if (hasRoomForFaces()) {
        still(shown);
        for (const auto &[cell, drop] : drops)
            paintFace(before[cell], m_geometry.rectOf(cell).translated(0, drop * m_geometry.cellSize));
    } else {
        for (const auto &[cell, drop] : drops)
            shown[{cell.row + qRound(drop), cell.column}] = before[cell];
        still(shown);
    }
}

void BoardPainter::turning(const Blocks &before, double time)
{
    const double angle = 90 * QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(time);
    // The board shrinks just enough for its corners to stay inside its place.
    const double scale = 1 / (qCos(qDegreesToRadians(angle)) + qSin(qDegreesToRadians(angle)));
    const QPointF centre = m_geometry.rectOf(m_geometry.area()).center();
    QTransform turn;
    turn.translate(centre.x(), centre.y())
        .rotate(-angle)
        .scale(scale, scale)
        .translate(-centre.x(), -centre.y());
    const QRect cells = m_geometry.cellsIn(turn.inverted().mapRect(m_geometry.rectOf(m_cells)));
    const bool withFaces = hasRoomForFaces() && cells.width() * cells.height() <= mostTurnedSprites;

    m_sprites.prepare(m_spriteSide, angle);
    m_painter.setTransform(turn, true);
    // A zoomed board fills the whole view, and smoothing that many pixels takes longer than a frame.
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, withFaces && m_cells == m_geometry.area());
    paintBlocks(before, cells, withFaces);
}

} // namespace gridwright
