#include "model/blocks/editing/playback.h"

#include <cmath>

namespace gridwright {

using namespace std::chrono_literals;

namespace {

/// Any faster, the phases would only flicker, so just the boards between steps are shown.
constexpr double fastestAnimatedSpeed = 8;

/// A game at rest shows its next group already, so this much of choosing it is left out.
constexpr Seconds headStart = 500ms;

Seconds durationOf(Phase phase)
{
    constexpr std::array<Seconds, phases.size()> durations{700ms, 500ms, 400ms, 600ms, 400ms};
    return durations[static_cast<std::size_t>(phase)];
}

} // namespace

Playback::Playback(QObject *parent)
    : QObject(parent), m_timeline(std::make_shared<Timeline>(Timeline::unplayed({})))
{
    m_ticks.setTimerType(Qt::PreciseTimer);
    m_ticks.setInterval(16ms);
    connect(&m_ticks, &QTimer::timeout, this,
            [this] { advance(std::chrono::milliseconds(m_clock.restart())); });
}

void Playback::setTimeline(std::shared_ptr<const Timeline> timeline, Moment moment)
{
    m_ticks.stop();
    m_playing = false;
    m_search.reset();
    m_timeline = std::move(timeline);
    m_start = m_timeline->boardAfter(0);
    m_moment = m_reached = m_target = std::min(moment, m_timeline->end());
    m_progress = m_passed = 1;
    m_step = m_moment.frame == 0 ? nullptr
                                 : std::make_shared<GameStep>(m_timeline->step(m_moment.startedSteps() - 1));
    emit timelineChanged();
    emit momentChanged();
    emit changed();
}

bool Playback::isSkipping() const
{
    return isMoving() && m_speed > fastestAnimatedSpeed;
}

std::optional<SearchReplay::Frame> Playback::searchFrame() const
{
    return m_search ? std::optional(m_search->at(m_searched)) : std::nullopt;
}

void Playback::setShowsSearch(bool shows)
{
    m_showsSearch = shows;
    if (m_search)
        seek(m_moment);
    emit showsSearchChanged();
}

void Playback::setSpeed(double speed)
{
    m_speed = speed;
    if (isMoving() && std::isinf(speed))
        seek(m_target);
}

void Playback::seek(Moment moment)
{
    m_ticks.stop();
    m_playing = false;
    m_search.reset();
    m_reached = m_target = std::clamp(moment, Moment{}, m_timeline->end());
    m_passed = 1;
    show(m_target, 1);
}

void Playback::runTo(Moment target)
{
    m_target = std::min(target, m_timeline->end());
    if (m_target <= m_reached || std::isinf(m_speed)) {
        seek(m_target);
        return;
    }
    const bool knowsGroup =
        !isMoving() && m_moment.isBetweenSteps() && !m_showsSearch && m_target.frame > m_moment.frame + 1;
    m_clock.start();
    m_ticks.start();
    advance(knowsGroup ? headStart / m_speed : 0s);
}

void Playback::stepForward(int frames)
{
    const auto next = [frames](Moment moment) { return Moment{(moment.frame / frames + 1) * frames}; };
    if (isMoving() && m_search) {
        m_searched = m_search->duration();
        m_playing = false;
    } else if (isMoving()) {
        seek(m_playing ? next({m_moment.frame - 1}) : m_target);
    }
    runTo(next(m_moment));
}

void Playback::stepBack(int frames)
{
    seek(m_search ? m_moment : Moment{(m_moment.frame - 1) / frames * frames});
}

void Playback::play()
{
    if (m_moment == m_timeline->end() && !isMoving())
        seek({});
    m_playing = true;
    runTo(m_timeline->end());
}

void Playback::pause()
{
    if (m_search) {
        m_ticks.stop();
    } else if (m_progress == 1) {
        seek(m_moment);
        return;
    }
    m_playing = false;
    m_target = m_moment;
    emit changed();
}

void Playback::advance(Seconds time)
{
    if (!isMoving())
        return;
    Seconds left = time * m_speed - (1 - m_passed) * durationOf(m_reached.phase());
    while (left >= Seconds::zero()) {
        if (m_reached == m_target) {
            seek(m_target);
            return;
        }
        if (left = advanceSearch(left); left < Seconds::zero()) {
            m_passed = 1;
            show(m_reached, 1);
            return;
        }
        ++m_reached.frame;
        left -= durationOf(m_reached.phase());
    }
    m_passed = 1 + left / durationOf(m_reached.phase());

    if (isSkipping())
        show(std::max(m_moment, Moment::afterSteps(m_reached.finishedSteps())), 1);
    else
        show(m_reached, m_animated ? m_passed : 1);
}

Seconds Playback::advanceSearch(Seconds time)
{
    if (m_showsSearch && m_reached.isBetweenSteps() && !isSkipping()) {
        if (!m_search) {
            m_search.emplace(m_timeline->boardAfter(m_reached.finishedSteps()));
            m_searched = {};
        }
        m_searched += time;
        time = m_searched - m_search->duration();
    }
    if (time >= Seconds::zero())
        m_search.reset();
    return time;
}

void Playback::show(Moment moment, double progress)
{
    const int started = moment.startedSteps();
    if (started == 0)
        m_step.reset();
    else if (started != m_moment.startedSteps())
        m_step = std::make_shared<GameStep>(m_timeline->step(started - 1));
    m_progress = progress;
    if (std::exchange(m_moment, moment) != moment)
        emit momentChanged();
    emit changed();
}

} // namespace gridwright
