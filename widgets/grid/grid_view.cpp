#include "widgets/grid/grid_view.h"

#include "widgets/grid/cell_painter.h"
#include "widgets/grid/grid_accessible.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>
#include <QtMath>

namespace gridwright {

namespace {

constexpr double normalCellSize = 24;
constexpr double minCellSize = 0.1;
constexpr double maxCellSize = 128;
constexpr int padding = 12;
/// How far frames and heavy lines reach beyond their cells.
constexpr int bleed = 3;

} // namespace

GridView::GridView(CellModel &model, QWidget *parent)
    : QAbstractItemView(parent), m_model(model), m_input(*this)
{
    installGridAccessibility();
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::PreventContextMenu); // The right button erases.
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    QAbstractItemView::setModel(&model);

    connect(&m_input, &GridInput::pointerChanged, this, &GridView::updateActiveCell);
    connect(&m_input, &GridInput::strokeEnded, this, &GridView::updateGeometries);

    m_speech.setSingleShot(true);
    connect(&m_speech, &QTimer::timeout, this, [this] { announceCursor(*this); });
    connect(&m_input, &GridInput::strokeEnded, &m_speech, qOverload<>(&QTimer::start));
}

void GridView::addLayer(const GridLayer *layer, Depth depth)
{
    m_layers.append({layer, depth});
    viewport()->update();
}

void GridView::updateCells(QRect cells)
{
    if (!cells.isEmpty())
        viewport()->update(m_geometry.rectOf(cells).toAlignedRect().adjusted(-bleed, -bleed, bleed, bleed));
}

void GridView::zoomBy(double factor, std::optional<QPointF> fixed)
{
    if (!m_input.strokeArea().isNull())
        return;
    const QPointF point = fixed.value_or(QRectF(viewport()->rect()).center());
    const QPointF inCells = (point - m_geometry.origin) / m_geometry.cellSize;
    measureHeader();
    const double smallest = std::min(fittingCellSize(), 2.0);
    m_chosenCellSize =
        std::clamp(m_chosenCellSize.value_or(m_geometry.cellSize) * factor, smallest, maxCellSize);
    updateGeometries();
    scrollBy((m_geometry.origin + inCells * m_geometry.cellSize - point).toPoint());
}

void GridView::showWholeGrid()
{
    measureHeader();
    const double fitting = fittingCellSize();
    m_chosenCellSize = fitting < smallestFit() ? std::optional(fitting) : std::nullopt;
    updateGeometries();
}

void GridView::scrollBy(QPoint offset)
{
    horizontalScrollBar()->setValue(horizontalOffset() + offset.x());
    verticalScrollBar()->setValue(verticalOffset() + offset.y());
}

void GridView::ensureVisible(Cell cell)
{
    const QSize header = headerSize(m_geometry.cellSize);
    const QSize footer = footerSize();
    const QRectF clear =
        viewport()->rect().adjusted(header.width(), header.height(), -footer.width(), -footer.height());
    const QRectF rect = m_geometry.rectOf(cell).adjusted(-padding, -padding, padding, padding);
    const auto shortfall = [](double before, double after) {
        return before < 0 ? qFloor(before) : qCeil(std::max(after, 0.0));
    };
    scrollBy({shortfall(rect.left() - clear.left(), rect.right() - clear.right()),
              shortfall(rect.top() - clear.top(), rect.bottom() - clear.bottom())});
}

Cell GridView::cursorCell() const
{
    const QModelIndex index = currentIndex();
    return index.isValid() ? Cell{index.row(), index.column()} : Cell{};
}

void GridView::setCursorCell(Cell cell)
{
    setCurrentIndex(m_model.index(std::min(std::max(cell.row, 0), m_model.rowCount() - 1),
                                  std::min(std::max(cell.column, 0), m_model.columnCount() - 1)));
}

QString GridView::describe(Cell cell) const
{
    QStringList sentences{tr("Row %1, column %2: %3.")
                              .arg(cell.row + 1)
                              .arg(cell.column + 1)
                              .arg(m_model.valueName(m_model.cells()[cell]))};
    for (const QString &note : layerNotes(cell))
        sentences << note + u'.';
    return sentences.join(u' ');
}

