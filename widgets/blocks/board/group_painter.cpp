#include "widgets/blocks/board/group_painter.h"

#include "model/blocks/editing/board_model.h"
#include "widgets/controls/icons.h"
#include "widgets/grid/cell_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace gridwright {

namespace {

constexpr QRgb nearBlack = 0xff14161c;
/// A group of more runs than this needs no depth to be seen, and has no time for it in a frame.
constexpr std::size_t mostShapedRuns = 200;
constexpr int letterGap = 12;

/// The stretches of the patch within each row of `cells`.
std::vector<QRectF> runsOf(const Patch &patch, const GridGeometry &geometry, QRect cells)
{
    std::vector<QRectF> runs;
    const QRect area = patch.area & cells;
    int start = 0;
    forEachCell(area, [&](Cell cell) {
        if (!patch.mask[cell])
            return;
        if (cell.column == area.left() || !patch.mask[{cell.row, cell.column - 1}])
            start = cell.column;
        if (cell.column == area.right() || !patch.mask[{cell.row, cell.column + 1}])
            runs.push_back(geometry.rectOf(QRect(start, cell.row, cell.column - start + 1, 1)));
    });
    return runs;
}

/// The patch's rightmost cell, and of those the highest.
Cell rightmostCell(const Patch &patch)
{
    Cell cell = Cell::at(patch.area.topRight());
    while (!patch.contains(cell))
        ++cell.row;
    return cell;
}

} // namespace

GroupPainter::GroupPainter(BoardPainter &board, const Blocks &blocks, const QPalette &palette)
    : m_board(board), m_painter(board.painter()), m_geometry(board.geometry()), m_blocks(blocks),
      m_ink(isDark(palette) ? QColor(Qt::white) : QColor(nearBlack)),
      m_halo(isDark(palette) ? QColor(nearBlack) : QColor(Qt::white)),
      m_accent(toneColor(Tone::Info, palette))
{}

void GroupPainter::spotlight(const Spotlight &spotlight, double strength)
{
    if (spotlight.recedes) {
        m_board.fade(m_blocks, [&](Cell cell) {
            // Half faded, an outlined group can be read and still not be taken for the lifted one.
            const bool isOutlined = std::ranges::any_of(
                spotlight.outlined, [cell](const auto &each) { return each.patch.contains(cell); });
            return isOutlined ? strength / 2 : strength;
        });
    }
    if (spotlight.lifted)
        lift(spotlight.lifted->patch, spotlight.lifted->group.color);
    for (const Spotlight::Marked &each : spotlight.outlined)
        outline(each.patch, m_accent);
    if (spotlight.lifted && !m_board.hasRoomForFaces())
        ring(spotlight.lifted->patch);
    if (!spotlight.showsAnchors || !m_board.hasRoomForFaces())
        return;
    for (const Spotlight::Marked &each : spotlight.outlined)
        anchor(each.group.anchor);
    if (spotlight.lifted)
        anchor(spotlight.lifted->group.anchor);
}

// Layers of the same runs, each a little smaller, merge into one shape. That is far quicker than a path.
void GroupPainter::lift(const Patch &patch, Block color)
{
    const std::vector<QRectF> runs = runsOf(patch, m_geometry, m_board.cells().adjusted(-1, -1, 1, 1));
    const bool isShaped = runs.size() <= mostShapedRuns;
    const auto layer = [&](const QColor &fill, double reach, double depth = 0) {
        m_painter.setBrush(fill);
        for (const QRectF &run : runs) {
            const QRectF rect = run.adjusted(-reach, -reach, reach, reach + depth);
            if (isShaped)
                m_painter.drawRoundedRect(rect, reach, reach);
            else
                m_painter.fillRect(rect, fill);
        }
    };
    const double cellSize = m_geometry.cellSize;
    const double plate = m_board.hasRoomForFaces() ? std::round(std::clamp(cellSize * 0.04, 1.0, 4.0)) : 0;
    const double rim = plate + std::round(std::clamp(cellSize * 0.09, 1.0, 4.0));
    const double depth = std::round(std::clamp(cellSize * 0.1, 1.0, 6.0));
    m_painter.save();
    m_painter.setPen(Qt::NoPen);
    m_painter.setRenderHint(QPainter::Antialiasing, isShaped);
    if (isShaped)
        layer(m_halo, rim + 1.5, depth);
    layer(m_ink, rim, isShaped ? depth : 0);
    if (plate > 0)
        layer(blended(blockColor(color), Qt::black, 0.12), plate);
    m_painter.restore();
    m_board.faces(m_blocks, patch);
}

