#pragma once

#include "model/blocks/rules/board_text.h"
#include "tests/ui/ui.h"
#include "widgets/blocks/block_tab.h"

#include <QAbstractButton>
#include <QLabel>
#include <QMenu>
#include <QSignalSpy>

namespace gridwright::test {

/// A block tab on screen, with its shortcuts working as they do in the main window.
struct BlockWindow
{
    Home home;
    BlockTab tab;
    Playback &playback = tab.session().playback();

    explicit BlockWindow(const QByteArray &board)
    {
        tab.addActions(tab.tabActions().clipboard + tab.tabActions().menus.first()->actions());
        showWindow(tab);
        open(board);
    }

    void open(const QByteArray &board)
    {
        QSignalSpy opened(&tab, &EditorTab::opened);
        tab.load({Source::Origin::File, Location::ofFile(home.write("board.txt", board)), board});
        if (!opened.wait(30'000))
            qFatal("The board did not open");
    }

    QString text(const char *label) const { return child<QLabel>(tab, label).text(); }
    void click(const char *button) const
    {
        QTest::mouseClick(&child<QAbstractButton>(tab, button), Qt::LeftButton);
    }
    void clickCell(Cell cell) { dragThrough(tab.gridView(), {cell}); }
    void finishAnimation() { playback.advance(std::chrono::hours(1)); }
    QString shown() { return boardText({tab.gridView().cellModel().cells(), tab.document().board().colors}); }
};

} // namespace gridwright::test
