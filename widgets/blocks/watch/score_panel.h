#pragma once

#include "model/blocks/editing/game_session.h"

#include <QWidget>

class QLabel;

namespace gridwright {

class IconLabel;

/// The score, the points and number of the step, and how the game ends.
class ScorePanel : public QWidget
{
    Q_OBJECT

public:
    explicit ScorePanel(GameSession &session, QWidget *parent = nullptr);

    /// Whether the score is a player's, to be set against the autoplay's.
    void setCompares(bool compares);

private:
    void refresh();
    void announceRest();
    QString outlook(bool isOver) const;

    GameSession &m_session;
    QLabel *m_title;
    QLabel *m_score;
    QLabel *m_points;
    QLabel *m_step;
    IconLabel *m_overIcon;
    QLabel *m_outlook;
    Moment m_announced;
    bool m_compares = false;
};

} // namespace gridwright
