#include "widgets/blocks/board/board_view.h"

#include "widgets/controls/icons.h"

#include <QPainter>

namespace gridwright {

namespace {

constexpr int rulerGap = 9;

} // namespace

BoardView::BoardView(BoardModel &model, QWidget *parent) : GridView(model, parent)
{
    setAccessibleName(tr("Board"));
    connect(this, &GridView::activeCellChanged, this, &BoardView::updateHover);
    // Outlines belong to one board, and must not be drawn on another.
    connect(&model, &CellModel::cellsChanged, this, [this] {
        if (!m_spotlight.isEmpty() || m_marked)
            viewport()->update();
        m_spotlight = {};
        m_marked.reset();
        updateHover();
    });
}

void BoardView::setSpotlight(Spotlight spotlight)
{
    m_spotlight = std::move(spotlight);
    viewport()->update();
}

void BoardView::setRaw(bool isRaw)
{
    if (isRaw == m_sprites.isRaw())
        return;
    m_sprites.setRaw(isRaw);
    viewport()->update();
}

void BoardView::setMarkedCells(std::span<const Cell> cells)
{
    m_marked.emplace(cellModel().cells().size(), cells);
    viewport()->update();
}

void BoardView::setOutlinesHover(bool outlines)
{
    if (std::exchange(m_outlinesHover, outlines) != outlines)
        updateHover();
}

QString BoardView::describe(Cell cell) const
{
    const Blocks &blocks = cellModel().cells();
    QString place =
        m_sprites.isRaw()
            ? QStringLiteral("[%1][%2] = %3.").arg(cell.row).arg(cell.column).arg(blockNumber(blocks[cell]))
            : GridView::describe(cell);
    if (blocks[cell] == rainbowBlock)
        return place + u' '
               + tr("In %n group(s).", nullptr, static_cast<int>(groupsThrough(blocks, cell).size()));
    if (const int size = static_cast<int>(groupCells(blocks, cell).size()))
        return place + u' ' + tr("In a group of %n block(s).", nullptr, size);
    return place;
}

void BoardView::updateHover()
{
    const Blocks &blocks = cellModel().cells();
    const std::optional<Cell> cell = activeCell();
    const bool outlines = m_outlinesHover && cell && blocks.contains(*cell);
    for (const Patch &patch : m_hovered)
        updateCells(patch.area);
    m_hovered.clear();
    for (const Cell member : outlines ? groupsThrough(blocks, *cell) : std::vector<Cell>{})
        m_hovered.emplace_back(blocks.size(), groupCells(blocks, member));
    for (const Patch &patch : m_hovered)
        updateCells(patch.area);
}

void BoardView::paintCells(QPainter &painter, QRect cells) const
{
    // A lifted group reaches into the cells around it.
    const GridGeometry &geometry = gridGeometry();
    BoardPainter board(painter, geometry, cells.adjusted(-1, -1, 1, 1) & geometry.area(), m_sprites,
                       palette());
    paintBoard(board);
}

void BoardView::paintAtRest(BoardPainter &board, double strength) const
{
    const Blocks &blocks = cellModel().cells();
    board.still(blocks);
    GroupPainter groups(board, blocks, palette());
    groups.spotlight(m_spotlight, strength);
    for (const Patch &patch : m_hovered)
        groups.outline(patch, toneColor(Tone::Info, palette()));
    if (m_marked)
        groups.outline(*m_marked, toneColor(Tone::Error, palette()));
}

QSize BoardView::headerSize(double) const
{
    const QString widest = QString::number(gridGeometry().size.height());
    return {fontMetrics().horizontalAdvance(widest) + rulerGap / 2, fontMetrics().height()};
}

QSize BoardView::footerSize() const
{
    return {GroupPainter::lettersWidth(fontMetrics()), 0};
}

void BoardView::paintEvent(QPaintEvent *event)
{
    GridView::paintEvent(event);
    QPainter painter(viewport());
    painter.setFont(font());
    BoardPainter board(painter, gridGeometry(), {}, m_sprites, palette());
    GroupPainter(board, cellModel().cells(), palette()).letters(m_spotlight);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (const Axis axis : axes)
        paintRuler(painter, axis);
}

// The numbers stay at the edge of the view when the board is scrolled under them.
void BoardView::paintRuler(QPainter &painter, Axis axis) const
{
    const GridGeometry &geometry = gridGeometry();
    const QSize header = headerSize(geometry.cellSize);
    const QPointF corner(std::max(geometry.origin.x() - rulerGap, header.width() + 0.0),
                         std::max(geometry.origin.y() - rulerGap + 2, header.height() + 0.0));
    const bool forRows = axis == Axis::Row;
    const QRectF strip = forRows ? QRectF(0, 0, corner.x(), height()) : QRectF(0, 0, width(), corner.y());
    if (forRows ? corner.x() > geometry.origin.x() : corner.y() > geometry.origin.y())
        painter.fillRect(strip, palette().color(QPalette::Base));

    const int room = forRows ? header.height() : header.width();
    constexpr std::array intervals{1, 5, 10, 20, 50};
    const auto interval =
        std::ranges::find_if(intervals, [&](int each) { return each * geometry.cellSize >= room; });
    if (interval == intervals.end())
        return;
    const int origin = m_sprites.isRaw() ? 0 : 1;
    for (int number = origin * *interval; number < geometry.size.width() + origin; number += *interval) {
        const QPointF middle = geometry.rectOf(Cell{number - origin, number - origin}).center();
        if (forRows && middle.y() > corner.y()) {
            painter.drawText(QRectF(0, middle.y() - room, corner.x() - 1, 2 * room),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(number));
        } else if (!forRows && middle.x() > corner.x()) {
            painter.drawText(QRectF(middle.x() - room, 0, 2 * room, corner.y()),
                             Qt::AlignHCenter | Qt::AlignBottom, QString::number(number));
        }
    }
}

} // namespace gridwright
