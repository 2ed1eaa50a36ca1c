#include "model/nonogram/play/replay.h"

namespace gridwright {

namespace {

constexpr double usualBeatMs = 900;
constexpr double frameMs = 30;

} // namespace

Replay::Replay(PlaySession &session, QObject *parent) : QObject(parent), m_session(session)
{
    setSpeed(1);
    connect(&m_timer, &QTimer::timeout, this, &Replay::tick);
    connect(&session, &PlaySession::moved, this, &Replay::close);
}

void Replay::open()
{
    if (std::exchange(m_open, true))
        return;
    m_beat = 0;
    m_session.marks().beginStroke();
    m_session.marks().preview(m_session.firstMarks());
    if (m_walkthrough)
        return setPlaying(true);
    m_runner.start(
        [clues = m_session.clues()](const JobRunner::Context &context) {
            return walkThrough(clues, context.stop.within(walkthroughPatience), context.progress);
        },
        [this](Walkthrough walkthrough) {
            m_walkthrough = std::move(walkthrough);
            setPlaying(true);
        });
    emit changed();
}

void Replay::close()
{
    if (!std::exchange(m_open, false))
        return;
    m_runner.cancel();
    m_timer.stop();
    m_session.marks().cancelStroke();
    emit changed();
}

void Replay::seek(int position)
{
    if (!m_open)
        return;
    m_timer.stop();
    showBeat(std::clamp(position, 0, stepCount()) * beatsPerStep);
}

void Replay::setPlaying(bool playing)
{
    if (!m_open)
        return;
    const bool starts = playing && stepCount() > 0;
    if (starts)
        m_timer.start();
    else
        m_timer.stop();
    showBeat(starts && m_beat == stepCount() * beatsPerStep ? 0 : m_beat);
}

void Replay::setSpeed(double speed)
{
    const double interval = std::max(usualBeatMs / speed, frameMs);
    m_beatsPerTick = std::max(1.0, std::round(interval * speed / usualBeatMs));
    m_timer.setInterval(qRound(interval));
}

void Replay::tick()
{
    const int last = stepCount() * beatsPerStep;
    const int beat = static_cast<int>(std::min<double>(m_beat + m_beatsPerTick, last));
    if (beat == last)
        m_timer.stop();
    showBeat(beat);
}

void Replay::showBeat(int beat)
{
    const int shown = std::exchange(m_beat, beat) / beatsPerStep;
    const int wanted = beat / beatsPerStep;
    Marks marks = m_session.marks().cells();
    for (int index = std::min(shown, wanted); index < std::max(shown, wanted); ++index) {
        for (const Finding &finding : m_walkthrough->steps[index].findings())
            marks[finding.cell] = wanted > shown ? markFor(finding.inks.first()) : noMark;
    }
    m_session.marks().preview(std::move(marks));
    emit changed();
}

} // namespace gridwright
