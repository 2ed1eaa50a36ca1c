#pragma once

#include "model/blocks/editing/game_adviser.h"

#include <QWidget>

class QLabel;

namespace gridwright {

/// The score, the points and number of the step, and how the game ends. For a player, the scores to beat.
class ScorePanel : public QWidget
{
    Q_OBJECT

public:
    ScorePanel(GameSession &session, const GameAdviser &adviser, QWidget *parent = nullptr);

    /// Whether the score is a player's, to be set against the autoplay's and the best.
    void setCompares(bool compares);
    /// What a sample says that the game scores.
    void setExpected(std::optional<qint64> score);
    const QLabel &scoreLabel() const { return *m_score; }

private:
    void refresh();
    void showScore();
    void announceRest();
    QString stepText() const;
    QString outlook() const;
    QString playersOutlook() const;
    bool isOver() const;

    GameSession &m_session;
    const GameAdviser &m_adviser;
    QLabel *m_title;
    QLabel *m_score;
    QLabel *m_points;
    QLabel *m_step;
    QLabel *m_autoplayTitle;
    QLabel *m_autoplay;
    QLabel *m_bestTitle;
    QLabel *m_best;
    QLabel *m_outlook;
    Moment m_announced;
    std::optional<qint64> m_expected;
    bool m_compares = false;
};

} // namespace gridwright