QStringList GridView::layerNotes(Cell cell) const
{
    QStringList notes;
    for (const auto &[layer, depth] : m_layers)
        notes << layer->describe(cell);
    notes.removeAll(QString());
    return notes;
}

QRect GridView::visualRect(const QModelIndex &index) const
{
    return index.isValid() ? m_geometry.rectOf(Cell{index.row(), index.column()}).toAlignedRect() : QRect();
}

void GridView::scrollTo(const QModelIndex &index, ScrollHint)
{
    if (index.isValid())
        ensureVisible({index.row(), index.column()});
}

QModelIndex GridView::indexAt(const QPoint &point) const
{
    const Cell cell = m_geometry.cellAt(point);
    return m_model.index(cell.row, cell.column);
}

void GridView::reset()
{
    QAbstractItemView::reset();
    m_geometry.size = m_model.cells().size();
    updateActiveCell();
    measureHeader();
    m_chosenCellSize.reset();
    updateGeometries();
    viewport()->update();
    m_speech.start();
}

void GridView::paintCells(QPainter &painter, QRect cells) const
{
    // Asked on demand: a model has no colour for values that it does not use.
    std::array<QRgb, std::numeric_limits<CellValue>::max() + 1> colors{};
    const CellGrid &grid = m_model.cells();
    const auto colorOf = [&](Cell cell) {
        const CellValue value = grid[cell];
        if (!colors[value])
            colors[value] = m_model.color(value).rgb();
        return colors[value];
    };
    paintCellColors(painter, m_geometry, cells, colorOf, QImage::Format_RGB32);
}

void GridView::paintLines(QPainter &painter, QRect cells) const
{
    paintGridLines(painter, m_geometry, cells, m_model.color(0));
}

// Whole device pixels keep the grid lines even.
double GridView::snapped(double cellSize) const
{
    const double ratio = devicePixelRatio();
    return cellSize * ratio < 3 ? cellSize : std::floor(cellSize * ratio + 1e-6) / ratio;
}

QSizeF GridView::contentSize(double cellSize) const
{
    return QSizeF(m_geometry.size) * cellSize + headerSize(cellSize) + footerSize()
           + QSizeF(2 * padding, 2 * padding);
}

QSize GridView::roomForHeader(double cellSize) const
{
    return maximumViewportSize() - contentSize(cellSize).toSize() + headerSize(cellSize);
}

double GridView::fittingCellSize() const
{
    // The header shrinks with the cells, so the size is searched for rather than computed.
    const QSize room = maximumViewportSize();
    for (double size = m_largestFit; size > minCellSize;) {
        const QSizeF content = contentSize(snapped(size));
        if (content.width() <= room.width() && content.height() <= room.height())
            return snapped(size);
        size *= 0.99;
    }
    return minCellSize;
}

void GridView::updateGeometries()
{
    if (!m_input.strokeArea().isNull())
        return;
    const double wanted = m_chosenCellSize ? snapped(*m_chosenCellSize) : fittingCellSize();
    const double cellSize = m_chosenCellSize || wanted >= smallestFit() ? wanted : snapped(smallestFit());
    const bool scrolls = m_chosenCellSize || cellSize > wanted;
    if (std::exchange(m_geometry.cellSize, cellSize) != cellSize)
        viewport()->update();

    const QSizeF content = contentSize(cellSize);
    const auto setUp = [&](QScrollBar *bar, double length, int room) {
        bar->setRange(0, scrolls ? std::max(0, qCeil(length) - room) : 0);
        bar->setPageStep(room);
        bar->setSingleStep(qCeil(std::max(cellSize, normalCellSize)));
    };
    setUp(horizontalScrollBar(), content.width(), viewport()->width());
    setUp(verticalScrollBar(), content.height(), viewport()->height());
    placeGrid();
    QAbstractItemView::updateGeometries();
}

