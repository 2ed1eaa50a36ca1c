#include "model/blocks/editing/game_adviser.h"

namespace gridwright {

namespace {

constexpr Seconds searchTime(3);
constexpr Seconds hintTime(0.7);

/// A good game that begins with the first `steps` of `played`: the first known one that does, so that a
/// player who follows the hints gets what they promised, or else the best that is found.
Timeline bestContinuation(const Timeline &played, int steps, const std::array<PlayerMoves, 2> &known,
                          const Stop &stop)
{
    const Blocks start = played.boardAfter(0);
    PlayerMoves moves = played.firstMoves(steps);
    for (const PlayerMoves &line : known) {
        if (Timeline game(start, line, stop);
            !line.empty() && game.stepCount() > steps && game.firstMoves(steps) == moves)
            return game;
    }
    for (const auto &[step, anchor] : findBestGame(played.boardAfter(steps), hintTime, stop).moves)
        moves[steps + step] = anchor;
    return Timeline(start, moves, stop);
}

BestGame gameOf(const Timeline &timeline)
{
    return {timeline.firstMoves(timeline.stepCount()), timeline.finalScore()};
}

} // namespace

GameAdviser::GameAdviser(GameSession &session, QObject *parent) : QObject(parent), m_session(session)
{
    connect(&session, &GameSession::started, this, [this] {
        m_search.cancel();
        m_best = {};
        m_hinted.clear();
        m_hasSearched = false;
        searchIfDue();
    });
    connect(&session.playback(), &Playback::timelineChanged, this, [this] {
        if (m_isActive && m_session.playback().timeline().finalScore() > m_best.score)
            consider(gameOf(m_session.playback().timeline()));
    });
    connect(&session.playback(), &Playback::momentChanged, &m_hints, &JobRunner::cancel);
    for (const JobRunner *runner : {&m_search, &m_hints})
        connect(runner, &JobRunner::runningChanged, this, &GameAdviser::changed);
}

void GameAdviser::setActive(bool isActive)
{
    m_isActive = isActive;
    m_search.cancel();
    m_hints.cancel();
    searchIfDue();
}

void GameAdviser::searchIfDue()
{
    if (!m_isActive || m_hasSearched)
        return;
    consider(gameOf(m_session.autoplay()));
    m_search.start(
        [this, start = m_session.autoplay().boardAfter(0)](const JobRunner::Context &context) {
            return findBestGame(start, searchTime, context.stop, [&](const BestGame &game) {
                context.post([this, game] { consider(game); });
            });
        },
        [this](const BestGame &game) {
            m_hasSearched = true;
            consider(game);
        });
}

void GameAdviser::findHint()
{
    const int steps = m_session.playback().moment().finishedSteps();
    if (!m_session.canChoose() || steps == m_session.playback().timeline().stepCount())
        return;
    m_hints.start(
        [played = m_session.playback().sharedTimeline(), steps,
         known = std::array{m_best.moves, m_hinted}](const JobRunner::Context &context) {
            return bestContinuation(*played, steps, known, context.stop);
        },
        [this, steps](const Timeline &game) {
            m_hinted = game.firstMoves(game.stepCount());
            consider(gameOf(game));
            emit hintFound({game.moves()[steps].group.anchor, game.finalScore()});
        });
}

void GameAdviser::consider(const BestGame &game)
{
    if (game.score > m_best.score || game.isProven)
        m_best = game;
    emit changed();
}

} // namespace gridwright
