#include "widgets/nonogram/sheet/page_view.h"

#include "model/nonogram/editing/page_reading.h"
#include "widgets/controls/icons.h"

#include <QMouseEvent>
#include <QPainter>

namespace gridwright {

PageView::PageView(const CluesDocument &document, QWidget *parent)
    : ImageView(parent), m_document(document), m_page(document.reading()->page)
{
    setObjectName("pageView");
    setCursor(Qt::PointingHandCursor);
    setImage(m_page.straightened);
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
}

void PageView::light(Line line)
{
    m_lit = line;
    update();
}

QRect PageView::litNumbers() const
{
    QRectF area(m_page.grid.topLeft(), cellSize());
    area.translate(m_lit.cell(0).column * area.width(), m_lit.cell(0).row * area.height());
    for (const Page::Number &number : m_page.numbers) {
        if (number.line == m_lit)
            area |= number.box;
    }
    return toWidget().mapRect(area).toAlignedRect();
}

QSize PageView::minimumSizeHint() const
{
    return (QSizeF(image().size()) * (fontMetrics().height() / cellSize().width())).toSize();
}

QSizeF PageView::cellSize() const
{
    const QSize cells = m_page.clues.size();
    return {m_page.grid.width() / cells.width(), m_page.grid.height() / cells.height()};
}

QRectF PageView::clueArea(Line line) const
{
    const QSizeF cell = cellSize();
    const QRectF &grid = m_page.grid;
    return line.axis == Axis::Row
               ? QRectF(0, grid.top() + line.index * cell.height(), grid.left(), cell.height())
               : QRectF(grid.left() + line.index * cell.width(), 0, cell.width(), grid.top());
}

void PageView::paintOver(QPainter &painter) const
{
    const QTransform transform = toWidget();
    const auto isAsItWasRead = [this](Line line) { return isAsRead(m_page, m_document.typed(), line); };
    const QColor amber = toneColor(Tone::Warning, palette());
    for (const Line line : m_page.doubtfulLines) {
        if (isAsItWasRead(line))
            painter.fillRect(transform.mapRect(clueArea(line)), withAlpha(amber, 52));
    }
    if (m_lit.index < lineCount(m_page.clues.size(), m_lit.axis)) {
        const QColor blue = toneColor(Tone::Info, palette());
        painter.setPen(QPen(blue, 2));
        painter.setBrush(withAlpha(blue, 28));
        painter.drawRect(transform.mapRect(clueArea(m_lit)));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(amber, 2));
    painter.setBrush(Qt::NoBrush);
    for (const Page::Number &number : m_page.numbers) {
        if (number.isDoubtful && isAsItWasRead(number.line))
            painter.drawRoundedRect(transform.mapRect(number.box).adjusted(-2, -2, 2, 2), 3, 3);
    }
}

void PageView::mousePressEvent(QMouseEvent *event)
{
    const QPointF point = toWidget().inverted().map(event->position());
    const std::vector<Line> lines = allLines(m_page.clues.size());
    const auto line = std::ranges::find_if(lines, [&](Line each) { return clueArea(each).contains(point); });
    if (line == lines.end())
        return;
    // A digit is a small target, so the nearest number within a cell's length counts.
    int nearest = -1;
    double least = cellSize().width();
    for (int index = 0; const Page::Number &number : m_page.numbers) {
        if (number.line != *line)
            continue;
        if (const double distance = QLineF(number.box.center(), point).length(); distance < least) {
            least = distance;
            nearest = index;
        }
        ++index;
    }
    emit clicked(*line, nearest);
}

} // namespace gridwright
