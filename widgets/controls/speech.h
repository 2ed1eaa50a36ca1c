#pragma once

#include <QAccessible>
#include <QPointer>
#include <QWidget>

namespace gridwright {

/// Has a screen reader speak news from `source` without moving the focus. Hidden widgets say nothing.
void announce(QWidget &source, const QString &text);

/// Words for a screen reader that have no widget of their own. They never change: a screen reader may
/// ignore a new name, but not a new object.
class SpokenText : public QAccessibleInterface
{
public:
    /// `area` is in the coordinates of `owner`.
    SpokenText(QWidget &owner, QAccessible::Role role, QString text, QRect area);

    bool isValid() const override { return !m_owner.isNull(); }
    QObject *object() const override { return nullptr; }
    QWindow *window() const override;
    QAccessibleInterface *parent() const override;
    QAccessibleInterface *child(int) const override { return nullptr; }
    QAccessibleInterface *childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface *) const override { return -1; }
    QString text(QAccessible::Text kind) const override;
    void setText(QAccessible::Text, const QString &) override {}
    QRect rect() const override;
    QAccessible::Role role() const override { return m_role; }
    /// Anything but a notification has the focus while its owner does.
    QAccessible::State state() const override;

private:
    QPointer<QWidget> m_owner;
    QAccessible::Role m_role;
    QString m_text;
    QRect m_area;
};

} // namespace gridwright
