#include "model/nonogram/repair/regrade.h"
#include "tests/support/corpus.h"
#include "tests/support/measure.h"
#include "tests/support/pages.h"

#include <QBuffer>
#include <QDir>
#include <QGuiApplication>

#include <cstdio>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// Half are photographed, and a third are partly solved.
bool measureSeededPages(int count)
{
    int exact = 0;
    int wrong = 0;
    for (int seed = 5000, done = 0; done < count; ++seed) {
        Random random(seed);
        const auto picture =
            randomPuzzle({random.between(5, 25), random.between(5, 25)}, Grade::Easy, seed, {});
        if (!picture)
            continue;
        PageStyle style = randomPageStyle(random);
        style.marks = Grid<Page::Mark>(picture->size());
        const double solvedShare = ++done % 3 == 0 ? 0.8 * random.unit() : 0;
        forEachCell(picture->area(), [&](Cell cell) {
            if (random.chance(solvedShare))
                style.marks[cell] =
                    (*picture)[cell] == backgroundInk ? Page::Mark::Crossed : Page::Mark::Filled;
        });
        const QImage drawn = drawnPage(cluesOf(*picture), style);
        if (const auto page = readPage(done % 2 == 0 ? drawn : photographed(drawn, random));
            page && page->isCertain())
            ++(page->clues == cluesOf(*picture) ? exact : wrong);
    }
    std::printf("Of %d seeded pages, %d are read exactly (target 95%%) and %d wrongly (target 0)\n", count,
                exact, wrong);
    return exact >= 0.95 * count && wrong == 0;
}

/// From the bytes of the file.
bool measureTime(const char *what, const QImage &image, const char *format, double targetMs)
{
    QBuffer file;
    image.save(&file, format);
    std::optional<Page> page;
    const double ms = wallMs([&] { page = readPage(QImage::fromData(file.data())); });
    return reportUnder(what, ms, targetMs, "ms") && page && page->isCertain();
}

bool measureRealPages()
{
    if (corpusPath().isEmpty())
        return true;
    const QFileInfoList files = QDir(corpusPath("pages")).entryInfoList({"*.png", "*.jpg"});
    int certain = 0;
    double slowest = 0;
    for (const QFileInfo &file : files) {
        std::optional<Page> page;
        slowest = std::max(slowest, wallMs([&] { page = readPage(QImage(file.filePath())); }));
        certain += page && page->isCertain();
    }
    std::printf("Of %d real pages, %d need no correction (target 22); the slowest takes %.0f ms\n",
                static_cast<int>(files.size()), certain, slowest);
    return certain >= 22;
}

} // namespace

int main(int argc, char *argv[])
{
    const QGuiApplication application(argc, argv);
    Random random(1);
    const auto cluesOfSide = [](int side) {
        return cluesOf(randomPuzzle({side, side}, Grade::Easy, 1, {}).value());
    };
    const std::array met{
        measureTime("a screenshot of a 20 x 20",
                    drawnPage(cluesOfSide(20), {.isBoxed = false, .cellSide = 46}), "PNG", 300),
        measureTime("a 12-megapixel photo of a 30 x 30",
                    photographed(drawnPage(cluesOfSide(30), {.cellSide = 52}), random)
                        .scaled(3464, 3464, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                    "JPEG", 1000),
        measureRealPages(), reportUnder("peak memory", peakMegabytes(), 400, "MB"), measureSeededPages(200)};
    return std::ranges::count(met, false) == 0 ? 0 : 1;
}
