#pragma once

#include "model/blocks/editing/playback.h"

#include <QWidget>

class QLabel;

namespace gridwright {

class GameBoard;

/// The score as it is shown: the points of a step count when they have landed.
qint64 displayedScore(const Playback &playback);

/// The points of a group, which fly from the board to the score while the group is removed.
class FlyingPoints : public QWidget
{
public:
    /// It floats over `page`, which holds the board and the score.
    FlyingPoints(const Playback &playback, const GameBoard &board, const QLabel &score, QWidget *page);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void fly();

    const Playback &m_playback;
    const GameBoard &m_board;
    const QLabel &m_score;
    QString m_text;
};

} // namespace gridwright
