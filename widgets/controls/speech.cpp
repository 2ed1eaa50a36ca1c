#include "widgets/controls/speech.h"

#include <QCoreApplication>
#include <QTimer>

namespace gridwright {

void announce(QWidget &source, const QString &text)
{
    if (!source.isVisible() || text.isEmpty())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&source, text);
    QAccessible::updateAccessibility(&event);
#else
    auto *notification = new SpokenText(source, QAccessible::Notification, text, source.rect());
    const QAccessible::Id id = QAccessible::registerAccessibleInterface(notification);
    QAccessibleEvent event(notification, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&event);
    // The screen reader asks for the words later, from its own process.
    QTimer::singleShot(std::chrono::seconds(5), qApp, [id] { QAccessible::deleteAccessibleInterface(id); });
#endif
}

SpokenText::SpokenText(QWidget &owner, QAccessible::Role role, QString text, QRect area)
    : m_owner(&owner), m_role(role), m_text(std::move(text)), m_area(area)
{}

QWindow *SpokenText::window() const
{
    return m_owner ? m_owner->window()->windowHandle() : nullptr;
}

QAccessibleInterface *SpokenText::parent() const
{
    return QAccessible::queryAccessibleInterface(m_owner);
}

QString SpokenText::text(QAccessible::Text kind) const
{
    return kind == QAccessible::Name ? m_text : QString();
}

QRect SpokenText::rect() const
{
    return m_owner ? m_area.translated(m_owner->mapToGlobal(QPoint())) : QRect();
}

QAccessible::State SpokenText::state() const
{
    QAccessible::State state;
    state.focusable = m_role != QAccessible::Notification;
    state.focused = state.focusable && m_owner && m_owner->hasFocus();
    return state;
}

} // namespace gridwright
