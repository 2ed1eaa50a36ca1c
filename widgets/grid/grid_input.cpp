#include "widgets/grid/grid_input.h"

#include "model/grid/shapes.h"
#include "widgets/controls/arrow_keys.h"
#include "widgets/grid/grid_view.h"

#include <QKeyEvent>

#include <cmath>

namespace gridwright {

namespace {

bool isEnter(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

std::optional<QPoint> cursorStep(const QKeyEvent &event, QSize size)
{
    const int stride = event.modifiers().testFlag(Qt::ControlModifier) ? 5 : 1;
    if (const QPoint direction = arrowDirection(event.key()); !direction.isNull())
        return direction * stride;
    switch (event.key()) {
    case Qt::Key_Home:
        return QPoint(-size.width(), 0);
    case Qt::Key_End:
        return QPoint(size.width(), 0);
    case Qt::Key_PageUp:
        return QPoint(0, -size.height());
    case Qt::Key_PageDown:
        return QPoint(0, size.height());
    default:
        return std::nullopt;
    }
}

} // namespace

GridInput::GridInput(GridView &view) : m_view(view)
{
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    view.viewport()->setMouseTracking(true);
    connect(&view.cellModel(), &CellModel::modelAboutToBeReset, this, [this] {
        cancelStroke();
        setPointer(std::nullopt, m_keyboardLeads);
    });
}

void GridInput::setTool(GridTool *tool)
{
    finishStroke();
    m_tool = tool;
}

void GridInput::finishStroke()
{
    endStroke(&GridTool::release);
}

void GridInput::cancelStroke()
{
    endStroke(&GridTool::cancel);
}

QRect GridInput::strokeArea() const
{
    return m_stroke ? areaBetween(m_stroke->start, m_stroke->last.cell) : QRect();
}

bool GridInput::eventFilter(QObject *watched, QEvent *event)
{
    return watched == &m_view ? viewEvent(*event) : viewportEvent(*event);
}

bool GridInput::viewportEvent(QEvent &event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        mousePress(static_cast<QMouseEvent &>(event));
        return true;
    case QEvent::MouseMove:
        mouseMove(static_cast<QMouseEvent &>(event));
        return true;
    case QEvent::MouseButtonRelease:
        mouseRelease(static_cast<QMouseEvent &>(event));
        return true;
    case QEvent::Wheel:
        return wheel(static_cast<QWheelEvent &>(event));
    case QEvent::NativeGesture:
        if (const auto &gesture = static_cast<QNativeGestureEvent &>(event);
            gesture.gestureType() == Qt::ZoomNativeGesture)
            m_view.zoomBy(1 + gesture.value(), gesture.position());
        return false;
    case QEvent::Leave:
        setPointer(std::nullopt, m_keyboardLeads);
        return false;
    default:
        return false;
    }
}

bool GridInput::viewEvent(QEvent &event)
{
    switch (event.type()) {
    case QEvent::ShortcutOverride:
        if (m_stroke)
            precedeShortcut(static_cast<QKeyEvent &>(event));
        return false;
    case QEvent::KeyPress:
        return keyPress(static_cast<QKeyEvent &>(event));
    case QEvent::KeyRelease:
        if (const auto &key = static_cast<QKeyEvent &>(event);
            m_stroke && m_stroke->key == key.key() && !isEnter(key.key()) && !key.isAutoRepeat())
            finishStroke();
        return false;
    case QEvent::FocusIn:
        if (const Qt::FocusReason reason = static_cast<QFocusEvent &>(event).reason();
            reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            setEnterDrags(true);
        if (m_showsCursorOnFocus && m_view.window()->testAttribute(Qt::WA_KeyboardFocusChange))
            setPointer(m_hovered, true);
        return false;
    case QEvent::FocusOut:
    case QEvent::Hide:
        finishStroke(); // The release may never arrive.
        return false;
    default:
        return false;
    }
}

void GridInput::precedeShortcut(QKeyEvent &event)
{
    const int key = event.key();
    if (key == Qt::Key_Escape)
        event.accept(); // It belongs to the stroke, whatever else it is a shortcut for.
    else if (event.modifiers().testFlag(Qt::ControlModifier) && key >= Qt::Key_A && key <= Qt::Key_Z)
        finishStroke(); // Commands such as Save and Print mean what is on screen.
}

void GridInput::mousePress(const QMouseEvent &event)
{
    setEnterDrags(false);
    if (m_stroke && !m_stroke->key)
        return;
    finishStroke();
    const Cell cell = m_view.gridGeometry().cellAt(event.position());
    const bool onGrid = m_view.cellModel().cells().contains(cell);
    if (event.button() == Qt::MiddleButton || (event.button() == Qt::LeftButton && !onGrid)) {
        m_panFrom = event.position().toPoint();
        m_view.viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (onGrid && (event.button() == Qt::LeftButton || event.button() == Qt::RightButton)) {
        setPointer(cell, false);
        m_view.setCursorCell(cell);
        beginStroke({cell, event.button(), event.modifiers()}, std::nullopt);
    }
}

void GridInput::mouseMove(const QMouseEvent &event)
{
    if (m_panFrom) {
        const QPoint position = event.position().toPoint();
        m_view.scrollBy(*std::exchange(m_panFrom, position) - position);
        return;
    }
    if (m_stroke && m_stroke->key)
        return;
    setEnterDrags(false);
    const Cell cell = m_view.gridGeometry().cellAt(event.position());
    // Far outside, a shape would be huge and show nothing more.
    const QSize size = m_view.gridGeometry().size;
    continueStroke({std::clamp(cell.row, -size.height(), 2 * size.height()),
                    std::clamp(cell.column, -size.width(), 2 * size.width())},
                   event.modifiers());
    setPointer(m_view.cellModel().cells().contains(cell) ? std::optional(cell) : std::nullopt, false);
}

void GridInput::mouseRelease(const QMouseEvent &event)
{
    if (std::exchange(m_panFrom, std::nullopt))
        m_view.viewport()->unsetCursor();
    if (m_stroke && !m_stroke->key && m_stroke->last.button == event.button())
        finishStroke();
}

bool GridInput::wheel(const QWheelEvent &event)
{
    if (m_stroke)
        return true;
    if (!event.modifiers().testFlag(Qt::ControlModifier))
        return false;
    constexpr double notch = 120;
    m_view.zoomBy(std::pow(GridView::zoomStep, event.angleDelta().y() / notch), event.position());
    return true;
}

bool GridInput::keyPress(const QKeyEvent &event)
{
    const int key = event.key();
    if (key == Qt::Key_Escape) {
        if (m_stroke) {
            cancelStroke();
            return true;
        }
        emit escaped();
        return false;
    }
    if (m_view.cellModel().cells().isEmpty() || event.modifiers().testFlag(Qt::AltModifier))
        return false;
    if (m_stroke && !m_stroke->key)
        return true; // The mouse has the stroke.
    if (key != Qt::Key_Space && key != Qt::Key_Backspace && !isEnter(key))
        return moveCursor(event);
    // With the mouse, Enter accepts what is offered. A spare one must not start a drag at an unseen cursor.
    if (!m_tool || (isEnter(key) && !m_enterDrags.value_or(true)))
        return false;
    if (event.isAutoRepeat())
        return true;
    setEnterDrags(true);
    setPointer(m_hovered, true);
    if (m_stroke) {
        finishStroke();
    } else {
        const Qt::MouseButton button = key == Qt::Key_Backspace ? Qt::RightButton : Qt::LeftButton;
        beginStroke({m_view.cursorCell(), button, event.modifiers()}, key);
    }
    return true;
}

bool GridInput::moveCursor(const QKeyEvent &event)
{
    const std::optional<QPoint> step = cursorStep(event, m_view.gridGeometry().size);
    if (!step)
        return false;
    setEnterDrags(true);
    setPointer(m_hovered, true);
    m_view.setCursorCell(Cell::at(m_view.cursorCell().point() + *step));
    m_view.ensureVisible(m_view.cursorCell());
    continueStroke(m_view.cursorCell(), event.modifiers());
    return true;
}

void GridInput::beginStroke(const ToolInput &input, std::optional<int> key)
{
    if (!m_tool)
        return;
    m_stroke = Stroke{input.cell, input, key};
    m_tool->press(input);
    emit pointerChanged();
}

void GridInput::continueStroke(Cell cell, Qt::KeyboardModifiers modifiers)
{
    if (!m_stroke || m_stroke->last.cell == cell)
        return;
    const ToolInput input{cell, m_stroke->last.button, modifiers};
    m_stroke->last = input;
    m_tool->drag(input);
    emit pointerChanged();
}

void GridInput::endStroke(void (GridTool::*end)())
{
    if (!std::exchange(m_stroke, std::nullopt))
        return;
    (m_tool->*end)();
    emit strokeEnded();
    emit pointerChanged();
}

void GridInput::setEnterDrags(bool drags)
{
    if (std::exchange(m_enterDrags, drags).value_or(false) != drags)
        emit pointerChanged();
}

void GridInput::setPointer(std::optional<Cell> hovered, bool keyboardLeads)
{
    if (hovered == m_hovered && keyboardLeads == m_keyboardLeads)
        return;
    m_hovered = hovered;
    m_keyboardLeads = keyboardLeads;
    emit pointerChanged();
}

} // namespace gridwright
