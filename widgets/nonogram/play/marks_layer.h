#pragma once

#include "model/nonogram/play/coach.h"
#include "widgets/grid/grid_geometry.h"

namespace gridwright {

/// Draws the player's crosses, and flags wrong marks if asked to.
class MarksLayer : public GridLayer
{
public:
    MarksLayer(const MarksModel &marks, const Coach &coach) : m_marks(marks), m_coach(coach) {}

    void setShowsCrosses(bool on) { m_showsCrosses = on; }
    void setShowsMistakes(bool on) { m_showsMistakes = on; }

    void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const override;

private:
    void paintCrosses(QPainter &painter, const GridGeometry &geometry, QRect cells) const;
    void paintMistakes(QPainter &painter, const GridGeometry &geometry, QRect cells) const;

    const MarksModel &m_marks;
    const Coach &m_coach;
    bool m_showsCrosses = true;
    bool m_showsMistakes = false;
};

} // namespace gridwright
