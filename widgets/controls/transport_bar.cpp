#include "widgets/controls/transport_bar.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/metrics.h"

#include <QBoxLayout>
#include <QProxyStyle>
#include <QSlider>
#include <QToolButton>

#include <array>
#include <cmath>
#include <limits>

namespace gridwright {

namespace {

constexpr std::array speeds{
    0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 30.0, 200.0, std::numeric_limits<double>::infinity()};
constexpr int usualLevel = 2;

/// A click on the groove goes straight there, as in any player.
class JumpingSliderStyle : public QProxyStyle
{
public:
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override
    {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

QSlider *makeSlider(const QString &objectName, const QString &accessibleName)
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(objectName);
    slider->setAccessibleName(accessibleName);
    slider->setToolTip(accessibleName);
    auto *style = new JumpingSliderStyle;
    style->setParent(slider);
    slider->setStyle(style);
    return slider;
}

} // namespace

TransportBar::TransportBar(QWidget *parent)
    : QWidget(parent), m_layout(new QHBoxLayout(this)), m_first(addButton("first", tr("Go to the Start"))),
      m_back(addButton("back", tr("Step Back"))), m_play(addButton("play", tr("Play"))),
      m_step(addButton("step", tr("Step Forward"))), m_last(addButton("last", tr("Go to the End"))),
      m_scrub(makeSlider("scrub", tr("Timeline"))), m_speed(makeSlider("speed", tr("Speed"))),
      m_speedLabel(new QLabel)
{
    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->addWidget(m_scrub, 1);
    m_layout->addSpacing(spacing::normal);
    m_layout->addWidget(new QLabel(tr("Speed")));
    m_layout->addWidget(m_speed);
    m_layout->addWidget(m_speedLabel);

    m_scrub->setRange(0, 0);
    m_speed->setRange(0, speeds.size() - 1);
    m_speed->setPageStep(1);
    m_speed->setValue(usualLevel);
    m_speed->setFixedWidth(96);
    m_speedLabel->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Instant") + u' '));

    connect(m_first, &QAction::triggered, this, [this] { emit seekRequested(0); });
    connect(m_back, &QAction::triggered, this, &TransportBar::backRequested);
    connect(m_play, &QAction::triggered, this, [this] { emit playRequested(!m_playing); });
    connect(m_step, &QAction::triggered, this, &TransportBar::stepRequested);
    connect(m_last, &QAction::triggered, this, [this] { emit seekRequested(m_scrub->maximum()); });
    connect(m_scrub, &QSlider::valueChanged, this, [this](int position) {
        updateActions();
        emit seekRequested(position);
    });
    connect(m_speed, &QSlider::valueChanged, this, [this] {
        showSpeed();
        emit speedChanged(speed());
    });
    showSpeed();
    updateActions();
}

void TransportBar::setLast(int last)
{
    const QSignalBlocker blocker(m_scrub);
    m_scrub->setMaximum(last);
    m_scrub->setPageStep(std::max(1, last / 10));
    updateActions();
}

void TransportBar::setPosition(int position)
{
    const QSignalBlocker blocker(m_scrub);
    m_scrub->setValue(position);
    updateActions();
}

void TransportBar::setPlaying(bool playing)
{
    if (playing == m_playing)
        return;
    m_playing = playing;
    m_play->setText(playing ? tr("Pause") : tr("Play"));
    m_play->setIcon(icon(playing ? "media-pause" : "media-play"));
}

double TransportBar::speed() const
{
    return speeds[speedLevel()];
}

int TransportBar::speedLevel() const
{
    return m_speed->value();
}

void TransportBar::setSpeedLevel(int level)
{
    m_speed->setValue(level);
}

QList<QAction *> TransportBar::transportActions() const
{
    return {m_first, m_back, m_play, m_step, m_last};
}

void TransportBar::labelMainButtons()
{
    m_step->setIconText(tr("Step", "verb"));
    for (QToolButton *button : findChildren<QToolButton *>()) {
        if (button->defaultAction() != m_play && button->defaultAction() != m_step)
            continue;
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(false);
        // Room for either word, so that the bar does not shift when playing starts.
        const int widest = std::max(fontMetrics().horizontalAdvance(tr("Play")),
                                    fontMetrics().horizontalAdvance(tr("Pause")));
        button->setMinimumWidth(button->sizeHint().width() - fontMetrics().horizontalAdvance(button->text())
                                + widest);
    }
}

void TransportBar::addControl(QWidget *control)
{
    constexpr int speedItems = 4;
    m_layout->insertWidget(m_layout->count() - speedItems, control);
    setTabOrder(m_scrub, control);
}

QAction *TransportBar::addButton(const QString &name, const QString &text)
{
    QAction *action = makeAction(this, name, text, {}, "media-" + name);
    QToolButton *button = toolButton(action);
    button->setIconSize({24, 24});
    button->setAutoRaise(name != "play");
    if (name == "play")
        markAsPrimary(button);
    m_layout->addWidget(button);
    return action;
}

void TransportBar::updateActions()
{
    const bool canGoBack = m_scrub->value() > 0;
    const bool canGoOn = m_scrub->value() < m_scrub->maximum();
    m_first->setEnabled(canGoBack);
    m_back->setEnabled(canGoBack);
    m_play->setEnabled(canGoBack || canGoOn);
    m_step->setEnabled(canGoOn);
    m_last->setEnabled(canGoOn);
}

void TransportBar::showSpeed()
{
    m_speedLabel->setText(std::isinf(speed()) ? tr("Instant") : locale().toString(speed()) + u'×');
}

} // namespace gridwright
