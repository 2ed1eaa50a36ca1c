#pragma once

#include "model/blocks/editing/game_session.h"

#include <QWidget>

namespace gridwright {

/// The score over the whole game, with the autoplay's dashed beside a player's. Click or drag to go to a
/// step.
class ScoreChart : public QWidget
{
    Q_OBJECT

public:
    explicit ScoreChart(GameSession &session, QWidget *parent = nullptr);

    QSize sizeHint() const override { return {240, 84}; }
    QSize minimumSizeHint() const override { return {120, 44}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QRectF plotArea() const;
    int stepsAcross() const;
    QPointF pointOf(const Timeline &timeline, int steps) const;
    QPolygonF curveOf(const Timeline &timeline) const;

    GameSession &m_session;
};

} // namespace gridwright
