#pragma once

#include "model/nonogram/play/play_session.h"

#include <QLabel>

namespace gridwright {

/// Such as "3:07" or "1:03:07".
QString durationText(Stopwatch::Duration duration);

/// Shows a session's time. It ticks only while that runs.
class TimerLabel : public QLabel
{
    Q_OBJECT

public:
    explicit TimerLabel(const PlaySession &session, QWidget *parent = nullptr);

private:
    void refresh();

    const PlaySession &m_session;
    QTimer m_nextSecond;
};

} // namespace gridwright
