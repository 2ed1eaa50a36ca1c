#include "widgets/nonogram/clues/clue_bar.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/nonogram/clues/clue_grid_view.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <QtMath>

namespace gridwright {

namespace {

constexpr int gap = 4; // Between the last number and the grid.
constexpr int arrowDepth = 9;
constexpr double writtenOutThickness = 18;

} // namespace

ClueBar::ClueBar(Axis axis, const ClueModel &model, ClueGridView &view)
    : QWidget(view.viewport()), m_axis(axis), m_model(model), m_view(view)
{
    setObjectName(axis == Axis::Row ? "rowClues" : "columnClues");
    setAccessibleName(axis == Axis::Row ? tr("Row clues") : tr("Column clues"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_NoMousePropagation); // Cells may lie hidden beneath.

    connect(&view, &ClueGridView::litLinesChanged, this, &ClueBar::followLitLines);
    connect(&view, &GridView::gridGeometryChanged, this, qOverload<>(&QWidget::update));
    connect(&model, &ClueModel::paletteChanged, this, qOverload<>(&QWidget::update));
    connect(&model, &ClueModel::modelReset, this, [this] {
        m_scroll = 0;
        update();
    });
    connect(&model, &ClueModel::dataChanged, this, [this](const QModelIndex &index) {
        if (const Line line = m_model.lineOf(index); line.axis == m_axis)
            updateLine(line.index);
    });
}

QString ClueBar::describe(int index) const
{
    const QString pattern = m_axis == Axis::Row ? tr("Row %1: %2") : tr("Column %1: %2");
    return pattern.arg(index + 1).arg(m_model.text({m_axis, index}));
}

QRectF ClueBar::oriented(const QRectF &rect) const
{
    return m_axis == Axis::Row ? rect : QRectF(rect.y(), rect.x(), rect.height(), rect.width());
}

int ClueBar::depth() const
{
    return m_axis == Axis::Row ? width() : height();
}

QRectF ClueBar::band(int index) const
{
    const GridGeometry &grid = m_view.gridGeometry();
    const double origin = m_axis == Axis::Row ? grid.origin.y() - y() : grid.origin.x() - x();
    return {0, origin + index * grid.cellSize, static_cast<double>(depth()), grid.cellSize};
}

QRectF ClueBar::readableBand(int index) const
{
    QRectF result = band(index);
    if (!hasRoomForNumbers()) {
        const double lowest = std::max(0.0, oriented(rect()).height() - writtenOutThickness);
        result.moveTop(std::clamp(std::floor(result.center().y() - writtenOutThickness / 2), 0.0, lowest));
        result.setHeight(writtenOutThickness);
    }
    return result;
}

int ClueBar::lineAt(double across) const
{
    return qFloor((across - band(0).top()) / m_view.gridGeometry().cellSize);
}

std::optional<Line> ClueBar::lineUnder(QPointF point) const
{
    const int index = lineAt(m_axis == Axis::Row ? point.y() : point.x());
    if (index < 0 || index >= lineCount(m_model.clues().size(), m_axis))
        return std::nullopt;
    return Line{m_axis, index};
}

bool ClueBar::hasRoomForNumbers() const
{
    return m_view.gridGeometry().cellSize >= ClueTiles::minThickness;
}

int ClueBar::maxScroll() const
{
    int longest = 0;
    for (const Clue &clue : m_model.clues().along(m_axis))
        longest = std::max(longest, gap + m_compactTiles.extent(clue));
    return std::max(0, longest - depth());
}

void ClueBar::updateLine(int index)
{
    update(oriented(readableBand(index)).toAlignedRect());
}

void ClueBar::followLitLines()
{
    const QList<int> before = std::exchange(m_litLines, m_view.litLines(m_axis));
    if (before == m_litLines)
        return;
    for (const int index : before + m_litLines)
        updateLine(index);
}

bool ClueBar::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    if (const std::optional<Line> line = lineUnder(help->pos())) {
        QToolTip::showText(help->globalPos(), plainToolTip(describe(line->index)), this,
                           oriented(band(line->index)).toAlignedRect());
    }
    return true;
}

ClueTiles &ClueBar::tilesFor(const Clue &clue)
{
    return gap + m_tiles.extent(clue) <= depth() ? m_tiles : m_compactTiles;
}

void ClueBar::mousePressEvent(QMouseEvent *event)
{
    const std::optional<Line> line = lineUnder(event->position());
    if (!line || !hasRoomForNumbers())
        return;
    const double along = m_axis == Axis::Row ? event->position().x() : event->position().y();
    const Clue &clue = m_model.clues()[*line];
    ClueTiles &tiles = tilesFor(clue);
    double start = depth() - gap + m_scroll;
    for (int run = static_cast<int>(clue.size()); run-- > 0;) {
        start -= tiles.extent(clue[run]);
        if (start <= along)
            return emit runClicked(*line, run);
    }
}

void ClueBar::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
    if (const std::optional<Line> line = lineUnder(event->position()))
        emit activated(*line);
}

void ClueBar::wheelEvent(QWheelEvent *event)
{
    const QPoint turn = event->angleDelta();
    m_scroll = std::clamp(m_scroll + (turn.x() + turn.y()) / 3, 0, maxScroll());
    update();
}

