#pragma once

#include "widgets/grid/drawing_tools.h"
#include "widgets/grid/select_tool.h"

#include <QToolBar>

class QActionGroup;
class QBoxLayout;
class QLabel;

namespace gridwright {

class GridView;
class OptionBar;

/// The drawing tools of a GridView, as an upright strip, and a bar with the options of the current one.
/// Related tools share a button of the strip, and are told apart on the bar. Their keys work while the bar is
/// visible. It gives the view its tool from the start; see setActive().
class ToolBox : public QToolBar, public GridLayer
{
    Q_OBJECT

public:
    enum class Subject { Nonogram, BlockGame };

    /// A board gets no ellipse: nothing in its game is round.
    explicit ToolBox(GridView &view, Subject subject = Subject::Nonogram, QWidget *parent = nullptr);

    enum class Button { Own, SharedWithLast };

    /// Adds a tool after the standard ones. The box takes `action`. `options` belong to optionBar().
    void addTool(QAction *action, std::unique_ptr<GridTool> tool, const QWidgetList &options = {},
                 Button button = Button::Own);
    OptionBar &optionBar() const { return *m_bar; }
    /// Adds the strip, and the view under the bar. Call it once, after the last addTool().
    void addWithViewTo(QBoxLayout &row);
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

    /// Outlines what a wide brush would cover.
    void paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const override;

signals:
    /// By setValue() or the picker.
    void valueChanged(gridwright::CellValue value);

protected:
    /// Marks the corner of each shared button.
    void paintEvent(QPaintEvent *event) override;

private:
    /// The tools behind one button of the strip.
    struct Family
    {
        QAction *button = nullptr;
        QAction *lastUsed = nullptr;
        QWidgetList choices; ///< A button on the bar for each.
    };

    void addStandardTools(Subject subject);
    void addSelectTools();
    QWidgetList createSizeOption();
    QAction *createSwitch(const QString &name, const QString &text, Qt::Key key,
                          const std::function<void(bool)> &toggled);
    void registerTool(QAction *action, GridTool *tool, const QWidgetList &options, Button button);
    void addFamily();
    void chooseSelectTool();
    void followBrush();

    GridView &m_view;
    Brush m_brush;
    SelectTool m_selection;
    std::vector<std::unique_ptr<GridTool>> m_tools;
    GridTool *m_current = nullptr;
    QActionGroup *m_toolActions;
    QAction *m_selectAction = nullptr;
    QAction *m_opaquePaste = nullptr;
    QActionGroup *m_buttons;
    std::vector<Family> m_families;
    QLabel *m_toolName;
    OptionBar *m_bar;
    QWidget *m_sizeSlider = nullptr;
    CellRegion m_brushTip;
};

} // namespace gridwright
