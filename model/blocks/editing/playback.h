#pragma once

#include "model/blocks/editing/search_replay.h"
#include "model/blocks/engine/timeline.h"

#include <QElapsedTimer>
#include <QTimer>

#include <memory>

namespace gridwright {

/// A place in a Timeline that moves with time. It never changes the game, so it can be interrupted anywhere.
class Playback : public QObject
{
    Q_OBJECT

public:
    explicit Playback(QObject *parent = nullptr);

    /// Stops, and goes to `moment` of another game.
    void setTimeline(std::shared_ptr<const Timeline> timeline, Moment moment = {});
    const Timeline &timeline() const { return *m_timeline; }
    std::shared_ptr<const Timeline> sharedTimeline() const { return m_timeline; }

    /// Where the game rests, or the end of the phase that is under way.
    Moment moment() const { return m_moment; }
    /// How much of the moment's phase has passed; 1 at rest.
    double progress() const { return m_progress; }
    /// The step that the moment belongs to; null at the start.
    std::shared_ptr<const GameStep> step() const { return m_step; }
    /// The board at the moment.
    const Blocks &blocks() const { return m_step ? m_step->after(m_moment.phase()) : m_start; }
    bool isMoving() const { return m_ticks.isActive(); }
    /// Whether it runs on to the end of the game.
    bool isPlaying() const { return m_playing; }
    /// Whether it moves too fast to follow, and shows only some of the boards between steps.
    bool isSkipping() const;

    /// The search that leads into the next step, while it is under way or paused. The moment waits for it.
    const SearchReplay *search() const { return m_search ? &*m_search : nullptr; }
    std::optional<SearchReplay::Frame> searchFrame() const;
    bool showsSearch() const { return m_showsSearch; }
    void setShowsSearch(bool shows);

    /// As a multiple of the usual; may be infinite.
    void setSpeed(double speed);
    /// Without animation, each phase still takes its time, but is shown finished.
    void setAnimated(bool animated) { m_animated = animated; }

    /// Stops and goes there at once. Like every target, the moment is clamped to the game.
    void seek(Moment moment);
    /// Plays as far as `target`.
    void runTo(Moment target);
    /// Ends what is under way at once, then plays to the next multiple of `frames`.
    void stepForward(int frames);
    void stepBack(int frames);
    /// From the start, if the game is over.
    void play();
    /// Lets the phase under way finish. A search stops where it is.
    void pause();
    /// Moves on by so much time. The timer calls this; so can tests and benchmarks.
    void advance(Seconds time);

signals:
    void timelineChanged();
    void momentChanged();
    void showsSearchChanged();
    /// Anything above changed: there is something new to draw.
    void changed();

private:
    /// Spends `time` on the search before the next step, and returns what is left; below zero if it goes on.
    Seconds advanceSearch(Seconds time);
    void show(Moment moment, double progress);

    std::shared_ptr<const Timeline> m_timeline;
    std::shared_ptr<const GameStep> m_step;
    Blocks m_start;
    Moment m_moment;
    double m_progress = 1;
    /// While moving: the last phase begun, how much of it has passed, and where to stop.
    Moment m_reached;
    double m_passed = 1;
    Moment m_target;
    std::optional<SearchReplay> m_search;
    Seconds m_searched{};
    bool m_showsSearch = false;
    double m_speed = 1;
    bool m_animated = true;
    bool m_playing = false;
    QTimer m_ticks;
    QElapsedTimer m_clock;
};

} // namespace gridwright
