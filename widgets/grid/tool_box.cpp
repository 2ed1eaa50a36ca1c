#include "widgets/grid/tool_box.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/speech.h"
#include "widgets/grid/grid_view.h"
#include "widgets/grid/option_bar.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCheckBox>
#include <QPainter>
#include <QSlider>
#include <QToolButton>

namespace gridwright {

ToolBox::ToolBox(GridView &view, Subject subject, QWidget *parent)
    : QToolBar(parent), m_view(view), m_selection(view.cellModel()), m_toolActions(new QActionGroup(this)),
      m_buttons(new QActionGroup(this)), m_toolName(headingLabel({})), m_bar(new OptionBar(m_toolName))
{
    setOrientation(Qt::Vertical);
    setIconSize({22, 22});
    setAccessibleName(tr("Drawing tools"));
    m_toolName->setWordWrap(false);
    m_toolName->setContentsMargins(spacing::normal, 0, spacing::normal, 0);
    addStandardTools(subject);
    addSelectTools();
    m_toolActions->actions().constFirst()->setChecked(true);

    view.addLayer(&m_selection);
    view.addLayer(this);
    connect(&view, &GridView::activeCellChanged, this, &ToolBox::followBrush);
    connect(&m_selection, &SelectTool::areaChanged, &view, [&view](QRect before, QRect after) {
        view.updateCells(before);
        view.updateCells(after);
    });
    connect(&view.input(), &GridInput::escaped, this, [this] { m_selection.select({}); });
}

void ToolBox::addStandardTools(Subject subject)
{
    const QWidgetList size = createSizeOption();
    QAction *fills = createSwitch("filled", tr("Filled shapes"), Qt::Key_G, [this](bool on) {
        m_brush.style = on ? ShapeStyle::Filled : ShapeStyle::Outline;
    });
    fills->setIconText(tr("Filled"));
    QWidget *filled = m_bar->adopt(actionCheckBox(fills));
    const auto mirrorButton = [this](const char *name, const QString &text, Qt::Key key,
                                     Qt::Orientation way) {
        QAction *action =
            createSwitch(name, text, key, [this, way](bool on) { m_brush.mirror.setFlag(way, on); });
        action->setIcon(icon(name));
        return m_bar->adopt(toolButton(action));
    };
    const QWidgetList mirror{
        m_bar->addCaption(tr("Mirror")),
        mirrorButton("mirror-horizontal", tr("Mirror Left and Right"), Qt::Key_M, Qt::Horizontal),
        mirrorButton("mirror-vertical", tr("Mirror Top and Bottom"), Qt::Key_N, Qt::Vertical)};
    const QWidgetList stroke = size + mirror;
    const QWidgetList shape = stroke + QWidgetList{m_bar->addCaption({}), filled};

    using Shape = ShapeTool::Shape;
    CellModel &model = m_view.cellModel();
    const auto action = [this](const char *name, const QString &text, Qt::Key key) {
        return makeAction(this, QString("tool-") + name, text, key, name);
    };
    addTool(action("pencil", tr("Pencil"), Qt::Key_P),
            std::make_unique<PencilTool>(model, m_brush, tr("Pencil")), stroke);
    addTool(action("eraser", tr("Eraser"), Qt::Key_E),
            std::make_unique<EraserTool>(model, m_brush, tr("Eraser")), stroke);
    addTool(action("line", tr("Line"), Qt::Key_L),
            std::make_unique<ShapeTool>(Shape::Line, model, m_brush, tr("Line")), stroke);
    addTool(action("rectangle", tr("Rectangle"), Qt::Key_R),
            std::make_unique<ShapeTool>(Shape::Rectangle, model, m_brush, tr("Rectangle")), shape,
            Button::SharedWithLast);
    if (subject == Subject::Nonogram) {
        addTool(action("ellipse", tr("Ellipse"), Qt::Key_O),
                std::make_unique<ShapeTool>(Shape::Ellipse, model, m_brush, tr("Ellipse")), shape,
                Button::SharedWithLast);
    }
    addTool(action("fill", tr("Flood Fill"), Qt::Key_F),
            std::make_unique<FillTool>(model, m_brush, tr("Flood Fill")), mirror);
    addTool(action("picker", tr("Pick from the Grid"), Qt::Key_I),
            std::make_unique<PickerTool>(model, [this](CellValue value) { setValue(value); }));
}

void ToolBox::addSelectTools()
{
    m_opaquePaste = makeAction(this, "option-opaque-paste", tr("&Opaque Paste"));
    m_opaquePaste->setToolTip(
        tr("Opaque paste: empty cells that are pasted or moved erase what is under them"));
    m_opaquePaste->setCheckable(true);
    connect(m_opaquePaste, &QAction::toggled, &m_selection, &SelectTool::setOpaque);
    const QWidgetList options{m_bar->addCaption({}), m_bar->adopt(actionCheckBox(m_opaquePaste))};

    using Method = SelectTool::Method;
    const auto add = [&](const char *name, const QString &text, Qt::Key key, Method method) {
        QAction *action = makeAction(this, QString("tool-") + name, text, key, name);
        registerTool(action, &m_selection, options,
                     method == Method::Rectangle ? Button::Own : Button::SharedWithLast);
        connect(action, &QAction::toggled, this, [this, method](bool chosen) {
            if (chosen)
                m_selection.setMethod(method);
        });
        return action;
    };
    m_selectAction = add("select", tr("Select and Move"), Qt::Key_S, Method::Rectangle);
    add("lasso", tr("Lasso"), Qt::Key_Q, Method::Lasso);
    add("wand", tr("Magic Wand"), Qt::Key_W, Method::Wand);
}

QWidgetList ToolBox::createSizeOption()
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("brushSize");
    slider->setAccessibleName(tr("Brush size"));
    slider->setToolTip(tr("Brush size (comma, full stop)"));
    slider->setRange(1, 9);
    slider->setPageStep(1);
    slider->setFixedWidth(64);
    slider->setFocusPolicy(Qt::TabFocus); // After a click, the keys should still work on the grid.
    QLabel *number = plainLabel("1");
    connect(slider, &QSlider::valueChanged, this, [this, number](int size) {
        m_brush.size = size;
        number->setNum(size);
        followBrush();
        announce(m_view, tr("Brush size %1").arg(size));
    });
    for (const auto &[step, action] :
         {std::pair(-1, makeAction(this, "smallerBrush", tr("Smaller Brush"), Qt::Key_Comma)),
          std::pair(1, makeAction(this, "largerBrush", tr("Larger Brush"), Qt::Key_Period))}) {
        connect(action, &QAction::triggered, slider,
                [slider, by = step] { slider->setValue(slider->value() + by); });
        m_bar->addAction(action);
    }
    m_sizeSlider = slider;
    return {m_bar->addCaption(tr("Size")), m_bar->adopt(slider), m_bar->adopt(number)};
}