void GridView::placeGrid()
{
    const QSizeF spare = (QSizeF(viewport()->size()) - contentSize(m_geometry.cellSize)).expandedTo({0, 0});
    const QSizeF corner = spare / 2 + headerSize(m_geometry.cellSize) + QSizeF(padding, padding);
    const double ratio = devicePixelRatio();
    const QPointF origin(std::floor((corner.width() - horizontalOffset()) * ratio) / ratio,
                         std::floor((corner.height() - verticalOffset()) * ratio) / ratio);
    if (std::exchange(m_geometry.origin, origin) != origin)
        viewport()->update();
    emit gridGeometryChanged();
}

void GridView::resizeEvent(QResizeEvent *event)
{
    measureHeader();
    QAbstractItemView::resizeEvent(event);
}

void GridView::scrollContentsBy(int, int)
{
    placeGrid();
}

int GridView::horizontalOffset() const
{
    return horizontalScrollBar()->value();
}

int GridView::verticalOffset() const
{
    return verticalScrollBar()->value();
}

// The base class would ask for the rectangle of every cell in the range.
void GridView::dataChanged(const QModelIndex &topLeft, const QModelIndex &bottomRight, const QList<int> &)
{
    const QRect cells(QPoint(topLeft.column(), topLeft.row()),
                      QPoint(bottomRight.column(), bottomRight.row()));
    updateCells(cells);
    // The cursor's clues may have changed too. A stroke speaks when it ends, and a view without a
    // tool is showing a game or a replay, which changes faster than anyone could listen.
    if (hasFocus() && m_input.strokeArea().isNull() && m_input.hasTool())
        m_speech.start();
}

void GridView::currentChanged(const QModelIndex &, const QModelIndex &)
{
    updateActiveCell();
    m_speech.start();
}

void GridView::focusInEvent(QFocusEvent *event)
{
    QAbstractItemView::focusInEvent(event);
    forgetCursor(*this);
    m_speech.start();
}

void GridView::updateActiveCell()
{
    const bool showsCursor = m_input.keyboardLeads() && !m_model.cells().isEmpty();
    const std::optional<Cell> active = showsCursor ? cursorCell() : m_input.hoveredCell();
    for (const std::optional<Cell> &cell : {m_activeCell, active}) {
        if (cell)
            updateCells(cell->area());
    }
    if (std::exchange(m_activeCell, active) != active)
        emit activeCellChanged();
}

void GridView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    // Enough for two rows and two columns that cross, with a stroke among them.
    constexpr int maxSeparateAreas = 24;
    const QRegion &region = event->region();
    for (const QRect &area : region.rectCount() > maxSeparateAreas ? QRegion(event->rect()) : region) {
        painter.setClipRect(area);
        paintArea(painter, area);
    }
}

void GridView::paintArea(QPainter &painter, const QRect &area) const
{
    painter.fillRect(area, palette().color(QPalette::Base));
    const QRect cells = m_geometry.cellsIn(area.adjusted(-bleed, -bleed, bleed, bleed));
    if (cells.isEmpty())
        return;
    const auto isolated = [&](const auto &paint) {
        painter.save();
        paint();
        painter.restore();
    };
    const auto paintLayers = [&](Depth depth) {
        for (const auto &entry : m_layers) {
            if (entry.second == depth)
                isolated([&] { entry.first->paint(painter, m_geometry, cells); });
        }
    };
    isolated([&] { paintCells(painter, cells); });
    paintLayers(Depth::BelowLines);
    isolated([&] { paintLines(painter, cells); });
    paintLayers(Depth::AboveLines);
    if (m_input.keyboardLeads() && hasFocus()) {
        // Inside a large cell, it cannot be taken for the outline of a group or a selection.
        const double inset = m_geometry.cellSize >= 32 ? std::floor(m_geometry.cellSize / 8) : 0;
        const QRectF cursor = m_geometry.rectOf(cursorCell()).adjusted(inset, inset, -inset, -inset);
        isolated([&] { paintTwoToneFrame(painter, cursor, QColor(0x1f, 0x62, 0xd8)); });
    }
}

} // namespace gridwright
