#pragma once

#include <QWidget>

namespace gridwright {

/// Shows an image as large as fits. Enlarged pixels stay sharp.
class ImageView : public QWidget
{
    Q_OBJECT

public:
    explicit ImageView(QWidget *parent = nullptr);

    const QImage &image() const { return m_image; }
    void setImage(const QImage &image);

    /// The most device pixels that an image can cover.
    QSize roomInPixels() const;
    QSize sizeHint() const override { return {380, 340}; }
    QSize minimumSizeHint() const override { return {160, 140}; }

signals:
    void resized();

protected:
    /// From the image's pixels to the widget.
    QTransform toWidget() const;
    /// Called only when there is an image.
    virtual void paintOver(QPainter &) const {}

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QRect room() const;
    QRect imageRect() const;

    QImage m_image;
    QImage m_reduced; ///< For the last size painted, since QPainter reduces coarsely.
};

} // namespace gridwright
