#pragma once

#include "model/blocks/editing/commentary.h"
#include "model/blocks/editing/game_session.h"
#include "model/blocks/engine/best_game.h"

namespace gridwright {

/// Looks for the best game on a session's board in the background, and for a good move from where the player
/// is.
class GameAdviser : public QObject
{
    Q_OBJECT

public:
    explicit GameAdviser(GameSession &session, QObject *parent = nullptr);

    /// It searches only while it is active, and once for each board.
    void setActive(bool isActive);
    bool isSearching() const { return m_search.isRunning(); }
    /// Never below a game that the session has shown while the adviser was active.
    const BestGame &best() const { return m_best; }

    /// For a session that waits for a choice. Nothing comes of it if the game moves first.
    void findHint();
    bool isFindingHint() const { return m_hints.isRunning(); }

signals:
    void changed();
    void hintFound(const gridwright::MoveHint &hint);

private:
    void searchIfDue();
    void consider(const BestGame &game);

    GameSession &m_session;
    BestGame m_best;
    PlayerMoves m_hinted; ///< The game of the last hint.
    bool m_isActive = false;
    bool m_hasSearched = false;
    JobRunner m_search;
    JobRunner m_hints;
};

} // namespace gridwright
