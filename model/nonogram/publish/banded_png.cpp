#include "model/nonogram/publish/banded_png.h"

#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <QScopeGuard>

#include <png.h>
#include <span>

namespace gridwright::print {

namespace {

/// libpng reports an error by a long jump, so `calls` must own nothing.
template <typename Calls>
bool succeeds(png_structp png, Calls calls)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    calls();
    return true;
}

void appendToFile(png_structp png, png_bytep bytes, std::size_t count)
{
    static_cast<QByteArray *>(png_get_io_ptr(png))
        ->append(QByteArrayView(bytes, static_cast<qsizetype>(count)));
}

/// In the layout of the file. Null without memory.
QImage bandAt(const BandedImage &image, int top)
{
    // QPainter is quick only at four bytes a pixel.
    QImage band(image.size.width(), std::min(image.bandHeight, image.size.height() - top),
                QImage::Format_RGB32);
    if (band.isNull())
        return band;
    band.fill(Qt::white);
    image.paint(band, top);
    if (!image.isGrey)
        return band.convertToFormat(QImage::Format_RGB888);
    // Qt's own conversion goes through a colour space, and takes longer than the painting.
    QImage greys(band.size(), QImage::Format_Grayscale8);
    for (int row = 0; row < greys.height(); ++row) {
        const std::span pixels(reinterpret_cast<const QRgb *>(band.constScanLine(row)), band.width());
        std::ranges::transform(pixels, greys.scanLine(row),
                               [](QRgb pixel) { return static_cast<uchar>(pixel); });
    }
    return greys;
}

void writeHeader(png_structp png, png_infop info, const BandedImage &image, char *key, char *text)
{
    png_set_IHDR(png, info, image.size.width(), image.size.height(), 8,
                 image.isGrey ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    const png_text entry{.compression = PNG_TEXT_COMPRESSION_NONE, .key = key, .text = text};
    png_set_text(png, info, &entry, 1);
    if (const int dotsPerMetre = qRound(image.dpi / 0.0254); dotsPerMetre > 0)
        png_set_pHYs(png, info, dotsPerMetre, dotsPerMetre, PNG_RESOLUTION_METER);
    // Most rows are like the one above. Trying each filter would take much time and save few bytes.
    png_set_filter(png, 0, image.favorsSpeed ? PNG_FILTER_NONE : PNG_FILTER_UP);
    png_set_compression_level(png, image.favorsSpeed ? 2 : 6);
    png_write_info(png, info);
}

} // namespace

Result<QByteArray> bandedPng(const BandedImage &image, QByteArray creator, const Stop &stop,
                             const Progress &progress)
{
    QByteArray file;
    QByteArray key = pngCreatorKey;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto release = qScopeGuard([&] { png_destroy_write_struct(&png, &info); });
    png_set_write_fn(png, &file, appendToFile, [](png_structp) {});
    bool isGood = info && succeeds(png, [&] { writeHeader(png, info, image, key.data(), creator.data()); });

    // The first task of each batch writes the batch before it.
    constexpr qint64 pixelsInBatch = 8'000'000;
    const auto bandsInBatch =
        static_cast<int>(std::clamp<qint64>(pixelsInBatch / image.size.width() / image.bandHeight, 1, 6));
    std::vector<QImage> painted;
    for (int top = 0; isGood && (top < image.size.height() || !painted.empty());
         top += bandsInBatch * image.bandHeight) {
        const int left = (image.size.height() - top + image.bandHeight - 1) / image.bandHeight;
        const std::vector<QImage> ready =
            std::exchange(painted, std::vector<QImage>(std::clamp(left, 0, bandsInBatch)));
        forEachInParallel(painted.size() + 1, stop, {}, [&](std::size_t task) {
            if (task > 0) {
                painted[task - 1] = bandAt(image, top + static_cast<int>(task - 1) * image.bandHeight);
                return;
            }
            const auto write = [&] {
                for (const QImage &band : ready) {
                    for (int row = 0; row < band.height() && !stop.requested(); ++row)
                        png_write_row(png, band.constScanLine(row));
                }
            };
            isGood = std::ranges::none_of(ready, &QImage::isNull) && succeeds(png, write);
        });
        if (stop.requested())
            return Problem{Tr::tr("stopped before all pages were done")};
        if (progress)
            progress(std::min(1.0, static_cast<double>(top) / image.size.height()));
    }
    if (!isGood || !succeeds(png, [&] { png_write_end(png, info); }))
        return Problem{Tr::tr("there is not enough memory for the image")};
    return file;
}

} // namespace gridwright::print
