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
        if (!m_selected.empty() || m_marked || !m_rivals.empty())
            viewport()->update();
        m_selected.clear();
        m_rivals.clear();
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

void BoardView::setSelectedGroups(const std::vector<Cell> &members)
{
    m_selected = patchesOf(members);
    if (!m_selected.empty()) {
        ensureVisible(Cell::at(m_selected.back().area.bottomRight()));
        ensureVisible(Cell::at(m_selected.back().area.topLeft()));
    }
    viewport()->update();
}

void BoardView::setRivals(std::span<const Group> ranked)
{
    m_rivals = rivalsOn(cellModel().cells(), ranked);
    viewport()->update();
}

void BoardView::setRaw(bool isRaw)
{
    m_isRaw = isRaw;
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

std::vector<Patch> BoardView::outlinedGroups() const
{
    std::vector<Patch> patches = m_selected;
    patches.insert(patches.end(), m_hovered.begin(), m_hovered.end());
    return patches;
}

QString BoardView::describe(Cell cell) const
{
    const Blocks &blocks = cellModel().cells();
    QString place =
        m_isRaw
            ? QStringLiteral("[%1][%2] = %3.").arg(cell.row).arg(cell.column).arg(blockNumber(blocks[cell]))
            : GridView::describe(cell);
    if (blocks[cell] == rainbowBlock)
        return place + u' '
               + tr("In %n group(s).", nullptr, static_cast<int>(groupsThrough(blocks, cell).size()));
    if (const int size = static_cast<int>(groupCells(blocks, cell).size()))
        return place + u' ' + tr("In a group of %n block(s).", nullptr, size);
    return place;
}

std::vector<Patch> BoardView::patchesOf(const std::vector<Cell> &members) const
{
    const Blocks &blocks = cellModel().cells();
    std::vector<Patch> patches;
    patches.reserve(members.size());
    for (const Cell member : members)
        patches.emplace_back(blocks.size(), groupCells(blocks, member));
    return patches;
}

void BoardView::updateHover()
{
    const Blocks &blocks = cellModel().cells();
    const std::optional<Cell> cell = activeCell();
    const bool outlines = m_outlinesHover && cell && blocks.contains(*cell);
    for (const Patch &patch : m_hovered)
        updateCells(patch.area);
    m_hovered = patchesOf(outlines ? groupsThrough(blocks, *cell) : std::vector<Cell>{});
    for (const Patch &patch : m_hovered)
        updateCells(patch.area);
}

void BoardView::paintCells(QPainter &painter, QRect cells) const
{
    BoardPainter board(painter, gridGeometry(), cells, m_sprites, palette());
    if (m_step && m_phase != Phase::Choose && m_progress < 1) {
        paintMotion(board);
        return;
    }
    board.still(cellModel().cells());

    const bool choosing = m_step && m_phase == Phase::Choose;
    if (choosing || !m_selected.empty())
        dimAllBut(board, choosing ? std::min(1.0, 4 * m_progress) : 1, choosing);
    // A player may choose a group that is not among the best.
    const bool marksChosen = choosing && std::ranges::count(m_rivals, m_step->group, &Rival::group) == 0;
    if (marksChosen)
        board.outline(*m_chosen, palette().color(QPalette::Text));
    for (const Patch &patch : outlinedGroups())
        board.outline(patch, toneColor(Tone::Info, palette()));
    if (m_marked)
        board.outline(*m_marked, toneColor(Tone::Error, palette()));
    board.rivals(m_rivals, choosing ? RivalLabels::Full : RivalLabels::Numbers, m_isRaw);
    if (marksChosen)
        board.anchor(m_step->group.anchor);
}

// Black stays black: dimmed, it would pass for another colour.
void BoardView::dimAllBut(BoardPainter &board, double strength, bool chosen) const
{
    const Blocks &blocks = cellModel().cells();
    board.dim(strength, [&](Cell cell) {
        return blocks[cell] == blackBlock || (chosen && m_chosen->contains(cell))
               || std::ranges::any_of(m_rivals,
                                      [cell](const Rival &rival) { return rival.patch.contains(cell); })
               || std::ranges::any_of(m_selected,
                                      [cell](const Patch &patch) { return patch.contains(cell); });
    });
}

void BoardView::paintMotion(BoardPainter &board) const
{
    const Blocks &before = m_step->boards[static_cast<std::size_t>(m_phase) - 1];
    if (m_phase == Phase::Remove) {
        board.removing(before, *m_chosen, m_progress);
        dimAllBut(board, 1 - m_progress, true);
        board.points(m_step->group.points(), *m_chosen, m_progress);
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

void BoardView::paintEvent(QPaintEvent *event)
{
    GridView::paintEvent(event);
    QPainter painter(viewport());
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
    const int origin = m_isRaw ? 0 : 1;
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
