#include "app/window/focus_ring.h"

#include "widgets/controls/icons.h"

#include <QApplication>
#include <QMenuBar>
#include <QPainter>
#include <QTabBar>

namespace gridwright {

namespace {

/// QFocusFrame lies outside its control, where the edge of a page would cut it off.
class InnerFrame : public QWidget
{
public:
    explicit InnerFrame(QWidget *control) : QWidget(control)
    {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        control->installEventFilter(this);
        for (QWidget *part : control->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
            if (!dynamic_cast<InnerFrame *>(part))
                part->installEventFilter(this);
        }
        if (const auto *tabs = qobject_cast<QTabBar *>(control))
            connect(tabs, &QTabBar::currentChanged, this, &InnerFrame::fit);
        fit();
        show();
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Resize)
            fit();
        else if (event->type() == QEvent::ZOrderChange && watched != parent())
            raise(); // A scroll area raises its bars whenever it lays them out.
        return false;
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        // The inner line separates the ring from a control of the ring's own colour.
        painter.setPen(QPen(palette().color(QPalette::Base), 1));
        painter.drawRoundedRect(QRectF(rect()).adjusted(2.5, 2.5, -2.5, -2.5), 2, 2);
        painter.setPen(QPen(toneColor(Tone::Info, palette()), 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 3, 3);
    }

private:
    void fit()
    {
        const auto *tabs = qobject_cast<QTabBar *>(parent());
        setGeometry(tabs ? tabs->tabRect(tabs->currentIndex()) : parentWidget()->rect());
        // Repainting the inside of a grid should not involve the ring.
        constexpr int thickness = 4;
        setMask(QRegion(rect()) - rect().adjusted(thickness, thickness, -thickness, -thickness));
    }
};

} // namespace

FocusRing::FocusRing(QWidget &window) : QObject(&window), m_window(window)
{
    qApp->installEventFilter(this);
}

FocusRing::~FocusRing()
{
    frame(nullptr);
}

bool FocusRing::eventFilter(QObject *watched, QEvent *event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::Shortcut:
        setKeyboardLeads(true);
        break;
    case QEvent::MouseButtonPress:
        setKeyboardLeads(false);
        frame(nullptr);
        break;
    case QEvent::FocusIn:
        setKeyboardLeads(m_keyboardLeads); // Later releases of Qt clear the attribute for all keys but Tab.
        // The style hears of it too. Menus and lists that pop up show their current item well enough.
        if (auto *control = qobject_cast<QWidget *>(watched)) {
            const bool popsUp =
                control->window()->windowType() == Qt::Popup || qobject_cast<QMenuBar *>(control);
            frame(m_keyboardLeads && !popsUp ? control : nullptr);
        }
        break;
    default:
        break;
    }
    return false;
}

void FocusRing::setKeyboardLeads(bool leads)
{
    m_keyboardLeads = leads;
    m_window.setAttribute(Qt::WA_KeyboardFocusChange, leads);
}

void FocusRing::frame(QWidget *control)
{
    // Not deleted at once: the focus also moves while a parent goes through its children to hide them.
    if (m_frame) {
        m_frame->hide();
        m_frame->deleteLater();
    }
    m_frame = control ? new InnerFrame(control) : nullptr;
}

} // namespace gridwright
