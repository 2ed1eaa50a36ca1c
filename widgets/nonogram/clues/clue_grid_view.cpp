#include "widgets/nonogram/clues/clue_grid_view.h"

#include "model/base/limits.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/metrics.h"
#include "widgets/grid/cell_painter.h"
#include "widgets/nonogram/clues/clue_bar.h"
#include "widgets/nonogram/clues/line_ruler.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolTip>
#include <QtMath>

namespace gridwright {

namespace {

constexpr int minBarDepth = 72;
constexpr int maxSpareDepth = 150;
constexpr QSize barMargins(6, 6);
constexpr double maxBarShare = 0.38;
constexpr double minOutlinedCell = 4;

int mostRuns(const std::vector<Clue> &clues)
{
    std::size_t most = 0;
    for (const Clue &clue : clues)
        most = std::max(most, clue.size());
    return static_cast<int>(most);
}

/// The runs to keep room for while lines of `length` cells, with `runs` at most so far, are drawn on.
/// Room for more than `affordable` would make the cells too small for any numbers.
int runsToExpect(int runs, int length, int affordable)
{
    // Few drawings have more, and a longer clue still fits when it is set smaller.
    const int usual = std::min(2 + length / 5, 12);
    const int wanted = std::min(length, std::max(runs + 1, usual));
    return runs <= affordable ? std::min(wanted, affordable) : wanted;
}

QSize barDepths(QSize runs, double cellSize, bool lettered)
{
    return runs * ClueTiles::slotFor(cellSize, lettered) + barMargins;
}

} // namespace

ClueGridView::ClueGridView(CellModel &cells, const ClueModel &clues, QWidget *parent)
    : GridView(cells, parent), m_clues(clues), m_rowBar(new ClueBar(Axis::Row, clues, *this)),
      m_columnBar(new ClueBar(Axis::Column, clues, *this)), m_rowRuler(new LineRuler(Axis::Row, *this)),
      m_columnRuler(new LineRuler(Axis::Column, *this)), m_corner(new QWidget(viewport()))
{
    m_corner->setBackgroundRole(QPalette::Base);
    m_corner->setAutoFillBackground(true);
    m_corner->setAttribute(Qt::WA_NoMousePropagation);
    auto *cornerLayout = new QVBoxLayout(m_corner);
    cornerLayout->setContentsMargins(0, 0, spacing::normal, spacing::normal);

    for (const ClueBar *bar : {m_rowBar, m_columnBar}) {
        connect(bar, &ClueBar::activated, this, &ClueGridView::clueActivated);
        connect(bar, &ClueBar::runClicked, this, &ClueGridView::runClicked);
    }
    connect(this, &GridView::gridGeometryChanged, this, &ClueGridView::placeBars);
    connect(this, &GridView::activeCellChanged, this, &ClueGridView::followActiveCell);
    connect(&clues, &ClueModel::modelReset, this, &ClueGridView::layOutAfresh);
    connect(&clues, &ClueModel::paletteChanged, this, &ClueGridView::placeBars);
    connect(&cells, &CellModel::cellsChanged, this, &ClueGridView::placeBars);
}

void ClueGridView::setCornerContent(QWidget *content)
{
    m_corner->layout()->addWidget(content);
}

void ClueGridView::setMarkedLine(std::optional<Line> line)
{
    m_markedLine = line;
    emit litLinesChanged();
}

QList<int> ClueGridView::litLines(Axis axis) const
{
    QList<int> indexes;
    if (const std::optional<Cell> cell = activeCell())
        indexes << lineThrough(*cell, axis).index;
    if (m_markedLine && m_markedLine->axis == axis)
        indexes << m_markedLine->index;
    return indexes;
}

void ClueGridView::setUpForSolving()
{
    m_isForSolving = true;
    layOutAfresh();
}

void ClueGridView::setShowsInkLetters(bool wanted)
{
    if (std::exchange(m_wantsInkLetters, wanted) == wanted)
        return;
    layOutAfresh();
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
    paintLitLines(painter, cells);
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
    // Zoomed in, room for many runs that are not there yet would crowd out the cells.
    const QSize roomy = barDepths(m_measuredRuns + QSize(1, 1), cellSize, m_reservesLetters)
                            .expandedTo({maxSpareDepth, maxSpareDepth});
    const QSize wanted = barDepths(m_reservedRuns, cellSize, m_reservesLetters).boundedTo(roomy);
    // Where the numbers cannot be read anyway, the picture gets the room.
    const QSize limit = cellSize < ClueTiles::minThickness ? most / 2 : most;
    return wanted.expandedTo({minBarDepth, minBarDepth}).boundedTo(limit);
}

double ClueGridView::smallestFit() const
{
    // One more, since the size is rounded down to whole device pixels.
    return m_isForSolving || m_reservesLetters ? ClueTiles::minThickness + 1 : 0;
}

QSize ClueGridView::footerSize() const
{
    return {m_rowRuler->thickness(), m_columnRuler->thickness()};
}

void ClueGridView::measureHeader()
{
    const Clues &clues = m_clues.clues();
    const QSize runs(mostRuns(clues.rows), mostRuns(clues.columns));
    m_measuredRuns = runs;
    m_reservesLetters = showsInkLetters();
    const QSize room = roomForHeader(ClueTiles::minThickness) - barMargins;
    const int slot = ClueTiles::slotFor(ClueTiles::minThickness, m_reservesLetters);
    m_reservedRuns = m_isForSolving
                         ? runs
                         : QSize(runsToExpect(runs.width(), clues.size().width(), room.width() / slot),
                                 runsToExpect(runs.height(), clues.size().height(), room.height() / slot));
}

void ClueGridView::layOutAfresh()
{
    measureHeader();
    updateGeometries();
}

void ClueGridView::placeBars()
{
    const GridGeometry &grid = gridGeometry();
    const QSize header = headerSize(grid.cellSize);
    // The bars touch the grid while its corner is in sight, and stay behind when it scrolls away.
    const QPoint corner(std::max(qFloor(grid.origin.x()) - 1, header.width()),
                        std::max(qFloor(grid.origin.y()) - 1, header.height()));
    m_corner->setGeometry({corner - QPoint(header.width(), header.height()), header});

    const QSize runs(mostRuns(m_clues.clues().rows), mostRuns(m_clues.clues().columns));
    const QSize depth = barDepths(runs, grid.cellSize, showsInkLetters())
                            .expandedTo(header)
                            .boundedTo({corner.x(), corner.y()});
    const QSize room = viewport()->size();
    m_rowBar->setGeometry(corner.x() - depth.width(), corner.y(), depth.width(), room.height() - corner.y());
    m_columnBar->setGeometry(corner.x(), corner.y() - depth.height(), room.width() - corner.x(),
                             depth.height());

    // The rulers do the same at the far corner, clear of the grid's frame.
    const QSize footer = footerSize();
    const QRect cells = grid.rectOf(grid.area()).toAlignedRect();
    const QPoint end(std::min(cells.right() + 3, room.width() - footer.width()),
                     std::min(cells.bottom() + 3, room.height() - footer.height()));
    m_rowRuler->setGeometry(end.x(), corner.y(), footer.width(), end.y() - corner.y());
    m_columnRuler->setGeometry(corner.x(), end.y(), end.x() + footer.width() - corner.x(), footer.height());
}

void ClueGridView::followActiveCell()
{
    const std::optional<Cell> before = std::exchange(m_litCell, activeCell());
    const bool moved = before && m_litCell;
    const QSize size = gridGeometry().size;
    for (const std::optional<Cell> &cell : {before, m_litCell}) {
        if (cell && !(moved && before->row == m_litCell->row))
            updateCells({0, cell->row, size.width(), 1});
        if (cell && !(moved && before->column == m_litCell->column))
            updateCells({cell->column, 0, 1, size.height()});
    }
    emit litLinesChanged();
}

void ClueGridView::paintLitLines(QPainter &painter, QRect cells) const
{
    const GridGeometry &grid = gridGeometry();
    if (!m_litCell || !grid.area().contains(m_litCell->point()))
        return;
    const QColor light = palette().color(QPalette::Highlight);
    const QColor tint = withAlpha(light, 44);
    const QColor paper = cellModel().color(0);
    for (const QRect line : {QRect(0, m_litCell->row, grid.size.width(), 1),
                             QRect(m_litCell->column, 0, 1, grid.size.height())}) {
        if (grid.cellSize < minOutlinedCell) {
            painter.fillRect(grid.rectOf(line).toAlignedRect(), withAlpha(light, 140));
            continue;
        }
        // A tinted ink would pass for another one, so only the outline runs past inked cells.
        forEachCell(line & cells, [&](Cell cell) {
            if (cellModel().color(cellModel().cells()[cell]) == paper)
                painter.fillRect(grid.rectOf(cell), tint);
        });
        painter.setPen(light);
        painter.drawRect(grid.rectOf(line));
    }
}

} // namespace gridwright