QAction *ToolBox::createSwitch(const QString &name, const QString &text, Qt::Key key,
                               const std::function<void(bool)> &toggled)
{
    QAction *action = makeAction(this, "option-" + name, text, key);
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, toggled);
    m_bar->addAction(action);
    return action;
}

void ToolBox::addTool(QAction *action, std::unique_ptr<GridTool> tool, const QWidgetList &options,
                      Button button)
{
    registerTool(action, m_tools.emplace_back(std::move(tool)).get(), options, button);
}

void ToolBox::addFamily()
{
    QAction *button = m_buttons->addAction(QString());
    button->setCheckable(true);
    connect(button, &QAction::triggered, this,
            [this, index = m_families.size()] { m_families[index].lastUsed->trigger(); });
    addAction(button);
    widgetForAction(button)->setFocusPolicy(Qt::TabFocus);
    m_families.push_back({.button = button});
}

void ToolBox::registerTool(QAction *action, GridTool *tool, const QWidgetList &options, Button button)
{
    action->setParent(this);
    action->setCheckable(true);
    m_toolActions->addAction(action);
    m_bar->addAction(action);
    if (button == Button::Own)
        addFamily();
    const auto putOnButton = [action](Family &family) {
        family.lastUsed = action;
        family.button->setIcon(action->icon());
        family.button->setText(action->text());
    };
    Family &last = m_families.back();
    last.choices << m_bar->adopt(toolButton(action));
    last.button->setToolTip(last.lastUsed ? last.button->toolTip() + u'\n' + action->toolTip()
                                          : action->toolTip());
    if (!last.lastUsed)
        putOnButton(last);

    connect(action, &QAction::toggled, this, [=, this, index = m_families.size() - 1](bool chosen) {
        if (!chosen)
            return;
        m_current = tool;
        m_view.input().setTool(tool);
        if (tool != &m_selection)
            m_selection.select({});
        Family &family = m_families[index];
        putOnButton(family);
        family.button->setChecked(true);
        m_toolName->setText(action->iconText());
        m_bar->showOnly((family.choices.size() > 1 ? family.choices : QWidgetList())
                        << m_toolName << options);
        followBrush();
    });
}

void ToolBox::addWithViewTo(QBoxLayout &row)
{
    auto *column = new QVBoxLayout;
    row.addWidget(this);
    row.addLayout(column, 1);
    column->setSpacing(0);
    column->addWidget(m_bar);
    column->addWidget(&m_view, 1);
}

void ToolBox::chooseSelectTool()
{
    if (m_current != &m_selection)
        m_selectAction->setChecked(true);
}

void ToolBox::followBrush()
{
    const std::optional<Cell> cell = m_view.activeCell();
    m_view.updateCells(m_brushTip.area);
    m_brushTip = cell && m_brush.size > 1 && !m_sizeSlider->isHidden()
                     ? CellRegion::of(thickened({*cell}, m_brush.size))
                     : CellRegion();
    m_view.updateCells(m_brushTip.area);
}

void ToolBox::paint(QPainter &painter, const GridGeometry &geometry, QRect cells) const
{
    m_brushTip.paintOutline(painter, geometry, cells, Qt::SolidLine);
}

void ToolBox::paintEvent(QPaintEvent *event)
{
    QToolBar::paintEvent(event);
    QPainter painter(this);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().placeholderText());
    for (const Family &family : m_families) {
        const QPoint corner = actionGeometry(family.button).bottomRight();
        if (family.choices.size() > 1)
            painter.drawPolygon(QPolygon{corner, corner - QPoint(5, 0), corner - QPoint(0, 5)});
    }
}

void ToolBox::setActive(bool active)
{
    m_view.input().setTool(active ? m_current : nullptr);
    m_selection.select({});
    setEnabled(active);
    m_bar->setEnabled(active);
}

void ToolBox::setValue(CellValue value)
{
    if (std::exchange(m_brush.value, value) != value)
        emit valueChanged(value);
}

void ToolBox::selectAll()
{
    chooseSelectTool();
    m_selection.select({m_view.cellModel().cells().area()});
}

void ToolBox::paste(const CellGrid &cells)
{
    const QRect selected = m_selection.area();
    const Cell fallback = selected.isNull() ? m_view.cursorCell() : Cell::at(selected.topLeft());
    chooseSelectTool();
    m_selection.paste(cells, m_view.activeCell().value_or(fallback));
}

} // namespace gridwright
