#pragma once

#include "model/grid/text_cells.h"
#include "widgets/grid/grid_geometry.h"
#include "widgets/grid/grid_tool.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace gridwright {

class GridView;
class PuzzleDocument;
class ToolBox;

/// Shows the text of its options under the pointer, and paints it at a click. A text is never cut off: it
/// wraps, keeps inside the grid, and enlarges a grid that is too small.
class TextTool : public QObject, public GridTool, public GridLayer
{
    Q_OBJECT

public:
    static void addTo(ToolBox &tools, PuzzleDocument &document, GridView &view);

    void press(const ToolInput &input) override;
    void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const override;

private:
    TextTool(ToolBox &tools, PuzzleDocument &document, GridView &view);

    QWidgetList createOptions();
    void start();
    void refresh();
    void showAt(std::optional<Cell> centre);
    void place(Cell centre);
    /// The grid with any margins that the text needs, and the text's place on that.
    QRect neededArea() const;
    QRect areaAround(Cell centre) const;

    ToolBox &m_tools;
    PuzzleDocument &m_document;
    GridView &m_view;
    QAction *m_choose;
    QAction *m_place;
    QLineEdit *m_text;
    QComboBox *m_font;
    QSpinBox *m_height;
    QLabel *m_note;
    Mask m_cells;    ///< Empty while there is nothing to place.
    QRect m_preview; ///< Null while none is shown.
};

} // namespace gridwright
