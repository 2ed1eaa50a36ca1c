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
    /// What a sample says that the game scores.
    void setExpected(std::optional<qint64> score);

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
    std::optional<qint64> m_expected;
    bool m_compares = false;
};

} // namespace gridwright