void ClueBar::paintEvent(QPaintEvent *event)
{
    const bool numbers = hasRoomForNumbers();
    ClueTiles::Style style{m_axis,
                           numbers ? m_view.gridGeometry().cellSize : writtenOutThickness,
                           m_model.palette(),
                           font(),
                           palette().color(QPalette::Text),
                           devicePixelRatio(),
                           m_view.showsInkLetters()};
    m_tiles.setStyle(style);
    style.compact = true;
    m_compactTiles.setStyle(style);
    if (m_scroll > 0)
        m_scroll = std::min(m_scroll, maxScroll());

    QPainter painter(this);
    const int count = lineCount(m_model.clues().size(), m_axis);
    for (const QRect &area : event->region()) {
        painter.setClipRect(area);
        painter.fillRect(area, palette().color(QPalette::Base));
        const QRectF span = oriented(area);
        const int last = std::min(lineAt(span.bottom()), count - 1);
        for (int index = std::max(lineAt(span.top()), 0); index <= last; ++index) {
            QRectF rect = band(index);
            if (numbers) {
                paintBand(painter, index, rect);
                paintNumbers(painter, index, rect);
            } else {
                const double runs = static_cast<double>(m_model.clues()[{m_axis, index}].size());
                rect.setLeft(rect.right() - gap - std::min(3 * runs, rect.width()));
                painter.fillRect(oriented(rect.adjusted(0, 0, -gap, 0)), palette().color(QPalette::Mid));
            }
        }
    }
    painter.setClipping(false);
    for (const int index : std::as_const(m_litLines)) {
        if (!numbers && index < count) {
            paintBand(painter, index, readableBand(index));
            paintNumbers(painter, index, readableBand(index));
        }
    }
}

QColor ClueBar::bandColor(int index) const
{
    const QColor base = palette().color(QPalette::Base);
    if (m_model.state({m_axis, index}).broken)
        return blended(base, toneColor(Tone::Error, palette()), 0.25);
    if (m_view.markedLine() == Line{m_axis, index})
        return blended(base, QColor(0xf5, 0xb8, 0x2e), 0.4);
    if (m_litLines.contains(index))
        return blended(base, palette().color(QPalette::Highlight), 0.3);
    return blended(base, palette().color(QPalette::Text), index % 2 == 0 ? 0.06 : 0.02);
}

void ClueBar::paintBand(QPainter &painter, int index, const QRectF &rect) const
{
    painter.fillRect(oriented(rect), bandColor(index));
    if (index % 5 == 0 && index > 0)
        painter.fillRect(oriented({rect.topLeft(), QSizeF(rect.width(), 1)}), palette().color(QPalette::Mid));
    if (m_model.state({m_axis, index}).broken) {
        const QColor error = toneColor(Tone::Error, palette());
        painter.fillRect(oriented(rect), QBrush(withAlpha(error, 110), Qt::BDiagPattern));
        painter.fillRect(oriented({rect.right() - gap, rect.top(), gap - 1, rect.height()}), error);
    }
}

void ClueBar::paintNumbers(QPainter &painter, int index, const QRectF &rect)
{
    static const Clue emptyLine{Run{0}};
    const Clue &runs = m_model.clues()[{m_axis, index}];
    const Clue &clue = runs.empty() ? emptyLine : runs;
    const std::vector<bool> &finished = m_model.state({m_axis, index}).finishedRuns;
    const std::vector<bool> &ticked = m_model.state({m_axis, index}).tickedRuns;
    ClueTiles &tiles = tilesFor(clue);
    double end = rect.right() - gap + m_scroll;
    const bool startsInSight = end >= tiles.extent(clue);
    for (std::size_t position = clue.size(); position-- > 0;) {
        const int extent = tiles.extent(clue[position]);
        const QRectF tile(end - extent, rect.top(), extent, rect.height());
        end -= extent;
        if (!startsInSight && tile.left() < arrowDepth) {
            paintArrow(painter, {0, rect.top(), arrowDepth, rect.height()}, -1);
            break;
        }
        if (m_scroll == 0 || tile.right() <= rect.right() - arrowDepth) {
            const bool done = (position < finished.size() && finished[position])
                              || (position < ticked.size() && ticked[position]);
            painter.drawPixmap(oriented(tile).topLeft(), tiles.tile(clue[position], done));
        }
    }
    if (m_scroll > 0)
        paintArrow(painter, {rect.right() - arrowDepth, rect.top(), arrowDepth, rect.height()}, 1);
}

void ClueBar::paintArrow(QPainter &painter, const QRectF &rect, int direction) const
{
    // Steps of a triangle: far cheaper than a polygon, for a hundred lines at once.
    const QColor color = toneColor(Tone::Info, palette());
    const QPointF tip(std::floor(rect.center().x()) + 2 * direction, std::floor(rect.center().y()));
    for (int step = 0; step < 4; ++step)
        painter.fillRect(oriented(QRectF(tip.x() - step * direction, tip.y() - step, 1, 2 * step + 1)),
                         color);
}

} // namespace gridwright
