#include "widgets/controls/size_field.h"

#include "model/base/limits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace gridwright {

namespace {

QSpinBox *sideBox(const QString &objectName, const QString &name)
{
    auto *box = new QSpinBox;
    box->setObjectName(objectName);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setRange(1, limits::pictureSide);
    return box;
}

} // namespace

SizeField::SizeField(QSize value, QWidget *parent)
    : QWidget(parent), m_width(sideBox("width", tr("Width"))), m_height(sideBox("height", tr("Height")))
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_width, 1);
    layout->addWidget(new QLabel(QStringLiteral("×")));
    layout->addWidget(m_height, 1);
    setFocusProxy(m_width);
    setValue(value);

    connect(m_width, &QSpinBox::valueChanged, this, [this](int width) {
        if (!m_shape.isEmpty())
            setValue({width, qRound(1.0 * width * m_shape.height() / m_shape.width())});
        emit edited(this->value());
    });
    connect(m_height, &QSpinBox::valueChanged, this, [this](int height) {
        if (!m_shape.isEmpty())
            setValue({qRound(1.0 * height * m_shape.width() / m_shape.height()), height});
        emit edited(this->value());
    });
}

QSize SizeField::value() const
{
    return {m_width->value(), m_height->value()};
}

void SizeField::setValue(QSize value)
{
    for (const auto &[box, side] : {std::pair(m_width, value.width()), std::pair(m_height, value.height())}) {
        const QSignalBlocker blocker(box);
        if (box->value() != side) // Setting the same value would move the cursor of someone typing.
            box->setValue(side);
    }
}

} // namespace gridwright
