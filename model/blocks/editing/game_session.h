#pragma once

#include "model/base/job_runner.h"
#include "model/blocks/editing/playback.h"

#include <QUndoStack>

namespace gridwright {

/// The game on one board: the autoplay's, and the one in which a player has made moves of their own.
/// Large games are worked out in the background.
class GameSession : public QObject
{
    Q_OBJECT

public:
    explicit GameSession(QObject *parent = nullptr);
    ~GameSession() override;

    Playback &playback() { return m_playback; }
    const Playback &playback() const { return m_playback; }

    /// Forgets the player's moves, and shows the start.
    void start(const Blocks &blocks);
    /// False while the game is being worked out; the playback has the old game, or no steps, until then.
    bool isReady() const { return m_ready; }
    const Timeline &autoplay() const { return *m_autoplay; }

    /// Whether the board on show is at rest and waits for a group to be chosen.
    bool canChoose() const;
    /// Removes the group of this coloured block next, and leaves what follows to the autoplay.
    void choose(Cell member);
    /// Plays another's game from the start. It can be taken back like a move.
    void watch(const PlayerMoves &moves);
    /// Whether the game on show came from watch(), and the player has not taken it over.
    bool isWatching() const { return m_line.firstOwnStep == never; }
    /// Those before it were only watched.
    int firstOwnStep() const { return m_line.firstOwnStep; }
    /// Undoing takes a move back.
    QUndoStack &history() { return m_history; }
    /// Back to the autoplay's game, if the player has left it.
    void dropPlayerMoves();

signals:
    /// On another board.
    void started();
    void readyChanged();

private:
    using SharedTimeline = std::shared_ptr<const Timeline>;

    static constexpr int never = std::numeric_limits<int>::max();

    struct Line
    {
        PlayerMoves moves;
        int firstOwnStep = 0;
    };

    void workOut(const PlayerMoves &moves, const std::function<void(const SharedTimeline &)> &done);
    /// As an undo step. `begin` sets the playback going in the new game.
    void changeLine(const QString &text, const Line &line, Moment from, const std::function<void()> &begin);
    void setReady(bool ready);

    Playback m_playback;
    SharedTimeline m_autoplay;
    Line m_line;
    QUndoStack m_history;
    JobRunner m_runner;
    bool m_ready = true;
};

} // namespace gridwright
