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

} // namespace

Result<QByteArray> bandedPng(const BandedImage &image, QByteArray key, QByteArray text, const Stop &stop)
{
    QByteArray file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto release = qScopeGuard([&] { png_destroy_write_struct(&png, &info); });
    bool isGood = info && succeeds(png, [&] {
                      png_set_write_fn(png, &file, appendToFile, [](png_structp) {});
                      png_set_IHDR(png, info, image.size.width(), image.size.height(), 8,
                                   image.isGrey ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB,
                                   PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
                      const png_text entry{
                          .compression = PNG_TEXT_COMPRESSION_NONE, .key = key.data(), .text = text.data()};
                      png_set_text(png, info, &entry, 1);
                      // A grid repeats itself, so filters and a harder search take much time and save few
                      // bytes.
                      png_set_filter(png, 0, PNG_FILTER_NONE);
                      png_set_compression_level(png, 2);
                      png_write_info(png, info);
                  });

    // The first task of each batch writes the batch before it.
    constexpr int bandsInBatch = 6;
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
                    for (int row = 0; row < band.height(); ++row)
                        png_write_row(png, band.constScanLine(row));
                }
            };
            isGood = std::ranges::none_of(ready, &QImage::isNull) && succeeds(png, write);
        });
        if (stop.requested())
            return Problem{Tr::tr("stopped before all pages were done")};
    }
    if (!isGood || !succeeds(png, [&] { png_write_end(png, info); }))
        return Problem{Tr::tr("there is not enough memory for the image")};
    return file;
}

} // namespace gridwright::print
