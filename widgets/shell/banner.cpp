#include "widgets/shell/banner.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/speech.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace gridwright {

Banner::Banner(QWidget *parent)
    : QWidget(parent), m_icon(new IconLabel(20)), m_label(plainLabel()), m_choices(new QHBoxLayout)
{
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setMinimumWidth(1); // A long path must not widen the window.
    QAction *dismiss = makeAction(this, "dismissMessage", tr("Dismiss"), {}, "close");
    connect(dismiss, &QAction::triggered, this, &QWidget::hide);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(spacing::aroundBar);
    layout->setSpacing(spacing::normal);
    layout->addWidget(m_icon);
    layout->addWidget(m_label, 1);
    layout->addLayout(m_choices);
    m_dismiss = toolButton(dismiss);
    layout->addWidget(m_dismiss);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::showMessage(Tone tone, const QString &text, const QList<Choice> &choices)
{
    setMinimumHeight(0);
    m_tone = tone;
    m_offered = choices;
    m_icon->setIcon(toneIcon(tone));
    m_label->setText(text);
    while (const std::unique_ptr<QLayoutItem> item{m_choices->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const Choice &choice : choices) {
        auto *button = new QPushButton(choice.text);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, [this, then = choice.then] {
            hide();
            if (then)
                then();
        });
        m_choices->addWidget(button);
        // A new widget comes last in the window's tab order. This puts it just before the dismiss button.
        setTabOrder(m_dismiss, button);
        setTabOrder(button, m_dismiss);
    }
    setAccessibleName(text);
    show();
    update();
    announce(*this, text);
}

void Banner::addMessage(Tone tone, const QString &text, const QList<Choice> &choices)
{
    if (isHidden())
        showMessage(tone, text, choices);
    else
        showMessage(std::max(m_tone, tone), (this->text() + u'\n' + text).trimmed(), m_offered + choices);
}

void Banner::revise(const QString &line, const QString &replacement)
{
    QStringList lines = text().split(u'\n');
    if (line.isEmpty() || !lines.contains(line))
        return;
    const int kept = height();
    lines.replace(lines.indexOf(line), replacement);
    showMessage(lines.size() == 1 && m_offered.isEmpty() ? Tone::Info : m_tone, lines.join(u'\n'),
                QList(m_offered));
    setMinimumHeight(kept);
}

QString Banner::text() const
{
    return isHidden() ? QString() : m_label->text();
}

void Banner::paintEvent(QPaintEvent *)
{
    const QColor window = palette().color(QPalette::Window);
    const QColor tone = toneColor(m_tone, palette());
    QPainter painter(this);
    painter.fillRect(rect(), blended(window, tone, 0.14));
    painter.fillRect(0, height() - 1, width(), 1, blended(window, tone, 0.45));
}

} // namespace gridwright
