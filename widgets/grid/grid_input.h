#pragma once

#include "widgets/grid/grid_tool.h"

#include <QObject>

#include <optional>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace gridwright {

class GridView;

/// Turns a GridView's mouse and key events into strokes, hovering, panning and zooming.
///
/// Keys: arrows move the cursor, Space is the left button and Backspace the right one, Enter holds
/// the left button down until it is pressed again, and Escape cancels the stroke. After the mouse, Enter
/// waits for another of these keys.
class GridInput : public QObject
{
    Q_OBJECT

public:
    explicit GridInput(GridView &view);

    /// Finishes an open stroke first.
    void setTool(GridTool *tool);
    bool hasTool() const { return m_tool != nullptr; }
    void finishStroke();
    void cancelStroke();

    /// The cells from the stroke's start to where it is now; null without a stroke.
    QRect strokeArea() const;
    std::optional<Cell> hoveredCell() const { return m_hovered; }
    /// Whether the keyboard was used more recently than the mouse.
    bool keyboardLeads() const { return m_keyboardLeads; }
    /// If not, the cursor stays unseen until a key moves or uses it.
    /// Whether the user draws by keyboard. If not, Enter is free to accept what is offered.
    bool enterDrags() const { return m_enterDrags.value_or(false); }
    void setEnterDrags(bool drags);
    void setShowsCursorOnFocus(bool shows) { m_showsCursorOnFocus = shows; }

signals:
    /// Any of the three values above changed.
    void pointerChanged();
    void strokeEnded();
    /// Escape, with no stroke to cancel.
    void escaped();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Stroke
    {
        Cell start;
        ToolInput last;
        std::optional<int> key; ///< The key that began it, unless the mouse did.
    };

    bool viewportEvent(QEvent &event);
    bool viewEvent(QEvent &event);
    void precedeShortcut(QKeyEvent &event);
    void mousePress(const QMouseEvent &event);
    void mouseMove(const QMouseEvent &event);
    void mouseRelease(const QMouseEvent &event);
    bool wheel(const QWheelEvent &event);
    bool keyPress(const QKeyEvent &event);
    bool moveCursor(const QKeyEvent &event);

    void beginStroke(const ToolInput &input, std::optional<int> key);
    void continueStroke(Cell cell, Qt::KeyboardModifiers modifiers);
    void endStroke(void (GridTool::*end)());
    void setPointer(std::optional<Cell> hovered, bool keyboardLeads);

    GridView &m_view;
    GridTool *m_tool = nullptr;
    std::optional<Stroke> m_stroke;
    std::optional<Cell> m_hovered;
    std::optional<QPoint> m_panFrom;
    bool m_keyboardLeads = false;
    std::optional<bool> m_enterDrags; ///< Not known before the grid is used.
    bool m_showsCursorOnFocus = true;
};

} // namespace gridwright
