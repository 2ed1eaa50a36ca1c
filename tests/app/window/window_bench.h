#pragma once

#include "app/window/main_window.h"
#include "model/base/files.h"
#include "model/nonogram/editing/collection_document.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/formats/writing.h"
#include "tests/support/pictures.h"
#include "tests/ui/ui.h"
#include "widgets/nonogram/nonogram_tab.h"
#include "widgets/shell/banner.h"

#include <QDir>
#include <QLabel>

namespace gridwright::test {

inline QString recoveryFolder()
{
    return dataFolder() + "/recovery";
}

inline qsizetype recoveryFiles()
{
    return QDir(recoveryFolder()).entryList({"*.recovery"}).size();
}

/// Waits until nothing is being read or written.
inline void settle(MainWindow &window)
{
    Workspace &workspace = window.workspace();
    if (!QTest::qWaitFor([&] { return !workspace.loader().isBusy() && !workspace.saver().isBusy(); },
                         120'000))
        qFatal("The workspace stays busy");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
}

/// Starts `window` as the program does, and waits until both tabs hold what they will.
inline void startWindow(MainWindow &window, const QStringList &files = {})
{
    window.start(files);
    showWindow(window);
    settle(window);
}

/// The nonogram tab's current document, which must be of this type.
template <typename T = PuzzleDocument>
T &currentIn(MainWindow &window)
{
    T *document = qobject_cast<T *>(window.workspace().current(nonogramGame));
    if (!document)
        qFatal("The current document is no %s", T::staticMetaObject.className());
    return *document;
}

inline QString pictureIn(MainWindow &window)
{
    return drawing(currentIn(window).picture().cells());
}

inline GridView &viewIn(MainWindow &window)
{
    return *window.editor().gridView();
}

inline QString noticeIn(const MainWindow &window)
{
    return child<Banner>(window, "notices").text();
}

/// The names of a game's open documents.
inline QStringList namesIn(MainWindow &window, const QString &game = nonogramGame)
{
    QStringList names;
    for (const Document *document : window.workspace().documents()) {
        if (document->game() == game)
            names << document->displayName();
    }
    return names;
}

inline QByteArray pbnOf(const QString &rows, const QString &title = {}, int inkCount = 1)
{
    return *writePuzzle(nativeFormat, Puzzle::fromPicture(drawn(rows), paletteOf(inkCount), {title}));
}

/// Sends a shortcut the way the window system does.
inline void press(MainWindow &window, const char *keys)
{
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    QTest::keySequence(window.windowHandle(), QKeySequence(keys));
}

inline const QByteArray twoPuzzles =
    "width 1\nheight 1\nrows\n1\ncolumns\n1\n====\nwidth 2\nheight 1\nrows\n1\ncolumns\n1\n0\n";

/// A visible window with a home folder of its own.
struct PuzzleBench
{
    /// Starts with the picture `rows`, saved as "start.pbn".
    explicit PuzzleBench(const QString &rows = ".", int inkCount = 1)
    {
        startWindow(window, {home.write("start.pbn", pbnOf(rows, {}, inkCount))});
    }

    /// Opens a new file, as far as that goes without an answer.
    void open(const QString &name, const QByteArray &bytes)
    {
        window.openFiles({home.write(name, bytes)});
        settle(window);
    }
    /// Triggers an action of the window, and waits for what it reads or writes.
    void run(const char *action)
    {
        trigger(window, action);
        settle(window);
    }
    void saveAs(const QString &name)
    {
        trigger(window, "saveAs");
        pickFile(home.path(name));
        settle(window);
    }

    DocumentEditor &editor() const { return window.editor(); }
    PuzzleDocument &document() { return currentIn(window); }
    GridView &view() { return viewIn(window); }
    QString shown() { return pictureIn(window); }
    QString label(const QString &name) const { return child<QLabel>(editor(), name).text(); }
    QString message() const { return editor().banner().text(); }

    Home home;
    MainWindow window;
};

} // namespace gridwright::test
