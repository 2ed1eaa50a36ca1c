#include "widgets/nonogram/play/timer_label.h"

namespace gridwright {

using namespace std::chrono_literals;

QString durationText(Stopwatch::Duration duration)
{
    const auto twoDigits = [](qint64 number) { return QString::number(number).rightJustified(2, u'0'); };
    const QString seconds = twoDigits(duration / 1s % 60);
    if (duration < 1h)
        return QString("%1:%2").arg(QString::number(duration / 1min), seconds);
    return QString("%1:%2:%3").arg(QString::number(duration / 1h), twoDigits(duration / 1min % 60), seconds);
}

TimerLabel::TimerLabel(const PlaySession &session, QWidget *parent) : QLabel(parent), m_session(session)
{
    setObjectName("timer");
    m_nextSecond.setSingleShot(true);
    m_nextSecond.setTimerType(Qt::PreciseTimer);
    connect(&m_nextSecond, &QTimer::timeout, this, &TimerLabel::refresh);
    connect(&session, &PlaySession::stopwatchChanged, this, &TimerLabel::refresh);
    refresh();
}

void TimerLabel::refresh()
{
    const Stopwatch &stopwatch = m_session.stopwatch();
    const Stopwatch::Duration elapsed = stopwatch.elapsed();
    const QString time = durationText(elapsed);
    setText(stopwatch.isRunning() || m_session.isWon() ? time : tr("%1 (paused)").arg(time));
    setAccessibleName(tr("Time: %1").arg(text()));
    if (stopwatch.isRunning())
        m_nextSecond.start(1s - elapsed % 1s);
    else
        m_nextSecond.stop();
}

} // namespace gridwright
