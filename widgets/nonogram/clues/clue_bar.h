#pragma once

#include "model/nonogram/puzzle/clue_model.h"
#include "widgets/nonogram/clues/clue_tiles.h"

#include <QWidget>

namespace gridwright {

class ClueGridView;

/// The clues of one axis, lined up with a GridView's cells. It is a child of the view's viewport.
///
/// A clue that is too long is set smaller. If that is not enough, it ends in an arrow; the wheel scrolls
/// the bar and a tooltip has all of it.
/// When lines are too thin for numbers, each shows a stroke as long as its clue, and the active and
/// the marked one are written out.
class ClueBar : public QWidget
{
    Q_OBJECT

public:
    ClueBar(Axis axis, const ClueModel &model, ClueGridView &view);

    /// The whole clue of a line, after its name.
    QString describe(int index) const;

signals:
    void activated(gridwright::Line line);
    void runClicked(gridwright::Line line, int run);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    // The bar is painted as if for rows: x runs along a clue towards the grid, and y across the lines.
    QRectF oriented(const QRectF &rect) const;
    int depth() const;
    QRectF band(int index) const;
    QRectF readableBand(int index) const;
    ClueTiles &tilesFor(const Clue &clue);
    int lineAt(double across) const;
    std::optional<Line> lineUnder(QPointF point) const;
    bool hasRoomForNumbers() const;
    int maxScroll() const;

    void updateLine(int index);
    void followLitLines();
    void paintBand(QPainter &painter, int index, const QRectF &rect) const;
    void paintNumbers(QPainter &painter, int index, const QRectF &rect);
    void paintArrow(QPainter &painter, const QRectF &rect, int direction) const;
    QColor bandColor(int index) const;

    Axis m_axis;
    const ClueModel &m_model;
    const ClueGridView &m_view;
    ClueTiles m_tiles;
    ClueTiles m_compactTiles;
    QList<int> m_litLines;
    int m_scroll = 0;
};

} // namespace gridwright
