#pragma once

#include "model/blocks/editing/game_adviser.h"

#include <QWidget>

namespace gridwright {

/// What a player has besides the board: Take Back, Hint, the best game and the quiz.
class PlayControls : public QWidget
{
    Q_OBJECT

public:
    PlayControls(GameSession &session, GameAdviser &adviser, QWidget *parent = nullptr);

    /// For a menu.
    QList<QAction *> playActions() const { return {m_hint, m_watchBest, m_quiz}; }
    QAction *quizAction() const { return m_quiz; }

private:
    void refresh();

    GameSession &m_session;
    GameAdviser &m_adviser;
    QAction *m_takeBack;
    QAction *m_hint;
    QAction *m_watchBest;
    QAction *m_quiz;
};

} // namespace gridwright
