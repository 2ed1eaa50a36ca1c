#pragma once

#include "model/nonogram/puzzle/picture_model.h"
#include "model/nonogram/repair/fixes.h"
#include "model/nonogram/solver/verdict.h"
#include "widgets/grid/grid_geometry.h"

/// What the editor paints over the picture. Each repaints its view when its content changes.
namespace gridwright {

class GridView;
class PuzzleDocument;

/// A dot on the cells that line logic leaves open, and a cross on those that differ in another solution.
class ProblemLayer : public GridLayer
{
public:
    enum class Mark : CellValue { None, Open, Differs };

    explicit ProblemLayer(GridView &view);

    /// Null clears it.
    void setVerdict(const Verdict *verdict);
    void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const override;
    QString describe(Cell cell) const override;

    /// One marked cell and its meaning, also for a legend.
    static void paintMark(QPainter &painter, const QRectF &cell, Mark mark);
    static QString nameOf(Mark mark);
    static QColor tint(Mark mark);

private:
    GridView &m_view;
    CellGrid m_marks;
    QRect m_marked; ///< Holds every mark.
};

/// Dots on the cells whose change helps: the more it settles, the larger and greener.
class FixHeatLayer : public GridLayer
{
public:
    explicit FixHeatLayer(GridView &view);

    void setRanking(FixRanking ranking);
    void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const override;

private:
    GridView &m_view;
    FixRanking m_ranking;
};

/// Shows cells as they would be after a change, framed, without touching the picture.
class ChangeLayer : public GridLayer
{
public:
    struct Change
    {
        Cell cell;
        Ink ink = backgroundInk;
    };

    ChangeLayer(GridView &view, const PictureModel &picture);

    void setChanges(std::vector<Change> changes);
    /// The cells in which `other` differs from the picture.
    void setOtherPicture(const Picture &other);
    void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const override;

private:
    GridView &m_view;
    const PictureModel &m_picture;
    std::vector<Change> m_changes;
};

/// A padlock on each locked cell, and a diamond on each given one.
class LockLayer : public GridLayer
{
public:
    LockLayer(GridView &view, PuzzleDocument &document);

    void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const override;
    QString describe(Cell cell) const override;

private:
    const PuzzleDocument &m_document;
    const CellModel &m_locks;
    QRect m_locked; ///< Holds every lock.
    QObject m_connections;
};

/// A faint image in the empty cells, to trace over.
class TraceLayer : public GridLayer
{
public:
    TraceLayer(GridView &view, const PuzzleDocument &document);

    void setShown(bool shown);

    void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const override;

private:
    GridView &m_view;
    const PuzzleDocument &m_document;
    bool m_shown = true;
};

} // namespace gridwright
