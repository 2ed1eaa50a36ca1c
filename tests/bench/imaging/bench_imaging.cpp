#include "model/base/random.h"
#include "model/nonogram/imaging/candidates.h"
#include "tests/support/measure.h"
#include "tests/ui/ui.h"
#include "widgets/nonogram/import/import_dialog.h"

#include <QApplication>
#include <QBuffer>
#include <QElapsedTimer>
#include <QLabel>
#include <QListWidget>
#include <QThread>

#include <cmath>
#include <cstdio>
#include <ctime>

using namespace gridwright;

namespace {

constexpr double targetSeconds = 3;

/// Smooth shapes under sensor noise, which makes the file as large and slow to decode as a camera's.
QImage photo(QSize size)
{
    Random random(1);
    QImage image(size, QImage::Format_RGB32);
    std::vector<double> waves(size.width());
    for (int column = 0; double &wave : waves)
        wave = std::sin(column++ / 700.0);
    for (int row = 0; row < size.height(); ++row) {
        auto *pixel = reinterpret_cast<QRgb *>(image.scanLine(row));
        const double swell = 100 * std::cos(row / 500.0);
        for (const double wave : waves) {
            const int level = 120 + static_cast<int>(swell * wave);
            *pixel++ =
                qRgb(level + random.below(8), level * 4 / 5 + random.below(8), 240 - level + random.below(8));
        }
    }
    return image;
}

bool measure(const QImage &image, const char *format, int quality)
{
    QBuffer file;
    if (!image.save(&file, format, quality))
        return false;

    QElapsedTimer clock;
    clock.start();
    const std::clock_t start = std::clock();
    const Result<SourceImage> source = loadImage(file.data());
    if (!source) {
        std::printf("%s: %s\n", format, qPrintable(source.error().cause));
        return false;
    }
    ImportSettings settings = defaultImportSettings(*source);
    settings.inkCount = 8;
    const ImportedPicture result = importPicture(*source, settings);
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::printf(
        "50-megapixel %-4s (%3lld MB) to %dx%d in %d inks: %.2f s CPU, %.2f s elapsed (target %.0f s)\n",
        format, file.size() / 1'000'000, result.picture.width(), result.picture.height(),
        result.palette.inkCount(), seconds, static_cast<double>(clock.elapsed()) / 1000, targetSeconds);
    return seconds <= targetSeconds;
}

/// From the file's bytes, in the real dialog.
bool timeGallery()
{
    QBuffer file;
    photo({4000, 3000}).save(&file, "JPEG", 92);
    QLabel window("The program is running, with its fonts loaded.");
    test::showWindow(window);
    QElapsedTimer clock;
    clock.start();
    ImportDialog dialog({.location = {"photo.jpg"}, .bytes = file.data()});
    dialog.open();
    const auto &gallery = *dialog.findChild<QListWidget *>("gallery");
    double longestTurn = 0;
    const auto msUntilReady = [&](int count) {
        for (; gallery.findItems(" × ", Qt::MatchContains).size() < count; QThread::msleep(2))
            longestTurn = std::max(longestTurn, test::wallMs([] { QCoreApplication::processEvents(); }));
        return static_cast<double>(clock.elapsed());
    };
    bool meets = test::reportUnder("12-megapixel photo: first candidate", msUntilReady(1), 300, "ms");
    meets &= test::reportUnder("whole gallery", msUntilReady(6), 1500, "ms");
    meets &= test::reportUnder("longest turn of the window", longestTurn, 100, "ms");
    return test::reportUnder("peak memory", test::peakMegabytes(), 300, "MB") && meets;
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const bool galleryInTime = timeGallery();
    const QImage image = photo({8660, 5774});
    const bool jpegInTime = measure(image, "JPEG", 95);
    const bool pngInTime = measure(image, "PNG", 80);
    return galleryInTime && jpegInTime && pngInTime ? EXIT_SUCCESS : EXIT_FAILURE;
}