// Among tiny cells, a small group is a speck however it is drawn.
void GroupPainter::ring(const Patch &patch)
{
    const QRectF box = m_geometry.rectOf(patch.area);
    const double radius = std::max(24.0, std::hypot(box.width(), box.height()) / 2 + 10);
    if (radius > m_geometry.rectOf(m_geometry.area()).width() / 4)
        return;
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setBrush(Qt::NoBrush);
    for (const QPen &pen : {QPen(m_halo, 8), QPen(m_ink, 4)}) {
        m_painter.setPen(pen);
        m_painter.drawEllipse(box.center(), radius, radius);
    }
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

void GroupPainter::outline(const Patch &patch, const QColor &color)
{
    // Rectangles, because stroking the thousands of edges of a large group takes far longer.
    const auto paintEdges = [&](double reach, const QColor &fill) {
        forEachCell(patch.area & m_board.cells().adjusted(-1, -1, 1, 1), [&](Cell cell) {
            if (!patch.contains(cell))
                return;
            const QRectF rect = m_geometry.rectOf(cell);
            const auto [above, left, right, below] = cell.neighbours();
            for (const auto &[next, edge] :
                 {std::pair{above, QRectF(rect.topLeft(), rect.topRight())},
                  std::pair{left, QRectF(rect.topLeft(), rect.bottomLeft())},
                  std::pair{right, QRectF(rect.topRight(), rect.bottomRight())},
                  std::pair{below, QRectF(rect.bottomLeft(), rect.bottomRight())}}) {
                if (!patch.contains(next))
                    m_painter.fillRect(edge.adjusted(-reach, -reach, reach, reach), fill);
            }
        });
    };
    const double reach = m_geometry.cellSize >= 40 ? 2 : m_board.hasRoomForFaces() ? 1 : 0.5;
    if (m_geometry.cellSize >= 24)
        paintEdges(reach + 1, m_halo);
    paintEdges(reach, color);
}

void GroupPainter::anchor(Cell cell)
{
    // A badge on the block's corner, where it hides no number.
    const QRectF rect = m_geometry.rectOf(cell);
    const double radius = std::clamp(rect.width() * 0.19, 6.0, 22.0);
    const double inset = std::min(rect.width() * 0.14, rect.width() * 0.5 - 10);
    const QPointF centre = rect.topLeft() + QPointF(1, 1) * std::max(inset, -4.0);
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(Qt::white, 1.5));
    m_painter.setBrush(QColor(nearBlack));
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

int GroupPainter::lettersWidth(const QFontMetrics &metrics)
{
    return letterGap + metrics.height() * 3 / 2;
}

void GroupPainter::letters(const Spotlight &spotlight)
{
    struct Tag
    {
        QPointF from;
        QString letter;
        bool isLifted = false;
    };
    std::vector<Tag> tags;
    const auto add = [&](const Spotlight::Marked &marked, bool isLifted) {
        const QRectF cell = m_geometry.rectOf(rightmostCell(marked.patch));
        // Along the top edge of the row, the line crosses no number.
        if (!marked.letter.isEmpty())
            tags.push_back({cell.topRight(), marked.letter, isLifted});
    };
    if (spotlight.lifted)
        add(*spotlight.lifted, true);
    for (const Spotlight::Marked &each : spotlight.outlined)
        add(each, false);
    std::ranges::stable_sort(tags, {}, [](const Tag &tag) { return tag.from.y(); });

    const double side = lettersWidth(m_painter.fontMetrics()) - letterGap;
    const QRectF board = m_geometry.rectOf(m_geometry.area());
    QFont font = m_painter.font();
    font.setBold(true);
    m_painter.save();
    m_painter.setFont(font);
    m_painter.setRenderHint(QPainter::Antialiasing);
    double top = board.top() - side / 2;
    for (const Tag &tag : tags) {
        const QRectF box(board.right() + letterGap, std::max(top, tag.from.y() - side / 2), side, side);
        const QColor color = tag.isLifted ? m_ink : m_accent;
        top = box.bottom() + 2;
        // The line of another group passes behind the lifted one.
        if (spotlight.lifted && !tag.isLifted)
            m_painter.setClipRegion(QRegion(m_painter.window())
                                    - m_geometry.rectOf(spotlight.lifted->patch.area).toAlignedRect());
        m_painter.setPen(QPen(withAlpha(color, 150), 1.5));
        m_painter.drawPolyline(
            QPolygonF{{tag.from, {board.right(), tag.from.y()}, {box.left(), box.center().y()}}});
        m_painter.setClipping(false);
        m_painter.setPen(QPen(color, 2));
        m_painter.setBrush(tag.isLifted ? color : m_halo);
        m_painter.drawRoundedRect(box, side / 4, side / 4);
        m_painter.setPen(tag.isLifted ? m_halo : color);
        m_painter.drawText(box, Qt::AlignCenter, tag.letter);
    }
    m_painter.restore();
}

void GroupPainter::search(const SearchReplay &search, const SearchReplay::Frame &frame)
{
    m_board.fade(m_blocks, [&](Cell cell) {
        return isColored(m_blocks[cell]) && search.isVisited(cell, frame) ? 1.0 : 0.0;
    });
    if (frame.stage == Stage::Scan) {
        outline({m_blocks.size(), std::array{frame.scan}}, m_ink);
        return;
    }
    std::vector<Cell> held;
    std::vector<Cell> freed;
    for (const Cell cell : frame.flooded) {
        const bool isFreed = frame.stage == Stage::FreeRainbows && m_blocks[cell] == rainbowBlock;
        (isFreed ? freed : held).push_back(cell);
    }
    lift({m_blocks.size(), held}, frame.group.color);
    outline({m_blocks.size(), freed}, m_accent);
    if (m_board.hasRoomForFaces())
        anchor(frame.scan);
}

} // namespace gridwright
