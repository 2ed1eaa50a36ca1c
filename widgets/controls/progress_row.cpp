#include "widgets/controls/progress_row.h"

#include "model/base/job_runner.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace gridwright {

ProgressRow::ProgressRow(JobRunner &runner, QWidget *parent) : QWidget(parent), m_label(plainLabel())
{
    auto *bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedHeight(spacing::normal);
    bar->setAccessibleName(tr("Progress"));
    auto *cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelJob");
    cancel->setAutoDefault(false);
    m_label->setWordWrap(false);
    m_label->hide();

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_label);
    layout->addWidget(bar, 1);
    layout->addWidget(cancel);
    hide();

    m_showDelay.setSingleShot(true);
    m_showDelay.setInterval(250);
    connect(&m_showDelay, &QTimer::timeout, this, &QWidget::show);
    connect(&runner, &JobRunner::runningChanged, this, [this, bar](bool running) {
        // Without a maximum, the bar only shows that work goes on.
        bar->setRange(0, running ? 0 : 1);
        if (running) {
            m_showDelay.start();
        } else {
            m_showDelay.stop();
            hide();
        }
    });
    connect(&runner, &JobRunner::progressChanged, bar, [bar](double share) {
        bar->setRange(0, 100);
        bar->setValue(qRound(share * 100));
    });
    connect(cancel, &QPushButton::clicked, &runner, [this, &runner] {
        runner.cancel();
        emit cancelled();
    });
}

void ProgressRow::setText(const QString &text)
{
    m_label->setText(text);
    m_label->setVisible(!text.isEmpty());
}

} // namespace gridwright
