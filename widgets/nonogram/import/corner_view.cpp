#include "widgets/nonogram/import/corner_view.h"

#include "widgets/controls/arrow_keys.h"
#include "widgets/controls/speech.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace gridwright {

namespace {

constexpr int cornerCount = 4;

bool isConvexAndClockwise(const QPolygonF &corners)
{
    for (int index = 0; index < cornerCount; ++index) {
        const QPointF in = corners[(index + 1) % cornerCount] - corners[index];
        const QPointF out = corners[(index + 2) % cornerCount] - corners[(index + 1) % cornerCount];
        if (in.x() * out.y() <= in.y() * out.x())
            return false;
    }
    return true;
}

} // namespace

CornerView::CornerView(QWidget *parent) : ImageView(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setAccessibleName(tr("Corners"));
    setAccessibleDescription(
        tr("Space chooses the next corner. Arrow keys move it, and with Shift more finely."));
}

void CornerView::setCorners(const QPolygonF &corners)
{
    m_corners = corners;
    update();
}

void CornerView::moveCorner(QPointF to)
{
    QPolygonF moved = m_corners;
    moved[m_current] = {std::clamp<double>(to.x(), 0, image().width()),
                        std::clamp<double>(to.y(), 0, image().height())};
    if (isConvexAndClockwise(moved))
        setCorners(moved);
}

void CornerView::paintOver(QPainter &painter) const
{
    const QPolygonF shown = toWidget().map(m_corners);
    QPainterPath outside;
    outside.addRect(toWidget().mapRect(QRectF(image().rect())));
    outside.addPolygon(shown);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outside, QColor(0, 0, 0, 70));
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawPolygon(shown);
    for (int index = 0; index < shown.size(); ++index) {
        painter.setBrush(index == m_current ? palette().highlight() : QBrush(Qt::white));
        painter.drawEllipse(shown[index], 6, 6);
    }
}

void CornerView::mousePressEvent(QMouseEvent *event)
{
    if (m_corners.isEmpty())
        return;
    const QPointF point = toWidget().inverted().map(event->position());
    const auto distance = [point](QPointF corner) { return QLineF(corner, point).length(); };
    m_current = static_cast<int>(std::ranges::min_element(std::as_const(m_corners), {}, distance)
                                 - m_corners.cbegin());
    moveCorner(point);
}

void CornerView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_corners.isEmpty())
        moveCorner(toWidget().inverted().map(event->position()));
}

void CornerView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QPointF direction = arrowDirection(key);
    if (m_corners.isEmpty() || (key != Qt::Key_Space && direction.isNull())) {
        ImageView::keyPressEvent(event);
    } else if (key == Qt::Key_Space) {
        m_current = (m_current + 1) % cornerCount;
        update();
        announce(*this,
                 QStringList{tr("Top left"), tr("Top right"), tr("Bottom right"), tr("Bottom left")}.at(
                     m_current));
    } else {
        const double steps = event->modifiers().testFlag(Qt::ShiftModifier) ? 1000 : 100;
        moveCorner(m_corners[m_current] + direction * std::max(image().width(), image().height()) / steps);
    }
}

} // namespace gridwright
