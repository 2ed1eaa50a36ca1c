#pragma once

#include "model/nonogram/imaging/subject.h"
#include "widgets/controls/image_view.h"

namespace gridwright {

/// An image with a frame around the part to keep. Dragging moves the frame, moves its edges, or draws
/// a new one. The arrow keys move it, and with Shift they resize it. With a brush, dragging draws a stroke
/// instead; the arrow keys then move the brush, and Space dabs.
class CropView : public ImageView
{
    Q_OBJECT

public:
    enum class Tool { Frame, Keep, Remove };

    explicit CropView(QWidget *parent = nullptr);

    void setTool(Tool tool);
    void showStrokes(const QList<SubjectStroke> &strokes);

    /// In the image's pixels; never empty once there is an image.
    QRect crop() const { return m_crop; }
    void setCrop(QRect crop);

    /// Veils what is transparent in `mask`, which covers the image. Null for nothing.
    void setSubject(const QImage &mask);

signals:
    void strokeDrawn(const gridwright::SubjectStroke &stroke);
    void cropChanged(QRect crop);

protected:
    void paintOver(QPainter &painter) const override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// The edges that a drag from here takes along: all four to move the frame, none to draw a new one.
    Qt::Edges edgesAt(QPointF position) const;
    QPoint imagePoint(QPointF position) const;
    void moveWithinImage(QRect crop, QPoint offset);

    Tool m_tool = Tool::Frame;
    QList<SubjectStroke> m_strokes;
    QPolygon m_stroke; ///< The one being drawn.
    QPoint m_brush;
    QImage m_veil;
    QRect m_crop;
    QRect m_cropAtPress;
    QPointF m_pressedAt;
    Qt::Edges m_draggedEdges;
};

} // namespace gridwright
