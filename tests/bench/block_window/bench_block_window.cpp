#include "model/blocks/rules/board_text.h"
#include "model/blocks/rules/generator.h"
#include "model/workspace/workspace.h"
#include "tests/support/measure.h"
#include "widgets/blocks/board_editor.h"
#include "widgets/grid/grid_view.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>

using namespace gridwright;
using namespace std::chrono_literals;

namespace {

constexpr double frameTargetMs = 16;
constexpr double jumpTargetMs = 50;
constexpr double memoryTargetMb = 200;

/// Each time is that of one change and of the repaint that follows it.
template <typename Change>
bool measure(const QString &what, double target, int count, Change change)
{
    std::vector<double> times;
    times.reserve(count);
    for (int index = 0; index < count; ++index) {
        times.push_back(test::cpuMs([&] {
            change();
            QCoreApplication::sendPostedEvents();
        }));
    }
    std::ranges::sort(times);
    const double slow = times[times.size() * 99 / 100];
    std::printf("%-34s median %5.1f, 99th percentile %5.1f, slowest %5.1f ms CPU (target %.0f)\n",
                qPrintable(what), times[times.size() / 2], slow, times.back(), target);
    return slow < target;
}

bool measureFrames(BoardEditor &tab, double speed)
{
    Playback &playback = tab.session().playback();
    playback.seek({});
    playback.setSpeed(speed);
    playback.play();
    const QString what =
        QString("frame, %1 px cells, speed %2:").arg(tab.gridView()->gridGeometry().cellSize).arg(speed);
    return measure(what, frameTargetMs, 320, [&] { playback.advance(16ms); });
}

bool measureBoard(int colors)
{
    Random random(1);
    BoardDocument document(generateBoard({limits::boardSide, colors}, random));
    Workspace workspace({}, {});
    JobRunner exporter;
    BoardEditor tab(document, workspace, exporter);
    tab.resize(1280, 800);
    tab.show();
    Playback &playback = tab.session().playback();
    if (!QTest::qWaitFor([&] { return playback.timeline().stepCount() > 0; }, 60'000))
        return false;
    std::printf("A 200x200 board of %d colours and %d steps in a 1280x800 tab\n", colors,
                playback.timeline().stepCount());

    bool met = measure("jump on the timeline:", jumpTargetMs, 300,
                       [&] { playback.seek({random.below(playback.timeline().end().frame)}); });
    met &= measureFrames(tab, 200);
    met &= measureFrames(tab, 1);
    playback.setShowsSearch(true);
    std::printf("With the search shown: ");
    met &= measureFrames(tab, 1);
    playback.setShowsSearch(false);
    for (const double cellSize : {8, 12, 18, 24, 64}) {
        tab.gridView()->zoomBy(cellSize / tab.gridView()->gridGeometry().cellSize);
        met &= measureFrames(tab, 1);
    }
    return met;
}

bool measureMemory()
{
    return test::reportUnder("peak memory", test::peakMegabytes(), memoryTargetMb, "MB");
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    // With two colours, groups have thousands of blocks.
    const bool usual = measureBoard(judgeBoardColors);
    const bool hugeGroups = measureBoard(2);
    return measureMemory() && usual && hugeGroups ? 0 : 1;
}
