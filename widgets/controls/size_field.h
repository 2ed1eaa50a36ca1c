#pragma once

#include <QWidget>

class QSpinBox;

namespace gridwright {

/// A picture's width and height, within the limits. The boxes are named "width" and "height".
class SizeField : public QWidget
{
    Q_OBJECT

public:
    explicit SizeField(QSize value, QWidget *parent = nullptr);

    QSize value() const;
    /// Emits nothing.
    void setValue(QSize value);
    /// From now on, editing one side changes the other to keep this shape; an empty size frees them.
    void keepProportions(QSize shape) { m_shape = shape; }

signals:
    void edited(QSize value);

private:
    QSpinBox *m_width;
    QSpinBox *m_height;
    QSize m_shape;
};

} // namespace gridwright
