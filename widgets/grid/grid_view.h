#pragma once

#include "model/grid/cell_model.h"
#include "widgets/grid/grid_geometry.h"
#include "widgets/grid/grid_input.h"

#include <QAbstractItemView>
#include <QTimer>

namespace gridwright {

/// Shows a CellModel at any zoom, with a cursor, and hands strokes to a tool (see GridInput).
/// It fits the grid to the window until the user zooms, and again whenever the model is reset.
/// The model must outlive the view; layers and tools must live as long as it paints and takes input.
class GridView : public QAbstractItemView
{
    Q_OBJECT

public:
    static constexpr double zoomStep = 1.25;

    enum class Depth { BelowLines, AboveLines };

    explicit GridView(CellModel &model, QWidget *parent = nullptr);

    CellModel &cellModel() const { return m_model; }
    const GridGeometry &gridGeometry() const { return m_geometry; }
    GridInput &input() { return m_input; }
    const GridInput &input() const { return m_input; }

    /// Layers of one depth are painted in the order of adding.
    void addLayer(const GridLayer *layer, Depth depth = Depth::AboveLines);
    void updateCells(QRect cells);

    /// Does nothing during a stroke. `fixed` is the viewport point that stays put; by default, the middle.
    void zoomBy(double factor, std::optional<QPointF> fixed = std::nullopt);
    /// However small the cells get.
    void showWholeGrid();
    /// Whether the user has left the zoom to the view.
    bool fitsWindow() const { return !m_chosenCellSize; }
    /// The cell size at which fitting stops, so that a small grid does not fill the window.
    void setLargestFit(double cellSize) { m_largestFit = cellSize; }
    void scrollBy(QPoint offset);
    void ensureVisible(Cell cell);

    Cell cursorCell() const;
    /// Clamped to the grid.
    void setCursorCell(Cell cell);
    /// The cell that the user attends to: the hovered one, or the cursor after a key.
    std::optional<Cell> activeCell() const { return m_activeCell; }

    /// What a screen reader says about a cell.
    virtual QString describe(Cell cell) const;
    /// What the layers show in a cell.
    QStringList layerNotes(Cell cell) const;

    QRect visualRect(const QModelIndex &index) const override;
    void scrollTo(const QModelIndex &index, ScrollHint hint = EnsureVisible) override;
    QModelIndex indexAt(const QPoint &point) const override;
    void keyboardSearch(const QString &) override {}
    void selectAll() override {}
    void reset() override;
    QSize sizeHint() const override { return {480, 400}; }

signals:
    void activeCellChanged();
    /// The zoom, the scroll position or the size changed.
    void gridGeometryChanged();

protected:
    /// The default fills each cell with the model's colour.
    virtual void paintCells(QPainter &painter, QRect cells) const;
    virtual void paintLines(QPainter &painter, QRect cells) const;
    /// Room to keep free left of and above the grid, where scrolled cells count as hidden.
    virtual QSize headerSize(double /*cellSize*/) const { return {0, 0}; }
    /// The same, right of and below the grid.
    virtual QSize footerSize() const { return {0, 0}; }
    /// Called when the user zooms, fits or resizes. The grid moves then anyway, so these are the moments
    /// at which headerSize() may follow the content.
    virtual void measureHeader() {}
    /// What the window leaves for the header, if the whole grid is to be in sight at this size.
    QSize roomForHeader(double cellSize) const;
    /// The cell size below which the view scrolls rather than fits the grid.
    virtual double smallestFit() const { return 0; }
    /// Lays the grid out afresh, as after a change of headerSize(). Waits for the end of a stroke.
    void updateGeometries() override;

    void focusInEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void dataChanged(const QModelIndex &topLeft, const QModelIndex &bottomRight,
                     const QList<int> &roles) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

    // GridInput and the tools take the place of the item view's own navigation and selection.
    QModelIndex moveCursor(CursorAction, Qt::KeyboardModifiers) override { return currentIndex(); }
    int horizontalOffset() const override;
    int verticalOffset() const override;
    bool isIndexHidden(const QModelIndex &) const override { return false; }
    void setSelection(const QRect &, QItemSelectionModel::SelectionFlags) override {}
    QRegion visualRegionForSelection(const QItemSelection &) const override { return {}; }

private:
    double snapped(double cellSize) const;
    double fittingCellSize() const;
    QSizeF contentSize(double cellSize) const;
    void placeGrid();
    void updateActiveCell();
    void paintArea(QPainter &painter, const QRect &area) const;

    CellModel &m_model;
    GridGeometry m_geometry;
    std::optional<double> m_chosenCellSize; ///< Nothing while the grid fits the window.
    double m_largestFit = 88;
    std::optional<Cell> m_activeCell;
    QList<std::pair<const GridLayer *, Depth>> m_layers;
    GridInput m_input;
    /// Speaks once for all that a key did, and after Qt has named the view on a change of focus.
    QTimer m_speech;
};

} // namespace gridwright
