#pragma once

#include "widgets/controls/speech.h"

namespace gridwright::test {

/// What a screen reader would say of the focused cell of `grid`.
inline QString spokenCell(QWidget &grid)
{
    const QAccessibleInterface *cell = QAccessible::queryAccessibleInterface(&grid)->focusChild();
    return cell ? cell->text(QAccessible::Name) : QString();
}

/// Hears what announce() says while it lives.
class Listener
{
public:
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    Listener() : m_before(QAccessible::installUpdateHandler(hear)) { m_heard.clear(); }
    ~Listener() { QAccessible::installUpdateHandler(m_before); }
    Q_DISABLE_COPY_MOVE(Listener)

    bool heard(const QString &words) const { return m_heard.contains(words); }

private:
    static void hear(QAccessibleEvent *event)
    {
        if (event->type() == QAccessible::Announcement)
            m_heard += static_cast<QAccessibleAnnouncementEvent *>(event)->message();
    }

    static inline QString m_heard;
    QAccessible::UpdateHandler m_before;
#else
    // Without a real screen reader this Qt delivers no events, but it numbers the notifications in order.
    bool heard(const QString &words) const
    {
        for (QAccessible::Id id = nextId(); id > m_start; --id) {
            const QAccessibleInterface *object = QAccessible::accessibleInterface(id);
            if (object && object->isValid() && object->role() == QAccessible::Notification
                && object->text(QAccessible::Name).contains(words))
                return true;
        }
        return false;
    }

private:
    static QAccessible::Id nextId()
    {
        QWidget probe;
        return QAccessible::uniqueId(QAccessible::queryAccessibleInterface(&probe));
    }

    QAccessible::Id m_start = nextId();
#endif
};

} // namespace gridwright::test
