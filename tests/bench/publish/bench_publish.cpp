#include "model/nonogram/publish/exporters.h"
#include "tests/support/measure.h"
#include "tests/support/pictures.h"

#include <QGuiApplication>

using namespace gridwright;
using namespace gridwright::test;

int main(int argc, char *argv[])
{
    const QGuiApplication application(argc, argv);
    Random random(1);
    Edition edition{.options = {.pageSize = *paperNamed("8.5x11in"), .book = true, .title = "Noise"}};
    for (int count = 0; count < 500; ++count) {
        const Puzzle puzzle = Puzzle::fromPicture(randomPicture(random, {25, 25}, 1, 0.8));
        edition.entries.append({puzzle, assessmentOf(puzzle, Stop().within(Seconds(1)))});
    }
    bool isWritten = false;
    const double time =
        wallMs([&] { isWritten = static_cast<bool>(allExporters().first().write(edition, {}, {})); });
    return reportUnder("a book of 500 puzzles of 25 x 25, as PDF", time, 2000, "ms") && isWritten
               ? EXIT_SUCCESS
               : EXIT_FAILURE;
}
