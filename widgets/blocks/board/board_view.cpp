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
    // A step and outlines belong to one board, and must not be drawn on another.
    connect(&model, &CellModel::modelAboutToBeReset, this, [this] { setPhase(nullptr); });
    connect(&model, &CellModel::cellsChanged, this, [this] {
        if (!m_highlight.isEmpty() || m_marked)
            viewport()->update();
        m_highlight = {};
        m_marked.reset();
        updateHover();
    });
}

void BoardView::setPhase(std::shared_ptr<const GameStep> step, Phase phase, double progress)
{
    if (step == m_step && phase == m_phase && progress == m_progress)
        return;
    if (step && step != m_step)
        m_chosen.emplace(step->result().size(), step->cells);
    m_step = std::move(step);
    m_phase = phase;
    m_progress = progress;
    viewport()->update();
}

void BoardView::setHighlight(Highlight highlight)
{
    m_highlight = std::move(highlight);
    viewport()->update();
}

void BoardView::setSearch(const SearchReplay *search, const SearchReplay::Frame &frame)
{
    if (search || m_search)
        viewport()->update();
    m_search = search;
    m_searchFrame = frame;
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

bool BoardView::isInMotion() const
{
    return m_step && m_phase != Phase::Choose && m_progress < 1;
}

void BoardView::paintCells(QPainter &painter, QRect cells) const
{
    // A lifted group reaches into the cells around it.
    const GridGeometry &geometry = gridGeometry();
    BoardPainter board(painter, geometry, cells.adjusted(-1, -1, 1, 1) & geometry.area(), m_sprites,
                       palette());
    if (isInMotion()) {
        paintMotion(board);
        return;
    }
    const Blocks &blocks = cellModel().cells();
    board.still(blocks);
    GroupPainter groups(board, blocks, palette());
    if (m_search)
        groups.search(*m_search, m_searchFrame);
    groups.highlight(m_highlight, std::min(1.0, 4 * m_progress));
    for (const Patch &patch : m_hovered)
        groups.outline(patch, toneColor(Tone::Info, palette()));
    if (m_marked)
        groups.outline(*m_marked, toneColor(Tone::Error, palette()));
}

void BoardView::paintMotion(BoardPainter &board) const
{
    const Blocks &before = m_step->boards[static_cast<std::size_t>(m_phase) - 1];
    if (m_phase == Phase::Remove) {
        board.removing(before, *m_chosen, m_progress);
        board.fade(before, [this](Cell cell) { return m_chosen->mask[cell] ? 0 : 1 - m_progress; });
    } else if (m_phase == Phase::Turn) {
        board.turning(before, m_progress);
    } else {
        board.falling(before, m_progress);
    }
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
    GroupPainter(board, cellModel().cells(), palette()).letters(m_highlight);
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
