#include "widgets/nonogram/clues/clue_grid_view.h"

#include "model/base/limits.h"
#include "widgets/controls/controls.h"
#include "widgets/grid/cell_painter.h"
#include "widgets/nonogram/clues/clue_bar.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolTip>
#include <QtMath>

namespace gridwright {

namespace {

constexpr int minBarDepth = 72;
constexpr double maxBarShare = 0.38;

int mostRuns(const std::vector<Clue> &clues)
{
    std::size_t most = 0;
    for (const Clue &clue : clues)
        most = std::max(most, clue.size());
    return static_cast<int>(most);
}

} // namespace

ClueGridView::ClueGridView(CellModel &cells, const ClueModel &clues, QWidget *parent)
    : GridView(cells, parent), m_clues(clues), m_rowBar(new ClueBar(Axis::Row, clues, *this)),
      m_columnBar(new ClueBar(Axis::Column, clues, *this)), m_corner(new QWidget(viewport()))
{
    m_corner->setBackgroundRole(QPalette::Base);
    m_corner->setAutoFillBackground(true);
    m_corner->setAttribute(Qt::WA_NoMousePropagation);
    auto *cornerLayout = new QVBoxLayout(m_corner);
    cornerLayout->setContentsMargins(0, 0, 8, 8);

    connect(this, &GridView::gridGeometryChanged, this, &ClueGridView::placeBars);
    connect(&clues, &ClueModel::modelReset, this, [this] {
        m_reservedRuns = {};
        reserveRoom();
    });
    connect(&clues, &ClueModel::paletteChanged, this, &ClueGridView::updateGeometries);
    connect(&cells, &CellModel::cellsChanged, this, &ClueGridView::reserveRoom);
    connect(&input(), &GridInput::strokeEnded, this, &ClueGridView::reserveRoom);
    reserveRoom();
}

void ClueGridView::setCornerContent(QWidget *content)
{
    m_corner->layout()->addWidget(content);
}

void ClueGridView::setMarkedLine(std::optional<Line> line)
{
    const auto indexOn = [&](Axis axis) {
        return line && line->axis == axis ? std::optional(line->index) : std::nullopt;
    };
    m_rowBar->setMarkedLine(indexOn(Axis::Row));
    m_columnBar->setMarkedLine(indexOn(Axis::Column));
}

void ClueGridView::setShowsInkLetters(bool wanted)
{
    m_wantsInkLetters = wanted;
    updateGeometries();
    viewport()->update();
}

bool ClueGridView::showsInkLetters() const
{
    return m_wantsInkLetters && m_clues.palette().inkCount() > 1;
}

void ClueGridView::showWholeClues()
{
    const Cell cell = activeCell().value_or(cursorCell());
    ensureVisible(cell);
    const QString text = m_rowBar->describe(cell.row) + u'\n' + m_columnBar->describe(cell.column);
    QToolTip::showText(viewport()->mapToGlobal(gridGeometry().rectOf(cell).center().toPoint()),
                       plainToolTip(text), viewport());
    connect(this, &GridView::activeCellChanged, this, &QToolTip::hideText, Qt::SingleShotConnection);
}

void ClueGridView::paintLines(QPainter &painter, QRect cells) const
{
    GridView::paintLines(painter, cells);
    const GridGeometry &grid = gridGeometry();
    if (!showsInkLetters() || grid.cellSize < ClueTiles::minThickness)
        return;

    const Palette &inks = m_clues.palette();
    std::array<QPixmap, limits::inks + 1> letters;
    forEachCell(cells, [&](Cell cell) {
        // A player's crosses are values too.
        const CellValue ink = cellModel().cells()[cell];
        if (ink == backgroundInk || ink > inks.inkCount())
            return;
        if (letters[ink].isNull()) {
            letters[ink] = cellStamp(painter, grid, [&](QPainter &on, const QRectF &rect) {
                QFont fitting = font();
                fitting.setPixelSize(std::clamp(qRound(rect.height() * 0.48), 8, 20));
                on.setFont(fitting);
                on.setPen(readableOn(inks.color(ink)));
                // In a corner, since marks and locks take the middle.
                on.drawText(QPointF(1 + rect.width() / 12, fitting.pixelSize() * 0.85 + 1), inkLetter(ink));
            });
        }
        painter.drawPixmap(grid.rectOf(cell).topLeft(), letters[ink]);
    });
}

QString ClueGridView::describe(Cell cell) const
{
    if (m_clues.clues().size() != cellModel().cells().size())
        return GridView::describe(cell); // The two models are reset one after the other.
    return tr("%1 Row clue: %2. Column clue: %3.")
        .arg(GridView::describe(cell), m_clues.text(lineThrough(cell, Axis::Row)),
             m_clues.text(lineThrough(cell, Axis::Column)));
}

QSize ClueGridView::headerSize(double cellSize) const
{
    const QSize most = maximumViewportSize() * maxBarShare;
    const QSize wanted = m_reservedRuns * ClueTiles::slotFor(cellSize, showsInkLetters()) + QSize(6, 6);
    // Where the numbers cannot be read anyway, the picture gets the room.
    const QSize limit = cellSize < ClueTiles::minThickness ? most / 2 : most;
    return wanted.expandedTo({minBarDepth, minBarDepth}).boundedTo(limit);
}

double ClueGridView::smallestFit() const
{
    // One more, since the size is rounded down to whole device pixels.
    return m_keepsCluesReadable || showsInkLetters() ? ClueTiles::minThickness + 1 : 0;
}

void ClueGridView::reserveRoom()
{
    if (!input().strokeArea().isNull())
        return;
    const QSize needed(mostRuns(m_clues.clues().rows), mostRuns(m_clues.clues().columns));
    const auto reserve = [](int runs, int reserved) {
        return runs <= reserved ? reserved : std::max(runs + 1, 5);
    };
    const QSize reserved(reserve(needed.width(), m_reservedRuns.width()),
                         reserve(needed.height(), m_reservedRuns.height()));
    if (std::exchange(m_reservedRuns, reserved) != reserved)
        updateGeometries();
}

void ClueGridView::placeBars()
{
    const GridGeometry &grid = gridGeometry();
    const QSize header = headerSize(grid.cellSize);
    // The bars touch the grid while its corner is in sight, and stay behind when it scrolls away.
    const QPoint corner(std::max(qFloor(grid.origin.x()) - 1, header.width()),
                        std::max(qFloor(grid.origin.y()) - 1, header.height()));
    const QRect meeting(corner - QPoint(header.width(), header.height()), header);
    m_corner->setGeometry(meeting);
    m_rowBar->setGeometry(meeting.x(), corner.y(), header.width(), viewport()->height() - corner.y());
    m_columnBar->setGeometry(corner.x(), meeting.y(), viewport()->width() - corner.x(), header.height());
}

} // namespace gridwright
