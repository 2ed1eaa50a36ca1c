#include "widgets/nonogram/clues/line_ruler.h"

#include "widgets/controls/icons.h"
#include "widgets/nonogram/clues/clue_grid_view.h"

#include <QPainter>

namespace gridwright {

namespace {

constexpr int labelMargin = 3;

/// The smallest round step between numbers that is at least `least` lines.
int roundStep(double least)
{
    for (const int step : {1, 5, 10, 20, 50, 100, 200}) {
        if (step >= least)
            return step;
    }
    return 500;
}

} // namespace

LineRuler::LineRuler(Axis axis, const ClueGridView &view)
    : QWidget(view.viewport()), m_axis(axis), m_view(view)
{
    setObjectName(axis == Axis::Row ? "rowNumbers" : "columnNumbers");
    setAccessibleName(axis == Axis::Row ? tr("Row numbers") : tr("Column numbers"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_NoMousePropagation); // Cells may lie hidden beneath.
    connect(&view, &ClueGridView::litLinesChanged, this, qOverload<>(&QWidget::update));
    connect(&view, &GridView::gridGeometryChanged, this, qOverload<>(&QWidget::update));
}

int LineRuler::thickness() const
{
    const QFontMetrics metrics(numberFont());
    return m_axis == Axis::Row ? metrics.horizontalAdvance(QString::number(lines())) + 3 * labelMargin
                               : metrics.height() + labelMargin;
}

int LineRuler::lines() const
{
    return lineCount(m_view.gridGeometry().size, m_axis);
}

QFont LineRuler::numberFont() const
{
    QFont small = font();
    small.setPixelSize(std::max(9, qRound(fontInfo().pixelSize() * 0.8)));
    small.setItalic(true);
    return small;
}

QRectF LineRuler::labelRect(int number) const
{
    const GridGeometry &grid = m_view.gridGeometry();
    const QPointF middle = grid.rectOf(Cell{number - 1, number - 1}).center() - pos();
    const QFontMetrics metrics(numberFont());
    // A number at the very end stays whole.
    const auto start = [](double centre, int length, int room) {
        return std::max(0, std::min(qRound(centre - length / 2.0), room - length));
    };
    if (m_axis == Axis::Row) {
        const int length = metrics.ascent() + 1;
        return QRect(1, start(middle.y(), length, height()), width() - 1, length);
    }
    const int length = metrics.horizontalAdvance(QString::number(number)) + labelMargin;
    return QRect(start(middle.x(), length, width()), 1, length, height() - 1);
}

QList<int> LineRuler::numbers() const
{
    const GridGeometry &grid = m_view.gridGeometry();
    const auto numberAt = [&](QPoint point) { return lineThrough(grid.cellAt(point), m_axis).index + 1; };
    const int first = std::max(1, numberAt(geometry().topLeft()));
    const int last = std::min(lines(), numberAt(geometry().bottomRight()));
    const QRectF widest = labelRect(lines());
    const int step =
        roundStep(((m_axis == Axis::Row ? widest.height() : widest.width()) + 1) / grid.cellSize);

    // The most wanted come first, and keep their place.
    QList<int> wanted;
    for (const int index : m_view.litLines(m_axis))
        wanted << index + 1;
    for (int number = last / step * step; number >= first; number -= step)
        wanted << number;
    wanted << 1;

    QList<int> shown;
    QList<QRectF> taken;
    for (const int number : std::as_const(wanted)) {
        const QRectF rect = labelRect(number);
        const auto overlaps = [&rect](const QRectF &other) { return rect.intersects(other); };
        if (number >= first && number <= last && std::ranges::none_of(taken, overlaps)) {
            shown << number;
            taken << rect;
        }
    }
    std::ranges::sort(shown);
    return shown;
}

void LineRuler::paintEvent(QPaintEvent *)
{
    const QColor base = palette().color(QPalette::Base);
    const QColor text = palette().color(QPalette::Text);
    const QList<int> lit = m_view.litLines(m_axis);
    QPainter painter(this);
    painter.fillRect(rect(), base);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(numberFont());
    for (const int number : numbers()) {
        const QRectF label = labelRect(number);
        if (lit.contains(number - 1)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(palette().highlight());
            painter.drawRoundedRect(label, 3, 3);
            painter.setPen(palette().color(QPalette::HighlightedText));
        } else {
            painter.setPen(blended(base, text, number % 5 == 0 ? 0.85 : 0.6));
        }
        painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
    }
}

} // namespace gridwright
