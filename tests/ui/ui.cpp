#include "tests/ui/ui.h"

#include "model/base/files.h"

#include <QAbstractButton>
#include <QAction>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>

namespace gridwright::test {

Home::Home()
{
    use(m_folder.path());
}

void Home::use(const QString &folder)
{
    QCoreApplication::setOrganizationName("gridwright-tests");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder); // Qt's file dialog uses it.
    qputenv("GRIDWRIGHT_DATA", QFile::encodeName(folder + "/data"));
}

QString Home::write(const QString &name, const QByteArray &bytes) const
{
    if (!writeFile(path(name), bytes))
        qFatal("Cannot write %s", qPrintable(path(name)));
    return path(name);
}

QByteArray Home::read(const QString &name) const
{
    const Result<QByteArray> bytes = readFile(path(name));
    return bytes ? *bytes : QByteArray();
}

void showWindow(QWidget &window, QSize size)
{
    window.resize(size);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not become active");
}

void trigger(const QObject &parent, const QString &actionName)
{
    auto &action = child<QAction>(parent, actionName);
    if (!action.isEnabled())
        qFatal("%s is disabled", qPrintable(actionName));
    action.trigger();
}

QPoint centreOf(const GridView &view, Cell cell)
{
    return view.gridGeometry().rectOf(cell).center().toPoint();
}

void pressAt(GridView &view, Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    QTest::mousePress(view.viewport(), button, modifiers, centreOf(view, cell));
}

void moveTo(GridView &view, Cell cell, Qt::KeyboardModifiers modifiers)
{
    // QTest::mouseMove() drops the modifiers.
    const QPoint point = centreOf(view, cell);
    QMouseEvent move(QEvent::MouseMove, point, view.viewport()->mapToGlobal(point), Qt::NoButton,
                     Qt::NoButton, modifiers);
    QCoreApplication::sendEvent(view.viewport(), &move);
}

void releaseAt(GridView &view, Cell cell, Qt::MouseButton button)
{
    QTest::mouseRelease(view.viewport(), button, {}, centreOf(view, cell));
}

void dragThrough(GridView &view, const QList<Cell> &cells, Qt::MouseButton button,
                 Qt::KeyboardModifiers modifiers)
{
    pressAt(view, cells.first(), button, modifiers);
    for (const Cell cell : cells)
        moveTo(view, cell, modifiers);
    releaseAt(view, cells.last(), button);
}

QString answer(int choice)
{
    auto &box = awaitDialog<QMessageBox>();
    QString text = box.text();
    (choice < 0 ? *box.button(QMessageBox::Cancel)
                : child<QAbstractButton>(box, QString("choice%1").arg(choice)))
        .click();
    return text;
}

void pickFile(const QString &path)
{
    QDialog &dialog = awaitDialog<QFileDialog>();
    // A suggested file that exists is selected in the list, and would win over the typed name.
    child<QAbstractItemView>(dialog, "listView").clearSelection();
    child<QLineEdit>(dialog, "fileNameEdit").setText(path);
    dialog.accept();
}

} // namespace gridwright::test
