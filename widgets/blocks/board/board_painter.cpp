#include "widgets/blocks/board/board_painter.h"

#include "model/blocks/editing/board_model.h"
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

Patch::Patch(QSize size, std::span<const Cell> cells) : mask(size)
{
    for (const Cell cell : cells) {
        mask[cell] = 1;
        area |= cell.area();
    }
}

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

template <typename PlaceAll>
void BoardPainter::paintBlocks(QRect cells, bool withFaces, PlaceAll placeAll)
{
    paintTray(cells);
    if (withFaces) {
        placeAll([&](Block block, Cell cell, double drop) {
            const QRectF rect = m_geometry.rectOf(cell);
            paintFace(block, rect.translated(0, drop * rect.height()));
        });
        return;
    }
    std::array<QRgb, blackBlock + 1> colors{};
    for (Block block = 0; block <= blackBlock; ++block)
        colors[block] = (block == emptyBlock ? m_tray : blockColor(block)).rgb();
    Blocks placed(m_geometry.size);
    placeAll(
        [&](Block block, Cell cell, double drop) { placed[{cell.row + qRound(drop), cell.column}] = block; });
    paintCellColors(
        m_painter, m_geometry, cells, [&](Cell cell) { return colors[placed[cell]]; }, QImage::Format_RGB32);
}

void BoardPainter::still(const Blocks &blocks)
{
    m_sprites.prepare(m_spriteSide);
    paintBlocks(m_cells, hasRoomForFaces(), [&](const auto &place) {
        forEachCell(m_cells, [&](Cell cell) { place(blocks[cell], cell, 0); });
    });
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

void BoardPainter::removing(const Blocks &before, const Patch &patch, double time)
{
    Blocks rest = before;
    forEachCell(patch.area, [&](Cell cell) {
        if (patch.contains(cell) && (hasRoomForFaces() || time > 0.5))
            rest[cell] = emptyBlock;
    });
    still(rest);
    if (!hasRoomForFaces())
        return;
    const double inset = m_geometry.cellSize / 2 * time * time;
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
    forEachCell(patch.area & m_cells, [&](Cell cell) {
        if (patch.contains(cell))
            m_painter.drawImage(m_geometry.rectOf(cell).adjusted(inset, inset, -inset, -inset),
                                m_sprites[before[cell]]);
    });
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

void BoardPainter::falling(const Blocks &before, double time)
{
    // All blocks speed up alike, so a stack keeps together, and the longest fall ends with the phase.
    const auto distances = Gravity().distances(before);
    const double fallen = std::ranges::max(distances.values()) * time * time;
    const auto dropOf = [&](Cell cell) { return std::min<double>(distances[cell], fallen); };
    m_sprites.prepare(m_spriteSide);
    paintBlocks(m_cells, hasRoomForFaces(), [&](const auto &place) {
        forEachCell(m_cells, [&](Cell cell) { place(distances[cell] ? emptyBlock : before[cell], cell, 0); });
        forEachCell({QPoint(m_cells.left(), 0), m_cells.bottomRight()}, [&](Cell cell) {
            if (distances[cell] && cell.row + dropOf(cell) + 1 > m_cells.top())
                place(before[cell], cell, dropOf(cell));
        });
    });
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
    paintBlocks(cells, withFaces, [&](const auto &place) {
        forEachCell(cells, [&](Cell cell) { place(before[cell], cell, 0); });
    });
}

} // namespace gridwright
