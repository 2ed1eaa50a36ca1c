#pragma once

#include "model/nonogram/play/coach.h"
#include "widgets/grid/grid_geometry.h"

namespace gridwright {

/// Draws the player's crosses, marks the givens and what hints filled, fades tentative marks, and flags wrong
/// marks if asked to.
class MarksLayer : public GridLayer
{
public:
    MarksLayer(const PlaySession &session, const Coach &coach)
        : m_session(session), m_marks(session.marks()), m_coach(coach)
    {}

    /// Crosses, givens and the veil over tentative marks: all that a finished picture does without.
    void setShowsAids(bool on) { m_showsAids = on; }
    void setShowsHinted(bool on) { m_showsHinted = on; }
    void setShowsMistakes(bool on) { m_showsMistakes = on; }

    void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const override;
    QString describe(Cell cell) const override;

private:
    void paintAids(QPainter &painter, const GridGeometry &geometry, QRect cells) const;

    const PlaySession &m_session;
    const MarksModel &m_marks;
    const Coach &m_coach;
    bool m_showsAids = true;
    bool m_showsHinted = true;
    bool m_showsMistakes = false;
};

} // namespace gridwright
