#include "tests/widgets/nonogram/tab_bench.h"

#include "model/nonogram/formats/writing.h"
#include "widgets/nonogram/publish/puzzle_chooser.h"
#include "widgets/shell/banner.h"

#include <QLabel>
#include <QTreeView>

namespace gridwright::test {

void choosePuzzle(int row)
{
    auto &chooser = awaitDialog<PuzzleChooser>();
    auto *list = chooser.findChild<QTreeView *>();
    list->setCurrentIndex(list->model()->index(row, 0));
    chooser.accept();
}

TabBench::TabBench(const QString &rows, int inkCount)
{
    showWindow(tab);
    open("start.pbn", *writePuzzle(nativeFormat, Puzzle::fromPicture(drawn(rows), paletteOf(inkCount))));
}

void TabBench::offer(const QString &name, const QByteArray &bytes)
{
    tab.load(*Source::read(home.write(name, bytes)));
}

void TabBench::open(const QString &name, const QByteArray &bytes)
{
    offer(name, bytes);
    QTRY_COMPARE(tab.document().displayName(), name);
}

QString TabBench::label(const QString &name) const
{
    return child<QLabel>(tab, name).text();
}

QString TabBench::message()
{
    return tab.banner().text();
}

} // namespace gridwright::test
