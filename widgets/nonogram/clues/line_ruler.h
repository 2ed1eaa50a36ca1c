#pragma once

#include "model/grid/cell.h"

#include <QWidget>

namespace gridwright {

class ClueGridView;

/// Numbers the rows or the columns of a grid from 1. It is a child of the view's viewport, and belongs
/// on the side opposite the clues, so that nobody takes its numbers for one.
class LineRuler : public QWidget
{
    Q_OBJECT

public:
    LineRuler(Axis axis, const ClueGridView &view);

    /// The width of the rows' ruler, or the height of the columns'.
    int thickness() const;
    /// The numbers in sight, in order: all of them, or round ones where the lines are too thin for that.
    /// Lit lines always have theirs.
    QList<int> numbers() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int lines() const;
    QFont numberFont() const;
    QRectF labelRect(int number) const;

    Axis m_axis;
    const ClueGridView &m_view;
};

} // namespace gridwright
