#pragma once

#include <QPointer>
#include <QWidget>

namespace gridwright {

/// Frames whichever control of the application got the focus by keyboard, until the mouse is clicked.
/// Many styles mark the focus of flat buttons, sliders and item views faintly or not at all.
class FocusRing : public QObject
{
    Q_OBJECT

public:
    /// Keeps Qt::WA_KeyboardFocusChange of `window` up to date too, for the widgets in it to ask.
    explicit FocusRing(QWidget &window);
    ~FocusRing() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void setKeyboardLeads(bool leads);
    void frame(QWidget *control);

    QWidget &m_window;
    QPointer<QWidget> m_frame; ///< A child of the control, so that it scrolls and goes with it.
    bool m_keyboardLeads = false;
};

} // namespace gridwright
