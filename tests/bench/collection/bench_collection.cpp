#include "model/grid/shapes.h"
#include "tests/app/window/window_bench.h"
#include "tests/support/measure.h"

#include <QProcess>
#include <QScrollBar>
#include <QTableView>
#include <QThreadPool>
#include <QTreeView>

#include <cstdio>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// Overlapping discs with holes: about three runs a line, as published pictures of this size have.
Puzzle sketch(Random &random, int number)
{
    Picture picture({30, 30});
    for (int disc = 0; disc < 40; ++disc) {
        const QRect area(random.between(-3, 28), random.between(-3, 28), random.between(3, 9),
                         random.between(3, 9));
        picture = painted(picture, ellipseCells(area, ShapeStyle::Filled, picture.area()), disc % 3 != 0);
    }
    return Puzzle::fromPicture(picture, {}, {QString("Sketch %1").arg(number)});
}

void runUntil(const std::function<bool()> &done)
{
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

/// Each frame shows rows that the last did not.
double scrollFrameMs(QAbstractItemView &view)
{
    Random random(1);
    constexpr int frames = 200;
    std::vector<double> times;
    times.reserve(frames);
    for (int frame = 0; frame < frames; ++frame) {
        times.push_back(wallMs([&] {
            view.verticalScrollBar()->setValue(random.below(view.verticalScrollBar()->maximum()));
            QCoreApplication::processEvents();
        }));
    }
    return percentile(times, 0.95);
}

bool measure(const QString &path, int count)
{
    const double scale = count / 1000.0;
    const QString name =
        QString("%1 puzzles of 30 x 30 (%2 MB): ").arg(count).arg(QFileInfo(path).size() >> 20);
    MainWindow window;
    startWindow(window);
    bool met = reportUnder(name + "open and show", wallMs([&] {
                               window.openFiles({path});
                               runUntil([&] { return window.workspace().documentAt(path) != nullptr; });
                           }),
                           500 * scale, "ms");
    auto &collection = currentIn<CollectionDocument>(window);
    QElapsedTimer checking;
    checking.start();
    met &= reportUnder(name + "a frame of the table, 95th percentile",
                       scrollFrameMs(child<QTableView>(window, "puzzles")), 16, "ms");
    window.workspace().present(*collection.part(0));
    QCoreApplication::processEvents();
    met &= reportUnder(name + "a frame of the list, 95th percentile",
                       scrollFrameMs(child<QTreeView>(window.nonogramTab(), "documents")), 16, "ms");
    window.workspace().present(collection);
    runUntil([&] { return !collection.isChecking(); });
    met &= reportUnder(name + "all verdicts", static_cast<double>(checking.elapsed()), 5000 * scale, "ms");
    met &= reportUnder(name + "sort by title, painted", wallMs([&] {
                           collection.sort(SortKey::Title, Qt::DescendingOrder);
                           QCoreApplication::processEvents();
                       }),
                       100 * scale, "ms");
    met &= reportUnder(name + "save", wallMs([&] {
                           window.workspace().saver().save(collection);
                           runUntil([&] { return !collection.isModified(); });
                       }),
                       500 * scale, "ms");
    return reportUnder(name + "peak memory", peakMegabytes(), 200 * scale, "MB") && met;
}

} // namespace

/// Each size runs in a process of its own, so that it has its own peak of memory.
int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const Home home;
    // Workers may still be writing into it.
    const auto finishWork = qScopeGuard([] { QThreadPool::globalInstance()->waitForDone(); });
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() == 3)
        return measure(arguments[1], arguments[2].toInt()) ? 0 : 1;

    bool met = true;
    for (const int count : {1000, 10'000}) {
        Random random(1);
        std::vector<Puzzle> puzzles;
        while (std::ssize(puzzles) < count)
            puzzles.push_back(sketch(random, static_cast<int>(puzzles.size()) + 1));
        const QString path = home.write("set.pbn", *writePuzzles(nativeFormat, puzzles));
        met &= QProcess::execute(arguments.first(), {path, QString::number(count)}) == 0;
    }
    return met ? 0 : 1;
}
