#include "widgets/grid/grid_accessible.h"

#include "widgets/controls/speech.h"
#include "widgets/grid/grid_view.h"

#include <QAccessibleWidget>

namespace gridwright {

namespace {

class GridAccessible : public QAccessibleWidget
{
public:
    explicit GridAccessible(GridView *view) : QAccessibleWidget(view, QAccessible::Canvas) {}
    ~GridAccessible() override { dropCursor(); }
    Q_DISABLE_COPY_MOVE(GridAccessible)

    int childCount() const override { return m_cursor ? 1 : 0; }
    QAccessibleInterface *child(int index) const override
    {
        return index == 0 && m_cursor ? QAccessible::accessibleInterface(*m_cursor) : nullptr;
    }
    int indexOfChild(const QAccessibleInterface *part) const override
    {
        return part && part == child(0) ? 0 : -1;
    }
    QAccessibleInterface *focusChild() const override { return widget()->hasFocus() ? child(0) : nullptr; }

    void focusOn(SpokenText *cursor)
    {
        dropCursor();
        m_cursor = QAccessible::registerAccessibleInterface(cursor);
        QAccessibleEvent event(cursor, QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }

    void dropCursor()
    {
        if (QAccessibleInterface *cursor = child(0))
            QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(cursor));
        m_cursor.reset();
    }

private:
    std::optional<QAccessible::Id> m_cursor;
};

QAccessibleInterface *createInterface(const QString &, QObject *object)
{
    auto *view = qobject_cast<GridView *>(object);
    return view ? new GridAccessible(view) : nullptr;
}

} // namespace

void installGridAccessibility()
{
    QAccessible::installFactory(createInterface); // Qt ignores a factory that it already has.
}

void announceCursor(GridView &view)
{
    if (!view.hasFocus() || view.cellModel().cells().isEmpty())
        return;
    const Cell cell = view.cursorCell();
    const QString words = view.describe(cell);
    auto *grid = dynamic_cast<GridAccessible *>(QAccessible::queryAccessibleInterface(&view));
    if (grid && (!grid->child(0) || grid->child(0)->text(QAccessible::Name) != words))
        grid->focusOn(new SpokenText(view, QAccessible::StaticText, words,
                                     view.gridGeometry().rectOf(cell).toAlignedRect()));
}

void forgetCursor(GridView &view)
{
    if (auto *grid = dynamic_cast<GridAccessible *>(QAccessible::queryAccessibleInterface(&view)))
        grid->dropCursor();
}

} // namespace gridwright
