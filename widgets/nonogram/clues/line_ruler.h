#pragma once

#include "model/grid/cell.h"

#include <QWidget>

#include <optional>

namespace gridwright {

class GridView;

/// Numbers the rows or the columns of a GridView from 1. It is a child of the view's viewport, and belongs
/// on the side opposite the clues, so that nobody takes its numbers for one.
class LineRuler : public QWidget
{
    Q_OBJECT

public:
    LineRuler(Axis axis, const GridView &view);

    /// The width of the rows' ruler, or the height of the columns'.
    int thickness() const;
    /// Always numbers this line, as it does the active cell's.
    void setMarkedLine(std::optional<int> index);
    /// The numbers in sight, in order: all of them, or round ones where the lines are too thin for that.
    QList<int> numbers() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int lines() const;
    QFont numberFont() const;
    QRectF labelRect(int number) const;
    QList<int> litNumbers() const;

    Axis m_axis;
    const GridView &m_view;
    std::optional<int> m_markedLine;
};

} // namespace gridwright
