#include "app/window/language.h"
#include "app/window/theme.h"
#include "model/grid/shapes.h"
#include "model/nonogram/editing/live_fixes.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/formats/writing.h"
#include "tests/app/window/window_bench.h"
#include "tests/support/corpus.h"
#include "tests/support/measure.h"

#include <QLabel>
#include <QProcess>
#include <QThreadPool>
#include <QTimer>

using namespace gridwright;
using namespace gridwright::test;

namespace {

constexpr int side = 1000;

/// Overlapping discs, as a drawing has them.
Picture drawingOfDiscs(Random &random)
{
    Picture picture({side, side});
    for (int disc = 0; disc < 600; ++disc) {
        const QRect area(random.below(side), random.below(side), random.between(10, 120),
                         random.between(10, 120));
        picture = painted(picture, ellipseCells(area, ShapeStyle::Filled, picture.area()), disc % 3 != 0);
    }
    return picture;
}

void waitUntil(const std::function<bool()> &done)
{
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

/// The time from each mouse move until everything that it changed has been painted.
std::vector<double> paintLatencies(GridView &view, Random &random)
{
    const QRect visible = view.gridGeometry().cellsIn(view.viewport()->rect().adjusted(380, 280, -20, -20));
    const int reach =
        std::max(1, qRound(20 / view.gridGeometry().cellSize)); // A brisk hand: 20 pixels an event.
    std::vector<double> times;
    Cell cell = Cell::at(visible.center());
    for (int stroke = 0; stroke < 10; ++stroke) {
        pressAt(view, cell);
        for (int move = 0; move < 40; ++move) {
            cell = {std::clamp(cell.row + random.between(-reach, reach), visible.top(), visible.bottom()),
                    std::clamp(cell.column + random.between(-reach, reach), visible.left(), visible.right())};
            times.push_back(wallMs([&] {
                moveTo(view, cell);
                QCoreApplication::processEvents();
            }));
            QTest::qWait(4);
        }
        releaseAt(view, cell);
        QTest::qWait(20);
    }
    return times;
}

bool measurePicture(const QString &name, const QString &path)
{
    Random random(1);
    MainWindow window;
    startWindow(window);
    bool met = reportUnder(name + ": open and show", wallMs([&] {
                               window.openFiles({path});
                               waitUntil([&] { return window.workspace().documentAt(path) != nullptr; });
                           }),
                           300, "ms");
    GridView &view = viewIn(window);
    for (const double cellSize : {0.0, 1.0, 2.0, 4.0, 9.0, 24.0, 64.0}) {
        if (cellSize > 0)
            view.zoomBy(cellSize / view.gridGeometry().cellSize * 1.001);
        QTest::qWait(700); // So that painting starts with a verdict, or into a running check.
        const QString what = QString("%1: move to repaint, 99th percentile, %2 px cells")
                                 .arg(name)
                                 .arg(view.gridGeometry().cellSize, 0, 'g', 2);
        met &= reportUnder(what, percentile(paintLatencies(view, random), 0.99), 8, "ms");
    }
    waitUntil([&] { return !child<QLabel>(window.editor(), "verdictTitle").text().startsWith("Still"); });
    QTest::qWait(2000); // The overlay and the recovery file follow.
    return reportUnder(name + ": peak memory", peakMegabytes(), 150, "MB") && met;
}

bool measureUndo(const Home &home)
{
    Random random(2);
    MainWindow window;
    startWindow(window, {home.write("blank.pbn",
                                    *writePuzzle(nativeFormat, Puzzle::fromPicture(Picture({side, side}))))});
    GridView &view = viewIn(window);
    trigger(window.editor(), "tool-fill");
    const bool quick = reportUnder("flood fill of 1000 x 1000, painted", wallMs([&] {
                                       dragThrough(view, {{500, 500}});
                                       QCoreApplication::processEvents();
                                   }),
                                   100, "ms");
    QUndoStack &history = window.editor().undoStack();
    while (history.count() <= 10'000) {
        // A stroke that changes nothing is no step.
        trigger(window.editor(), random.chance(0.5) ? "tool-pencil" : "tool-eraser");
        const Cell start{random.between(100, side - 101), random.between(100, side - 101)};
        dragThrough(
            view, {start, {start.row + random.between(-100, 100), start.column + random.between(-100, 100)}});
        if (history.count() % 50 == 0)
            QCoreApplication::processEvents();
    }
    return reportUnder("peak memory after 10,000 strokes", peakMegabytes(), 300, "MB") && quick;
}

/// Erases the last strokes of each drawing and draws them again. A stroke that gets no ghosts is not timed.
bool measureGhosts(const Home &home)
{
    constexpr int strokesPerDrawing = 10;
    Random random(4);
    std::vector<double> times;
    for (const QFileInfo &file : QDir(corpusPath("line-art")).entryInfoList({"*-60.txt"})) {
        const Picture whole =
            repair({.picture = *readPuzzleFile(file.filePath())->puzzles.front().picture, .isImport = true})
                .picture;
        Picture start = whole;
        std::vector<QList<Cell>> strokes;
        while (strokes.size() < strokesPerDrawing) {
            QList<Cell> stroke;
            for (Cell cell{random.below(whole.height()), random.below(whole.width())};
                 start.contains(cell) && start[cell] != backgroundInk && stroke.size() < 8; ++cell.column) {
                start[cell] = backgroundInk;
                stroke << cell;
            }
            if (!stroke.isEmpty())
                strokes.push_back(stroke);
        }
        MainWindow window;
        startWindow(window, {home.write(file.baseName() + ".pbn",
                                        *writePuzzle(nativeFormat, Puzzle::fromPicture(start)))});
        const LiveFixes &fixes = *window.editor().findChild<LiveFixes *>();
        for (const QList<Cell> &stroke : strokes) {
            QElapsedTimer timer;
            pressAt(viewIn(window), stroke.first());
            moveTo(viewIn(window), stroke.last());
            timer.start();
            releaseAt(viewIn(window), stroke.last());
            while (!fixes.fix(FixKind::Smooth) && timer.elapsed() < 400)
                QTest::qWait(1);
            QCoreApplication::processEvents();
            if (fixes.fix(FixKind::Smooth))
                times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }
    return reportUnder(QString("end of a stroke to painted ghosts, 95th percentile of %1").arg(times.size()),
                       percentile(times, 0.95), 100, "ms");
}

/// Starts as the program does, and says so once the window shows its example.
void startAndIdle()
{
    const Language language;
    applyTheme(savedTheme());
    MainWindow window;
    window.start();
    window.show();
    waitUntil([&] { return !currentIn(window).location().name.isEmpty(); });
    std::puts("up");
    std::fflush(stdout);

    const auto idleFor = [](int ms) {
        QEventLoop loop;
        QTimer::singleShot(ms, &loop, &QEventLoop::quit);
        loop.exec();
    };
    idleFor(500);
    std::printf("%f\n", cpuMs([&] { idleFor(2000); }));
}

bool measureStart()
{
    std::vector<double> starts;
    std::vector<double> idle;
    for (int run = 0; run < 3; ++run) {
        QProcess process;
        starts.push_back(wallMs([&] {
            process.start(QCoreApplication::applicationFilePath(), {"start"});
            process.waitForReadyRead();
        }));
        process.waitForFinished();
        idle.push_back(QString(process.readAll()).section(u'\n', 1).toDouble());
    }
    const bool quick =
        reportUnder("process start to painted window, median of 3", percentile(starts, 0.5), 300, "ms");
    return reportUnder("CPU time of an idle window in 2 s", percentile(idle, 1), 2, "ms") && quick;
}

} // namespace

/// Each part runs in a process of its own, so that it has its own peak of memory.
int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const Home home;
    // Workers may still be writing into it.
    const auto finishWork = qScopeGuard([] { QThreadPool::globalInstance()->waitForDone(); });
    const QStringList arguments = QApplication::arguments();
    const QString part = arguments.value(1);
    if (part == "start") {
        startAndIdle();
        return 0;
    }
    if (part == "ghosts")
        return measureGhosts(home) ? 0 : 1;
    if (part == "undo")
        return measureUndo(home) ? 0 : 1;
    if (!part.isEmpty())
        return measurePicture(part, arguments.value(2)) ? 0 : 1;

    Random random(3);
    const auto inChild = [&](const QStringList &childArguments) {
        return QProcess::execute(arguments.first(), childArguments) == 0;
    };
    bool met = measureStart();
    met &= inChild(
        {"drawing",
         home.write("drawing.pbn", *writePuzzle(nativeFormat, Puzzle::fromPicture(drawingOfDiscs(random))))});
    met &= inChild(
        {"noise",
         home.write("noise.txt",
                    *writePuzzle(Format::Judge, Puzzle::fromPicture(randomPicture(random, {side, side}))))});
    met &= inChild({"undo"});
    met &= corpusPath().isEmpty() || inChild({"ghosts"});
    return met ? 0 : 1;
}
