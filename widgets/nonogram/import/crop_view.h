#pragma once

#include "widgets/controls/image_view.h"

namespace gridwright {

/// An image with a frame around the part to keep. Dragging moves the frame, moves its edges, or draws
/// a new one. The arrow keys move it, and with Shift they resize it.
class CropView : public ImageView
{
    Q_OBJECT

public:
    explicit CropView(QWidget *parent = nullptr);

    /// In the image's pixels; never empty once there is an image.
    QRect crop() const { return m_crop; }
    void setCrop(QRect crop);

    /// Veils what is transparent in `mask`, which covers the image. Null for nothing.
    void setSubject(const QImage &mask);

signals:
    /// On a pixel of the image, without a drag.
    void clicked(QPoint pixel);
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

    QImage m_veil;
    QRect m_crop;
    QRect m_cropAtPress;
    QPointF m_pressedAt;
    Qt::Edges m_draggedEdges;
};

} // namespace gridwright
