#include "widgets/grid/tool_box.h"

#include "widgets/controls/controls.h"
#include "widgets/grid/grid_view.h"

#include <QActionGroup>

namespace gridwright {

ToolBox::ToolBox(GridView &view, QWidget *parent)
    : QToolBar(parent), m_view(view), m_selection(view.cellModel()), m_toolActions(new QActionGroup(this)),
      m_optionsStart(addSeparator())
{
    setOrientation(Qt::Vertical);
    setIconSize({22, 22});
    setAccessibleName(tr("Drawing tools"));
    addStandardTools();
    addOptions();
    m_toolActions->actions().constFirst()->setChecked(true);

    view.addLayer(&m_selection);
    connect(&m_selection, &SelectTool::areaChanged, &view, [&view](QRect before, QRect after) {
        view.updateCells(before);
        view.updateCells(after);
    });
    connect(&view.input(), &GridInput::escaped, this, [this] { m_selection.select({}); });
}

void ToolBox::addStandardTools()
{
    using Shape = ShapeTool::Shape;
    CellModel &model = m_view.cellModel();
    const auto add = [this](const char *name, const QString &text, Qt::Key key,
                            std::unique_ptr<GridTool> tool) {
        addTool(makeAction(this, QString("tool-") + name, text, key, name), std::move(tool));
    };
    add("pencil", tr("Pencil"), Qt::Key_P, std::make_unique<PencilTool>(model, m_brush, tr("Pencil")));
    add("eraser", tr("Eraser"), Qt::Key_E, std::make_unique<EraserTool>(model, m_brush, tr("Eraser")));
    add("line", tr("Line"), Qt::Key_L, std::make_unique<ShapeTool>(Shape::Line, model, m_brush, tr("Line")));
    add("rectangle", tr("Rectangle"), Qt::Key_R,
        std::make_unique<ShapeTool>(Shape::Rectangle, model, m_brush, tr("Rectangle")));
    add("ellipse", tr("Ellipse"), Qt::Key_O,
        std::make_unique<ShapeTool>(Shape::Ellipse, model, m_brush, tr("Ellipse")));
    add("fill", tr("Flood fill"), Qt::Key_F, std::make_unique<FillTool>(model, m_brush, tr("Flood fill")));
    add("picker", tr("Pick from the grid"), Qt::Key_I,
        std::make_unique<PickerTool>(model, [this](CellValue value) { setValue(value); }));
    m_selectAction = makeAction(this, "tool-select", tr("Select and move"), Qt::Key_S, "select");
    registerTool(m_selectAction, &m_selection);
}

void ToolBox::addOptions()
{
    const auto add = [this](const char *name, const QString &text, Qt::Key key, const auto &toggled) {
        QAction *action = makeAction(this, QString("option-") + name, text, key, name);
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, toggled);
        addButton(nullptr, action);
    };
    add("filled", tr("Filled shapes"), Qt::Key_G,
        [this](bool on) { m_brush.style = on ? ShapeStyle::Filled : ShapeStyle::Outline; });
    add("mirror-horizontal", tr("Mirror left and right"), Qt::Key_M,
        [this](bool on) { m_brush.mirror.setFlag(Qt::Horizontal, on); });
    add("mirror-vertical", tr("Mirror top and bottom"), Qt::Key_N,
        [this](bool on) { m_brush.mirror.setFlag(Qt::Vertical, on); });

    m_opaquePaste = makeAction(this, "option-opaque-paste", tr("&Opaque Paste"), {}, "paste-opaque");
    m_opaquePaste->setToolTip(
        tr("Opaque paste: empty cells that are pasted or moved erase what is under them"));
    m_opaquePaste->setCheckable(true);
    m_opaquePaste->setIconVisibleInMenu(false); // It would take the place of the tick.
    connect(m_opaquePaste, &QAction::toggled, &m_selection, &SelectTool::setOpaque);
    addButton(nullptr, m_opaquePaste);
}

void ToolBox::addTool(QAction *action, std::unique_ptr<GridTool> tool)
{
    registerTool(action, m_tools.emplace_back(std::move(tool)).get());
}

void ToolBox::registerTool(QAction *action, GridTool *tool)
{
    action->setParent(this);
    action->setCheckable(true);
    m_toolActions->addAction(action);
    addButton(m_optionsStart, action);
    connect(action, &QAction::toggled, this, [this, tool](bool chosen) {
        if (!chosen)
            return;
        m_current = tool;
        m_view.input().setTool(tool);
        if (tool != &m_selection)
            m_selection.select({});
    });
}

void ToolBox::addButton(QAction *before, QAction *action)
{
    insertAction(before, action);
    QWidget *button = widgetForAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    if (const qsizetype place = actions().indexOf(action); place > 0)
        setTabOrder(widgetForAction(actions().at(place - 1)), button);
}

void ToolBox::setActive(bool active)
{
    m_view.input().setTool(active ? m_current : nullptr);
    m_selection.select({});
    setEnabled(active);
}

void ToolBox::setValue(CellValue value)
{
    if (std::exchange(m_brush.value, value) != value)
        emit valueChanged(value);
}

void ToolBox::selectAll()
{
    m_selectAction->setChecked(true);
    m_selection.select(m_view.cellModel().cells().area());
}

void ToolBox::paste(const CellGrid &cells)
{
    const QRect selected = m_selection.area();
    const Cell fallback = selected.isNull() ? m_view.cursorCell() : Cell::at(selected.topLeft());
    m_selectAction->setChecked(true);
    m_selection.paste(cells, m_view.activeCell().value_or(fallback));
}

} // namespace gridwright
