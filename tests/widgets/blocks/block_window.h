#pragma once

#include "model/blocks/rules/board_text.h"
#include "tests/app/window/window_bench.h"
#include "widgets/blocks/board/board_view.h"
#include "widgets/blocks/board_editor.h"

#include <QAbstractButton>

namespace gridwright::test {

/// A window that shows a board.
struct BlockWindow
{
    explicit BlockWindow(const QByteArray &board) { startWindow(window, {home.write("board.txt", board)}); }

    void open(const QString &name, const QByteArray &board)
    {
        window.openFiles({home.write(name, board)});
        settle(window);
    }

    BoardEditor &editor() const { return static_cast<BoardEditor &>(window.blockTab().editor()); }
    GridView &view() const { return *editor().gridView(); }
    BoardView &board() const { return static_cast<BoardView &>(view()); }
    Playback &playback() const { return editor().session().playback(); }
    /// Of the open dialog, or else of the editor.
    const QWidget &front() const
    {
        return QApplication::activeModalWidget() ? *QApplication::activeModalWidget() : editor();
    }
    QString text(const char *label) const { return child<QLabel>(front(), label).text(); }
    void click(const char *button) const
    {
        QTest::mouseClick(&child<QAbstractButton>(front(), button), Qt::LeftButton);
    }
    void clickCell(Cell cell) const { dragThrough(view(), {cell}); }
    void finishAnimation() const { playback().advance(std::chrono::hours(1)); }
    QString shown() const
    {
        return boardText(
            {view().cellModel().cells(), static_cast<BoardDocument &>(editor().document()).board().colors});
    }

    Home home;
    MainWindow window;
};

} // namespace gridwright::test
