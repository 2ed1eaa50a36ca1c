#include "widgets/grid/grid_accessible.h"

#include "widgets/grid/grid_view.h"

#include <QAccessibleWidget>

namespace gridwright {

namespace {

class GridAccessible : public QAccessibleWidget
{
public:
    explicit GridAccessible(GridView *view) : QAccessibleWidget(view, QAccessible::Canvas) {}

    QString text(QAccessible::Text kind) const override
    {
        const auto *view = qobject_cast<const GridView *>(object());
        QString text = QAccessibleWidget::text(kind);
        if (kind == QAccessible::Name && view && !view->cellModel().cells().isEmpty())
            text = (view->describe(view->cursorCell()) + u' ' + text).trimmed();
        return text;
    }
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
    if (!QAccessible::isActive() || !view.hasFocus())
        return;
    QAccessibleEvent event(&view, QAccessible::NameChanged);
    QAccessible::updateAccessibility(&event);
}

} // namespace gridwright
