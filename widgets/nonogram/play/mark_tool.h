#pragma once

#include "model/nonogram/play/play_session.h"
#include "widgets/grid/grid_geometry.h"
#include "widgets/grid/grid_tool.h"

namespace gridwright {

class GridView;

/// Marks cells along one row or column, and as a layer shows how many.
///
/// The left button puts down the chosen mark, and the right one a cross, or the ink if the cross is
/// chosen. Starting on that very mark clears it instead. A drag changes only unmarked cells and those
/// like the first, so that it can pass over other marks.
class MarkTool : public GridTool, public GridLayer
{
public:
    MarkTool(PlaySession &session, GridView &view) : m_session(session), m_view(view) {}

    /// With noMark, the left button clears.
    void choose(Mark mark);
    /// The length of the drag, and of the block that it is part of if that is longer. Empty for one cell.
    QString counter() const;

    void press(const ToolInput &input) override;
    void drag(const ToolInput &input) override;
    void release() override;
    void cancel() override;

    void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const override;

private:
    struct Drag
    {
        Cell start;
        Cell end;
        Mark mark = noMark;
        /// The mark that it may replace; any, if missing.
        std::optional<Mark> replaces;
    };

    void endDrag();

    PlaySession &m_session;
    GridView &m_view;
    Mark m_chosen = 1;
    Ink m_lastInk = 1;
    std::optional<Drag> m_drag;
};

} // namespace gridwright
