#pragma once

#include "widgets/controls/image_view.h"

namespace gridwright {

/// An image with four corners to put on a playing area. A drag takes the nearest one along. Space chooses
/// the next, and the arrow keys move it.
class CornerView : public ImageView
{
    Q_OBJECT

public:
    explicit CornerView(QWidget *parent = nullptr);

    /// In the image's pixels, clockwise from the top left.
    const QPolygonF &corners() const { return m_corners; }
    void setCorners(const QPolygonF &corners);

protected:
    void paintOver(QPainter &painter) const override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Keeps it in the image, and refuses a move that would fold the shape.
    void moveCorner(QPointF to);

    QPolygonF m_corners;
    int m_current = 0;
};

} // namespace gridwright
