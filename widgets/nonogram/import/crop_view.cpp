#include "widgets/nonogram/import/crop_view.h"

#include "widgets/controls/arrow_keys.h"

#include <QKeyEvent>
#include <QPainter>

namespace gridwright {

namespace {

constexpr double reach = 8;
constexpr Qt::Edges allEdges = Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge;

Qt::CursorShape cursorFor(Qt::Edges edges)
{
    if (edges == allEdges)
        return Qt::SizeAllCursor;
    const bool across = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool down = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (across && down)
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor
                                                                           : Qt::SizeBDiagCursor;
    return across ? Qt::SizeHorCursor : down ? Qt::SizeVerCursor : Qt::CrossCursor;
}

} // namespace

CropView::CropView(QWidget *parent) : ImageView(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(tr("Image"));
    setTool(Tool::Frame);
}

void CropView::setTool(Tool tool)
{
    m_tool = tool;
    m_brush = m_crop.center();
    setAccessibleDescription(
        tool == Tool::Frame
            ? tr("Drag to crop. Arrow keys move the frame, and Shift with them resizes it.")
            : tr("Drag over a part of the image. Arrow keys move the brush, and Space paints."));
    setToolTip(accessibleDescription());
    update();
}

void CropView::showStrokes(const QList<SubjectStroke> &strokes)
{
    m_strokes = strokes;
    update();
}

void CropView::setCrop(QRect crop)
{
    crop &= image().rect();
    if (crop.isEmpty() || crop == m_crop)
        return;
    m_crop = crop;
    update();
    emit cropChanged(crop);
}

void CropView::setSubject(const QImage &mask)
{
    m_veil = QImage(mask.size(), QImage::Format_ARGB32_Premultiplied);
    if (!mask.isNull()) {
        m_veil.fill(QColor(70, 110, 170, 170));
        QPainter painter(&m_veil);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        painter.drawImage(0, 0, mask);
    }
    update();
}

void CropView::paintOver(QPainter &painter) const
{
    painter.drawImage(toWidget().mapRect(image().rect()), m_veil);
    const QRect frame = toWidget().mapRect(m_crop);
    for (const QRect &outside : QRegion(toWidget().mapRect(image().rect())) - frame)
        painter.fillRect(outside, QColor(0, 0, 0, 140));
    const double width = strokeWidthOn(image().size()) * toWidget().m11();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const SubjectStroke &stroke : m_strokes + QList<SubjectStroke>{{m_stroke, m_tool == Tool::Keep}}) {
        // White and black stay apart for every eye.
        painter.setPen(QPen(stroke.keeps ? QColor(255, 255, 255, 210) : QColor(0, 0, 0, 210), width,
                            Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(toWidget().map(stroke.points));
        painter.drawPoints(toWidget().map(QPolygon(stroke.points.mid(0, 1))));
    }
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawRect(frame);
    if (m_tool != Tool::Frame) {
        painter.drawEllipse(toWidget().map(QPointF(m_brush)), width / 2, width / 2);
        return;
    }
    painter.setBrush(Qt::white);
    for (int down = 0; down <= 2; ++down) {
        for (int across = 0; across <= 2; ++across) {
            const QPoint handle =
                frame.topLeft() + QPoint(frame.width() * across / 2, frame.height() * down / 2);
            if (across != 1 || down != 1)
                painter.drawRect(QRect(handle - QPoint(4, 4), QSize(8, 8)));
        }
    }
}

Qt::Edges CropView::edgesAt(QPointF position) const
{
    const QRectF frame = toWidget().mapRect(QRectF(m_crop));
    if (!frame.adjusted(-reach, -reach, reach, reach).contains(position))
        return {};
    Qt::Edges edges;
    edges.setFlag(Qt::RightEdge, position.x() > frame.right() - reach);
    edges.setFlag(Qt::BottomEdge, position.y() > frame.bottom() - reach);
    edges.setFlag(Qt::LeftEdge, position.x() < frame.left() + reach && !edges.testFlag(Qt::RightEdge));
    edges.setFlag(Qt::TopEdge, position.y() < frame.top() + reach && !edges.testFlag(Qt::BottomEdge));
    // A frame around the whole image has nowhere to move.
    return edges || m_crop == image().rect() ? edges : allEdges;
}

QPoint CropView::imagePoint(QPointF position) const
{
    const QPointF point = toWidget().inverted().map(position);
    return {qFloor(point.x()), qFloor(point.y())};
}

void CropView::moveWithinImage(QRect crop, QPoint offset)
{
    crop.moveTo(std::clamp(crop.left() + offset.x(), 0, image().width() - crop.width()),
                std::clamp(crop.top() + offset.y(), 0, image().height() - crop.height()));
    setCrop(crop);
}

void CropView::mousePressEvent(QMouseEvent *event)
{
    if (image().isNull())
        return;
    if (m_tool != Tool::Frame) {
        m_stroke = {imagePoint(event->position())};
        update();
        return;
    }
    m_pressedAt = event->position();
    m_cropAtPress = m_crop;
    m_draggedEdges = edgesAt(m_pressedAt);
}

void CropView::mouseMoveEvent(QMouseEvent *event)
{
    if (image().isNull())
        return;
    if (m_tool != Tool::Frame) {
        m_brush = imagePoint(event->position());
        if (!m_stroke.isEmpty())
            m_stroke << m_brush;
        setCursor(Qt::CrossCursor);
        update();
        return;
    }
    if (!event->buttons().testFlag(Qt::LeftButton) || m_cropAtPress.isEmpty()) {
        setCursor(cursorFor(edgesAt(event->position())));
        return;
    }
    const QPoint start = imagePoint(m_pressedAt);
    const QPoint offset = imagePoint(event->position()) - start;
    if (m_draggedEdges == allEdges) {
        moveWithinImage(m_cropAtPress, offset);
    } else if (m_draggedEdges) {
        const auto moved = [&](Qt::Edge edge, int distance) {
            return m_draggedEdges.testFlag(edge) ? distance : 0;
        };
        setCrop(QRect::span(
            m_cropAtPress.topLeft() + QPoint(moved(Qt::LeftEdge, offset.x()), moved(Qt::TopEdge, offset.y())),
            m_cropAtPress.bottomRight()
                + QPoint(moved(Qt::RightEdge, offset.x()), moved(Qt::BottomEdge, offset.y()))));
    } else if ((event->position() - m_pressedAt).manhattanLength() > reach) {
        setCrop(QRect::span(start, start + offset));
    }
}

void CropView::mouseReleaseEvent(QMouseEvent *)
{
    if (!m_stroke.isEmpty())
        emit strokeDrawn({std::exchange(m_stroke, {}), m_tool == Tool::Keep});
}

void CropView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Space && m_tool != Tool::Frame) {
        emit strokeDrawn({QPolygon({m_brush}), m_tool == Tool::Keep});
        return;
    }
    const QPoint direction = arrowDirection(key);
    if (direction.isNull() || image().isNull()) {
        ImageView::keyPressEvent(event);
        return;
    }
    const QPoint offset = direction * std::max(1, std::max(image().width(), image().height()) / 60);
    if (m_tool != Tool::Frame) {
        m_brush += image().rect().contains(m_brush + offset) ? offset : QPoint();
        update();
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        setCrop({m_crop.topLeft(), (m_crop.size() + QSize(offset.x(), offset.y())).expandedTo({1, 1})});
    } else {
        moveWithinImage(m_crop, offset);
    }
}

} // namespace gridwright
