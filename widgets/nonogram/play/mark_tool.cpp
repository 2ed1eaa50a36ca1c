#include "widgets/nonogram/play/mark_tool.h"

#include "model/base/tr.h"
#include "model/grid/shapes.h"
#include "widgets/grid/grid_view.h"
#include "widgets/nonogram/play/mark_painter.h"

namespace gridwright {

void MarkTool::choose(Mark mark)
{
    m_chosen = mark;
    if (inkOf(mark) != backgroundInk)
        m_lastInk = mark;
}

void MarkTool::press(const ToolInput &input)
{
    MarksModel &model = m_session.marks();
    model.beginStroke();
    const Mark present = model.cells()[input.cell];
    const Mark otherMark = m_chosen == crossMark ? m_lastInk : crossMark;
    const Mark mark = input.button == Qt::LeftButton ? m_chosen : otherMark;
    m_drag = Drag{input.cell, input.cell, mark == present ? noMark : mark,
                  mark == noMark ? std::nullopt : std::optional(present)};
    drag(input);
}

void MarkTool::drag(const ToolInput &input)
{
    MarksModel &model = m_session.marks();
    if (!m_drag || !model.hasStroke())
        return;
    Marks marks = model.committedCells();
    const Cell start = m_drag->start;
    const bool alongRow = std::abs(input.cell.column - start.column) >= std::abs(input.cell.row - start.row);
    m_drag->end = alongRow ? Cell{start.row, std::clamp(input.cell.column, 0, marks.width() - 1)}
                           : Cell{std::clamp(input.cell.row, 0, marks.height() - 1), start.column};
    forEachCell(areaBetween(start, m_drag->end), [&](Cell cell) {
        if (marks[cell] == noMark || marks[cell] == m_drag->replaces.value_or(marks[cell]))
            marks[cell] = m_drag->mark;
    });
    model.preview(withGivens(std::move(marks), m_session.clues()));
    m_view.viewport()->update(); // The counter has moved.
}

void MarkTool::release()
{
    if (!m_drag)
        return;
    const Mark mark = m_drag->mark;
    endDrag();
    m_session.commitMove(mark == noMark      ? Tr::tr("Clear")
                         : mark == crossMark ? Tr::tr("Cross Out")
                                             : Tr::tr("Fill"));
}

void MarkTool::cancel()
{
    endDrag();
    m_session.marks().cancelStroke();
}

void MarkTool::endDrag()
{
    m_drag.reset();
    m_view.viewport()->update();
}

QString MarkTool::counter() const
{
    if (!m_drag || m_drag->start == m_drag->end || !m_session.marks().hasStroke())
        return {};
    const Line line =
        lineThrough(m_drag->start, m_drag->start.row == m_drag->end.row ? Axis::Row : Axis::Column);
    const int start = positionIn(line, m_drag->start);
    const int length = std::abs(positionIn(line, m_drag->end) - start) + 1;
    if (inkOf(m_drag->mark) == backgroundInk)
        return QString::number(length);

    const std::vector<Mark> marks = m_session.marks().cells().line(line);
    const auto differs = [this](Mark mark) { return mark != m_drag->mark; };
    const auto block = std::find_if(marks.begin() + start, marks.end(), differs)
                       - std::find_if(marks.rend() - start, marks.rend(), differs).base();
    return block > length ? QString("%1 (%2)").arg(length).arg(block) : QString::number(length);
}

void MarkTool::paint(QPainter &painter, const GridGeometry &geometry, QRect) const
{
    const QString text = counter();
    if (text.isEmpty())
        return;
    // Beside the line, where neither the pointer nor the stroke covers it.
    const QRectF end = geometry.rectOf(m_drag->end);
    QRectF tag(0, 0, 16 + 10.0 * static_cast<double>(text.size()), 22);
    tag.moveCenter(end.center());
    constexpr int gap = 3;
    const QRectF grid = geometry.rectOf(geometry.area());
    if (m_drag->start.row == m_drag->end.row) {
        tag.moveBottom(end.top() - gap);
        if (tag.top() < grid.top())
            tag.moveTop(end.bottom() + gap);
        tag.moveLeft(std::max(tag.left(), grid.left()));
    } else {
        tag.moveRight(end.left() - gap);
        if (tag.left() < grid.left())
            tag.moveLeft(end.right() + gap);
    }
    paintTag(painter, tag, text, placeColor);
}

} // namespace gridwright
