#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;

namespace gridwright {

class JobRunner;

/// A label, a bar and a Cancel button for a runner's jobs. Appears only when a job takes a while.
class ProgressRow : public QWidget
{
    Q_OBJECT

public:
    explicit ProgressRow(JobRunner &runner, QWidget *parent = nullptr);

    void setText(const QString &text);

signals:
    /// The user cancelled the job.
    void cancelled();

private:
    QLabel *m_label;
    QTimer m_showDelay;
};

} // namespace gridwright
