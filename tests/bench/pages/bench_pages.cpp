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
bool measureSeededPages(int count, bool inColor)
{
    int exact = 0;
    int wrong = 0;
    for (int seed = 5000, done = 0; done < count; ++seed) {
        Random random(seed);
        auto picture = randomPuzzle({random.between(5, 25), random.between(5, 25)}, Grade::Easy, seed, {});
        if (!picture)
            continue;
        PageStyle style = randomPageStyle(random);
        if (inColor) {
            style.isDark = false;
            style.inks = randomInks(random, random.between(2, 5));
            // In stripes, which keeps the puzzle sound.
            forEachCell(picture->area(), [&](Cell cell) {
                (*picture)[cell] *= 1 + (cell.row / 4 + cell.column / 5) % style.inks.size();
            });
        }
        style.marks = Page::Marks(picture->size());
        const double solvedShare = ++done % 3 == 0 ? 0.8 * random.unit() : 0;
        forEachCell(picture->area(), [&](Cell cell) {
            if (random.chance(solvedShare))
                style.marks[cell] = (*picture)[cell];
        });
        const QImage drawn = drawnPage(cluesOf(*picture), style);
        const QImage image = done % 2 == 0 ? drawn : photographed(drawn, random);
        const auto page = readPage(image);
        if (page && page->isCertain())
            ++(hasClues(*page, cluesOf(*picture)) ? exact : wrong);
    }
    std::printf("Of %d seeded pages in %s, %d are read exactly (target 95%%) and %d wrongly (target 0)\n",
                count, inColor ? "colour" : "one ink", exact, wrong);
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
    const std::array met{measureTime("a screenshot of a 20 x 20",
                                     drawnPage(cluesOfSide(20), {.isBoxed = false, .cellSide = 46}), "PNG",
                                     300),
                         measureTime("a 12-megapixel photo of a 30 x 30",
                                     photographed(drawnPage(cluesOfSide(30), {.cellSide = 52}), random)
                                         .scaled(3464, 3464, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                                     "JPEG", 1000),
                         measureRealPages(),
                         reportUnder("peak memory", peakMegabytes(), 400, "MB"),
                         measureSeededPages(200, false),
                         measureSeededPages(60, true)};
    return std::ranges::count(met, false) == 0 ? 0 : 1;
}
