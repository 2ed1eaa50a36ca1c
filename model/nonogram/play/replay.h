#pragma once

#include "model/base/job_runner.h"
#include "model/nonogram/hints/hint.h"
#include "model/nonogram/hints/walkthrough.h"
#include "model/nonogram/play/play_session.h"

namespace gridwright {

/// Shows a walkthrough on a session's grid, from an empty one.
///
/// What it shows is a stroke that is never committed, so the player's marks, history and saved progress
/// stay as they are, and the replay cannot win.
class Replay : public QObject
{
    Q_OBJECT

public:
    explicit Replay(PlaySession &session, QObject *parent = nullptr);

    /// Plays as soon as the steps have been found.
    void open();
    /// Brings the player's marks back. Any move closes the replay too.
    void close();
    bool isOpen() const { return m_open; }
    JobRunner &runner() { return m_runner; }

    /// Null until the steps have been found.
    const Walkthrough *walkthrough() const { return m_walkthrough ? &*m_walkthrough : nullptr; }
    int stepCount() const { return m_walkthrough ? static_cast<int>(m_walkthrough->steps.size()) : 0; }
    /// The number, from 1, of the step being shown; 0 before the first.
    int position() const { return (m_beat + 1) / beatsPerStep; }
    /// Null before the first step, and while the replay is closed.
    const Step *step() const
    {
        return m_open && position() > 0 ? &m_walkthrough->steps[position() - 1] : nullptr;
    }
    /// A step first shows its reason, and then marks its cells.
    HintStage stage() const { return m_beat % beatsPerStep == 0 ? HintStage::Cells : HintStage::Why; }

    /// Pauses, with `position` steps marked.
    void seek(int position);
    void stepForward() { seek(m_beat / beatsPerStep + 1); }
    void stepBack() { seek(position() - 1); }
    void setPlaying(bool playing);
    bool isPlaying() const { return m_timer.isActive(); }
    /// How many times faster than usual; may be infinite.
    void setSpeed(double speed);

signals:
    void changed();

private:
    static constexpr int beatsPerStep = 2;

    void showBeat(int beat);
    void tick();

    PlaySession &m_session;
    JobRunner m_runner;
    std::optional<Walkthrough> m_walkthrough;
    QTimer m_timer;
    double m_beatsPerTick = 1;
    int m_beat = 0;
    bool m_open = false;
};

} // namespace gridwright
