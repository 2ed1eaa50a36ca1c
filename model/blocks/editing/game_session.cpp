#include "model/blocks/editing/game_session.h"

#include "model/grid/value_command.h"

namespace gridwright {

namespace {

/// Such a game takes under a millisecond: less than the flicker of waiting for it.
constexpr int largestImmediateSide = 32;

} // namespace

GameSession::GameSession(QObject *parent) : QObject(parent), m_autoplay(m_playback.sharedTimeline()) {}

GameSession::~GameSession()
{
    // The stack clears itself as it dies, when its listeners may be gone in part.
    m_history.disconnect();
}

void GameSession::start(const Blocks &blocks)
{
    m_line = {};
    m_history.clear();
    m_autoplay = std::make_shared<Timeline>(Timeline::unplayed(blocks));
    setReady(false);
    m_playback.setTimeline(m_autoplay);
    emit started();
    workOut({}, [this](const SharedTimeline &timeline) {
        m_autoplay = timeline;
        m_playback.setTimeline(timeline);
    });
}

bool GameSession::canChoose() const
{
    const Moment moment = m_playback.moment();
    return m_ready && !m_playback.isMoving() && (moment.isBetweenSteps() || moment.phase() == Phase::Choose);
}

void GameSession::choose(Cell member)
{
    if (!canChoose() || groupCells(m_playback.blocks(), member).empty())
        return;
    const int step = m_playback.moment().finishedSteps();
    PlayerMoves moves(m_line.moves.begin(), m_line.moves.lower_bound(step));
    moves[step] = member;
    // The player knows which group they chose, so their step begins with the removal.
    changeLine(tr("Remove a Group"), {moves, std::min(m_line.firstOwnStep, step)},
               Moment::after(step, Phase::Choose),
               [this, step] { m_playback.runTo(Moment::afterSteps(step + 1)); });
}

void GameSession::watch(const PlayerMoves &moves)
{
    if (m_ready)
        changeLine(tr("Watch the Best Game"), {moves, never}, {}, [this] { m_playback.play(); });
}

void GameSession::dropPlayerMoves()
{
    if (m_history.count() == 0)
        return;
    m_runner.cancel();
    m_line = {};
    m_history.clear();
    m_playback.setTimeline(m_autoplay);
    setReady(true);
}

void GameSession::workOut(const PlayerMoves &moves, const std::function<void(const SharedTimeline &)> &done)
{
    const Blocks blocks = m_autoplay->boardAfter(0);
    const auto work = [blocks, moves](const JobRunner::Context &context) -> SharedTimeline {
        return std::make_shared<Timeline>(blocks, moves, context.stop);
    };
    const auto finish = [this, done](const SharedTimeline &timeline) {
        done(timeline);
        setReady(true);
    };
    if (blocks.width() <= largestImmediateSide) {
        m_runner.cancel();
        finish(work({}));
    } else {
        setReady(false);
        m_runner.start(work, finish);
    }
}

void GameSession::changeLine(const QString &text, const Line &line, Moment from,
                             const std::function<void()> &begin)
{
    const Moment left = Moment::afterSteps(m_playback.moment().finishedSteps());
    const auto show = [this, before = m_line, line, left, from, begin](bool isMade) {
        m_line = isMade ? line : before;
        workOut(m_line.moves, [this, isMade, left, from, begin](const SharedTimeline &timeline) {
            m_playback.setTimeline(timeline, isMade ? from : left);
            if (isMade)
                begin();
        });
    };
    m_history.push(new ValueCommand<bool>(text, false, true, show));
}

void GameSession::setReady(bool ready)
{
    if (std::exchange(m_ready, ready) != ready)
        emit readyChanged();
}

} // namespace gridwright
