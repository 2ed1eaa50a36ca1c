#pragma once

#include "model/nonogram/hints/hint.h"
#include "model/nonogram/play/marks.h"
#include "widgets/grid/grid_geometry.h"

namespace gridwright {

/// The line that a hint is about, unless it is about a cell or nothing.
std::optional<Line> lineOf(const Hint &hint);
/// A cell to bring into view for a hint.
std::optional<Cell> focusOf(const Hint &hint);

/// Draws as much of a hint as has been told.
class HintLayer : public GridLayer
{
public:
    explicit HintLayer(const MarksModel &marks) : m_marks(marks) {}

    void setHint(std::optional<Hint> hint, HintStage stage);

    void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const override;

private:
    const MarksModel &m_marks;
    std::optional<Hint> m_hint;
    HintStage m_stage = HintStage::Where;
};

} // namespace gridwright
