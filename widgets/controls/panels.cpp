#include "widgets/controls/panels.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/metrics.h"

#include <QBoxLayout>
#include <QPainter>

namespace gridwright {

SidePanel::SidePanel(Width width, QWidget *parent)
    : QWidget(parent), m_width(width), m_column(new QVBoxLayout(this))
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    m_column->setContentsMargins(spacing::aroundPanel);
}

QSize SidePanel::sizeHint() const
{
    // In digits, and not in average characters, which are twice as wide in a Korean font.
    const int digits = m_width == Width::Normal ? 40 : 48;
    const int usual = digits * std::max(8, fontMetrics().horizontalAdvance(u'0'));
    return {std::max(usual, minimumSizeHint().width()), QWidget::sizeHint().height()};
}

Card::Card(const QString &name, QWidget *parent)
    : QWidget(parent), m_icon(new IconLabel(20)), m_title(headingLabel({})), m_details(plainLabel()),
      m_column(new QVBoxLayout(this))
{
    m_title->setObjectName(name + "Title");
    m_details->setObjectName(name + "Details");
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_icon, 0, Qt::AlignTop);
    heading->addWidget(m_title, 1);
    m_column->setContentsMargins(spacing::wide, spacing::normal, spacing::wide, spacing::normal);
    m_column->addLayout(heading);
    m_column->addWidget(m_details);
    setMessage(Tone::Neutral, {}, {});
}

void Card::setMessage(Tone tone, const QIcon &icon, const QString &title, const QString &details)
{
    m_icon->setIcon(icon);
    m_icon->setVisible(!icon.isNull() && !title.isEmpty());
    for (const auto &[label, text] : {std::pair(m_title, title), std::pair(m_details, details)}) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    }
    if (std::exchange(m_tone, tone) != tone)
        update();
}

void Card::paintEvent(QPaintEvent *)
{
    const QColor base = palette().color(QPalette::Base);
    const QColor tone = toneColor(m_tone, palette());
    const bool isPlain = m_tone == Tone::Neutral;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isPlain ? palette().color(QPalette::Mid) : blended(base, tone, 0.5));
    painter.setBrush(isPlain ? base : blended(base, tone, 0.1));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), spacing::cardRadius,
                            spacing::cardRadius);
}

} // namespace gridwright
