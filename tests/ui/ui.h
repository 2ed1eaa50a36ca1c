#pragma once

#include "widgets/grid/grid_view.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

/// Drives real widgets as a user would.
namespace gridwright::test {

/// Keeps settings, recovery files and progress in a temporary folder for as long as it lives.
class Home
{
public:
    Home();

    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// Returns the new file's path.
    QString write(const QString &name, const QByteArray &bytes) const;
    QByteArray read(const QString &name) const;

    /// The same arrangement, in a folder that something else looks after.
    static void use(const QString &folder);

private:
    QTemporaryDir m_folder;
};

/// Shows and activates it, so that shortcuts work.
void showWindow(QWidget &window, QSize size = {1280, 800});

/// The descendant with this object name, which must exist.
template <typename T>
T &child(const QObject &parent, QAnyStringView name)
{
    T *found = parent.findChild<T *>(name.toString());
    if (!found)
        qFatal("There is no %s", qPrintable(name.toString()));
    return *found;
}

void trigger(const QObject &parent, const QString &actionName);

QPoint centreOf(const GridView &view, Cell cell);
void pressAt(GridView &view, Cell cell, Qt::MouseButton button = Qt::LeftButton,
             Qt::KeyboardModifiers modifiers = {});
void moveTo(GridView &view, Cell cell, Qt::KeyboardModifiers modifiers = {});
void releaseAt(GridView &view, Cell cell, Qt::MouseButton button = Qt::LeftButton);
/// Presses on the first cell, jumps to each of the others, and releases.
void dragThrough(GridView &view, const QList<Cell> &cells, Qt::MouseButton button = Qt::LeftButton,
                 Qt::KeyboardModifiers modifiers = {});

/// Waits for a modal dialog of this type, which must come.
template <typename T>
T &awaitDialog()
{
    if (!QTest::qWaitFor([] { return qobject_cast<T *>(QApplication::activeModalWidget()) != nullptr; },
                         30'000))
        qFatal("No %s opened", T::staticMetaObject.className());
    return *qobject_cast<T *>(QApplication::activeModalWidget());
}

/// Takes a choice of the next question, from 0, or Cancel for -1. Returns the question's text.
QString answer(int choice);
/// Types `path` into the next file dialog, and accepts it.
void pickFile(const QString &path);

} // namespace gridwright::test
