#include "model/blocks/engine/best_game.h"
#include "model/blocks/rules/generator.h"
#include "tests/support/measure.h"

#include <QCoreApplication>

#include <cstdio>

using namespace gridwright;

namespace {

constexpr Seconds searchTime(1);
constexpr double memoryTargetMb = 200;

/// Whether the boards together score `target` times what the autoplay does, and none less than it.
bool measure(int side, int count, double target)
{
    Random random(7000 + side);
    qint64 autoplay = 0;
    qint64 found = 0;
    double least = std::numeric_limits<double>::infinity();
    double slowest = 0;
    int proven = 0;
    for (int index = 0; index < count; ++index) {
        const Blocks blocks = generateBoard({side}, random).blocks;
        BestGame best;
        slowest = std::max(slowest, test::wallMs([&] { best = findBestGame(blocks, searchTime); }));
        const qint64 greedy = Timeline(blocks).finalScore();
        autoplay += greedy;
        found += best.score;
        proven += best.isProven;
        least = std::min(least, static_cast<double>(best.score) / static_cast<double>(greedy));
    }
    const double ratio = static_cast<double>(found) / static_cast<double>(autoplay);
    std::printf("N = %3d, %2d boards: %.2f times the autoplay (target %.1f), least %.2f, %d proven, slowest "
                "%.0f ms\n",
                side, count, ratio, target, least, proven, slowest);
    return ratio >= target && least >= 1;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const std::array met{measure(judgeBoardSide, 15, 2.2), measure(7, 4, 1), measure(50, 2, 1),
                         measure(limits::boardSide, 1, 1),
                         test::reportUnder("peak memory", test::peakMegabytes(), memoryTargetMb, "MB")};
    return std::ranges::count(met, false) == 0 ? 0 : 1;
}
