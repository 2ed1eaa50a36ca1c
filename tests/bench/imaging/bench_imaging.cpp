#include "model/base/random.h"
#include "model/nonogram/imaging/import.h"

#include <QBuffer>
#include <QElapsedTimer>
#include <QGuiApplication>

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

} // namespace

int main(int argc, char *argv[])
{
    const QGuiApplication application(argc, argv);
    const QImage image = photo({8660, 5774});
    const bool jpegInTime = measure(image, "JPEG", 95);
    const bool pngInTime = measure(image, "PNG", 80);
    return jpegInTime && pngInTime ? EXIT_SUCCESS : EXIT_FAILURE;
}
