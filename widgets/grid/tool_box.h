#pragma once

#include "widgets/grid/drawing_tools.h"
#include "widgets/grid/select_tool.h"

#include <QToolBar>

class QActionGroup;

namespace gridwright {

class GridView;

/// The drawing tools of a GridView, as an upright bar. Their keys work while the bar is visible.
/// It gives the view its tool from the start; see setActive().
class ToolBox : public QToolBar
{
    Q_OBJECT

public:
    explicit ToolBox(GridView &view, QWidget *parent = nullptr);

    /// Adds a tool after the standard ones. The box takes `action`.
    void addTool(QAction *action, std::unique_ptr<GridTool> tool);
    /// While inactive, the box is greyed out and the view has no tool.
    void setActive(bool active);

    const Brush &brush() const { return m_brush; }
    void setValue(CellValue value);

    SelectTool &selection() { return m_selection; }
    /// Selects the whole grid, and switches to the tool that moves it.
    void selectAll();
    /// Pastes at the active cell or the selection, and switches to the tool that moves it.
    void paste(const CellGrid &cells);
    /// The switch for SelectTool::setOpaque(), for the Edit menu.
    QAction *opaquePasteAction() const { return m_opaquePaste; }

signals:
    /// By setValue() or the picker.
    void valueChanged(gridwright::CellValue value);

private:
    void addStandardTools();
    void addOptions();
    void registerTool(QAction *action, GridTool *tool);
    void addButton(QAction *before, QAction *action);

    GridView &m_view;
    Brush m_brush;
    SelectTool m_selection;
    std::vector<std::unique_ptr<GridTool>> m_tools;
    GridTool *m_current = nullptr;
    QActionGroup *m_toolActions;
    QAction *m_selectAction = nullptr;
    QAction *m_opaquePaste = nullptr;
    QAction *m_optionsStart;
};

} // namespace gridwright
