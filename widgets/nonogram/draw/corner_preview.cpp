#include "widgets/nonogram/draw/corner_preview.h"

#include "model/grid/transforms.h"
#include "model/nonogram/puzzle/picture_model.h"

#include <QPainter>

namespace gridwright {

CornerPreview::CornerPreview(const PictureModel &picture, QWidget *parent)
    : QWidget(parent), m_picture(picture)
{
    setAccessibleName(tr("Preview"));
    connect(&picture, &PictureModel::cellsChanged, this, qOverload<>(&QWidget::update));
    connect(&picture, &PictureModel::paletteChanged, this, qOverload<>(&QWidget::update));
}

void CornerPreview::paintEvent(QPaintEvent *)
{
    constexpr int maxSide = 132;
    const Picture &cells = m_picture.cells();
    const QSize room = (size() - QSize(2, 2)).boundedTo({maxSide, maxSide});
    if (room.isEmpty())
        return;
    // Whole pixels per cell where there is room; otherwise a sample, which is quick at any size.
    const int scale = std::min(room.width() / cells.width(), room.height() / cells.height());
    const QSize shown =
        scale > 0 ? cells.size() * scale : cells.size().scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QImage image = pictureImage(scale > 0 ? cells : scaled(cells, shown), m_picture.palette());

    QRect target({}, shown);
    target.moveBottomRight(rect().bottomRight() - QPoint(1, 1));
    QPainter painter(this);
    painter.fillRect(target.adjusted(-1, -1, 1, 1), palette().color(QPalette::Mid));
    painter.drawImage(target, image);
}

} // namespace gridwright
