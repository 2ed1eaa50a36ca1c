#pragma once

#include "app/window/main_window.h"
#include "tests/support/pictures.h"
#include "tests/ui/ui.h"
#include "widgets/nonogram/nonogram_tab.h"

namespace gridwright::test {

/// Starts `window` as the program does, and waits until both tabs hold something.
inline void startWindow(MainWindow &window, const QStringList &files = {})
{
    window.start(files);
    showWindow(window);
    QTRY_VERIFY_WITH_TIMEOUT(!window.nonogramTab().document().location().name.isEmpty()
                                 && !window.blockTab().document().location().name.isEmpty(),
                             30'000);
}

inline QString pictureIn(const MainWindow &window)
{
    return drawing(window.nonogramTab().document().picture().cells());
}

/// Sends a shortcut the way the window system does.
inline void press(MainWindow &window, const char *keys)
{
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    QTest::keySequence(window.windowHandle(), QKeySequence(keys));
}

} // namespace gridwright::test
