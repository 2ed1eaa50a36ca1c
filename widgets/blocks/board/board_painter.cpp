#include "widgets/blocks/board/board_painter.h"

#include "model/blocks/editing/board_model.h"
#include "widgets/blocks/board/rival_tags.h"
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
constexpr QRgb markColor = 0xff14161c;

} // namespace

Patch::Patch(QSize size, std::span<const Cell> cells) : mask(size)
{
    for (const Cell cell : cells) {
        mask[cell] = 1;
        area |= cell.area();
    }
}

std::vector<Rival> rivalsOn(const Blocks &blocks, std::span<const Group> ranked)
{
    std::vector<Rival> rivals;
    for (const Group &group : ranked)
        rivals.push_back({group, {blocks.size(), groupCells(blocks, group.anchor)}});
    return rivals;
}

BoardPainter::BoardPainter(QPainter &painter, const GridGeometry &geometry, QRect cells,
                           BlockSprites &sprites, const QPalette &palette)
    : m_painter(painter), m_geometry(geometry), m_cells(cells), m_sprites(sprites),
      m_tray(trayColor(palette)),
      m_spriteSide(qRound(geometry.cellSize * painter.device()->devicePixelRatio()))
{}

bool BoardPainter::hasRoomForSprites() const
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

template <typename PlaceAll>
void BoardPainter::paintBlocks(QRect cells, bool withSprites, PlaceAll placeAll)
{
    paintTray(cells);
    if (withSprites) {
        placeAll([&](Block block, Cell cell, double drop) {
            const QRectF rect = m_geometry.rectOf(cell);
            m_painter.drawImage(rect.translated(0, drop * rect.height()), m_sprites[block]);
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
    paintBlocks(m_cells, hasRoomForSprites(), [&](const auto &place) {
        forEachCell(m_cells, [&](Cell cell) { place(blocks[cell], cell, 0); });
    });
}

void BoardPainter::shapes(const Blocks &blocks, bool isRaw)
{
    paintTray(m_cells);
    forEachCell(m_cells,
                [&](Cell cell) { paintBlock(m_painter, blocks[cell], m_geometry.rectOf(cell), isRaw); });
}

void BoardPainter::removing(const Blocks &before, const Patch &patch, double time)
{
    Blocks rest = before;
    forEachCell(patch.area, [&](Cell cell) {
        if (patch.contains(cell) && (hasRoomForSprites() || time > 0.5))
            rest[cell] = emptyBlock;
    });
    still(rest);
    if (!hasRoomForSprites())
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
    paintBlocks(m_cells, hasRoomForSprites(), [&](const auto &place) {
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
    const bool withSprites = hasRoomForSprites() && cells.width() * cells.height() <= mostTurnedSprites;

    m_sprites.prepare(m_spriteSide, angle);
    m_painter.setTransform(turn, true);
    // A zoomed board fills the whole view, and smoothing that many pixels takes longer than a frame.
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, withSprites && m_cells == m_geometry.area());
    paintBlocks(cells, withSprites, [&](const auto &place) {
        forEachCell(cells, [&](Cell cell) { place(before[cell], cell, 0); });
    });
}

void BoardPainter::dim(double strength, const std::function<bool(Cell)> &isLit)
{
    constexpr int fullVeil = 105;
    const QRgb veil = qPremultiply(withAlpha(m_tray, qRound(fullVeil * strength)).rgba());
    paintCellColors(m_painter, m_geometry, m_cells, [&](Cell cell) { return isLit(cell) ? 0 : veil; });
}

void BoardPainter::outline(const Patch &patch, const QColor &color, bool isDashed)
{
    // Rectangles, because stroking the thousands of edges of a large group takes far longer.
    const auto paintEdges = [&](double reach, const QColor &fill) {
        forEachCell(patch.area & m_cells.adjusted(-1, -1, 1, 1), [&](Cell cell) {
            if (!patch.contains(cell))
                return;
            // Dashes lie within their cells, to show beside a solid outline along the same edge.
            const double inset = isDashed ? m_geometry.cellSize / 12 + 1 : 0;
            const QRectF rect = m_geometry.rectOf(cell).adjusted(inset, inset, -inset, -inset);
            const auto [above, left, right, below] = cell.neighbours();
            for (const auto &[next, edge] :
                 {std::pair{above, QRectF(rect.topLeft(), rect.topRight())},
                  std::pair{left, QRectF(rect.topLeft(), rect.bottomLeft())},
                  std::pair{right, QRectF(rect.topRight(), rect.bottomRight())},
                  std::pair{below, QRectF(rect.bottomLeft(), rect.bottomRight())}}) {
                const double gap = isDashed ? 0.15 : 0;
                const double dx = reach - gap * edge.width();
                const double dy = reach - gap * edge.height();
                if (!patch.contains(next))
                    m_painter.fillRect(edge.adjusted(-dx, -dy, dx, dy), fill);
            }
        });
    };
    const double reach = m_geometry.cellSize >= 60               ? 3
                         : m_geometry.cellSize >= 24             ? 2
                         : m_geometry.cellSize >= smallestSprite ? 1
                                                                 : 0.5;
    if (hasRoomForSprites())
        paintEdges(reach + 1, color.lightness() < 128 ? QColor(Qt::white) : QColor(markColor));
    paintEdges(reach, color);
}

void BoardPainter::rivals(std::span<const Rival> ranked, RivalLabels labels, bool isRaw)
{
    for (std::size_t rank = ranked.size(); rank-- > 0;)
        outline(ranked[rank].patch, rivalColor(rank), rank > 0);
    paintRivalNumbers(m_painter, m_geometry, ranked);
    if (labels == RivalLabels::Numbers)
        return;
    for (const Rival &rival : ranked)
        anchor(rival.group.anchor);
    paintRivalTags(m_painter, m_geometry, ranked, isRaw);
}

void BoardPainter::anchor(Cell cell)
{
    // A badge on the block's corner, where it hides no number.
    const QRectF rect = m_geometry.rectOf(cell);
    const double radius = std::clamp(rect.width() * 0.19, 7.0, 15.0);
    const double inset = std::min(rect.width() * 0.14, rect.width() * 0.7 - 11);
    const QPointF centre = rect.topLeft() + QPointF(1, 1) * std::max(inset, -5.0);
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(Qt::white, 1.5));
    m_painter.setBrush(QColor(markColor));
    m_painter.drawEllipse(centre, radius, radius);

    QPainterPath sign;
    sign.addEllipse(QPointF(0, -4.9), 1.5, 1.5);
    sign.moveTo(0, -3.4);
    sign.lineTo(0, 6);
    sign.moveTo(-2.6, -1.3);
    sign.lineTo(2.6, -1.3);
    sign.moveTo(-5, 1.8);
    sign.cubicTo(-4, 7.2, 4, 7.2, 5, 1.8);
    m_painter.translate(centre);
    m_painter.scale(radius / 10, radius / 10);
    m_painter.strokePath(sign, QPen(Qt::white, 1.4, Qt::SolidLine, Qt::RoundCap));
    m_painter.restore();
}

void BoardPainter::points(qint64 count, const Patch &patch, double time)
{
    QFont font;
    font.setBold(true);
    font.setPixelSize(qRound(std::clamp(m_geometry.cellSize * 0.6, 18.0, 44.0)));
    QPainterPath text;
    text.addText(0, 0, font, QStringLiteral("+%1").arg(count));
    text.translate(m_geometry.rectOf(patch.area).center() - text.boundingRect().center()
                   - QPointF(0, time * font.pixelSize() / 2));
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.strokePath(text, QPen(QColor(markColor), 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.fillPath(text, Qt::white);
}

} // namespace gridwright
