#pragma once

#include "model/nonogram/puzzle/picture_model.h"
#include "widgets/grid/grid_geometry.h"

class QAction;

/// What the editor paints over the picture. Each repaints its view when its content changes.
namespace gridwright {

class GridView;
class PuzzleDocument;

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

/// A faint image in the empty cells, to trace over while `shown` is checked.
class TraceLayer : public GridLayer
{
public:
    TraceLayer(GridView &view, const PuzzleDocument &document, const QAction &shown);

    void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const override;

private:
    const PuzzleDocument &m_document;
    const QAction &m_shown;
};

} // namespace gridwright
