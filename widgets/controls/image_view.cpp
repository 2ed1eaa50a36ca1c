#include "widgets/controls/image_view.h"

#include "widgets/controls/icons.h"

#include <QPainter>

namespace gridwright {

ImageView::ImageView(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ImageView::setImage(const QImage &image)
{
    m_image = image;
    m_reduced = {};
    update();
}

QSize ImageView::roomInPixels() const
{
    return room().size() * devicePixelRatioF();
}

QRect ImageView::room() const
{
    constexpr int padding = 10;
    return rect().adjusted(padding, padding, -padding, -padding);
}

QRect ImageView::imageRect() const
{
    QRect area({}, m_image.size().scaled(room().size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    area.moveCenter(room().center());
    return area;
}

QTransform ImageView::toWidget() const
{
    const QRectF area = imageRect();
    return QTransform::fromTranslate(area.left(), area.top())
        .scale(area.width() / m_image.width(), area.height() / m_image.height());
}

void ImageView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QColor window = palette().color(QPalette::Window);
    const QColor text = palette().color(QPalette::WindowText);
    painter.fillRect(rect(), blended(window, text, 0.12));
    if (hasFocus()) {
        painter.setPen(QPen(palette().highlight(), 4));
        painter.drawRect(rect());
    }
    if (m_image.isNull())
        return;

    const QRect area = imageRect();
    painter.fillRect(area.adjusted(-1, -1, 1, 1), blended(window, text, 0.45));
    if (m_image.hasAlphaChannel()) {
        painter.fillRect(area, QColor(225, 225, 225));
        painter.fillRect(area, QBrush(Qt::gray, Qt::DiagCrossPattern));
    }
    const QSize pixels = area.size() * devicePixelRatioF();
    const bool reduces = pixels.width() < m_image.width();
    if (reduces && m_reduced.size() != pixels)
        m_reduced = m_image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(area, reduces ? m_reduced : m_image);
    paintOver(painter);
}

void ImageView::resizeEvent(QResizeEvent *)
{
    emit resized();
}

} // namespace gridwright
