#include "model/nonogram/publish/output.h"

#include "model/base/files.h"
#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/grid/transforms.h"
#include "model/nonogram/imaging/source_image.h"
#include "model/nonogram/publish/banded_png.h"
#include "model/nonogram/publish/grid_painting.h"
#include "model/nonogram/publish/pdf_file.h"

#include <QBuffer>
#include <QImageReader>
#include <QPdfWriter>
#include <QStringEncoder>
#include <QSvgGenerator>

namespace gridwright {

using namespace print;

namespace {

constexpr int mostPagesInOneImage = 24;

template <typename Paint>
Result<> forEachPage(const Booklet &booklet, const Stop &stop, const Progress &progress, Paint paint)
{
    for (int page = 0; page < booklet.pageCount(); ++page) {
        paint(page);
        if (progress)
            progress(static_cast<double>(page + 1) / booklet.pageCount());
        if (stop.requested())
            return Problem{Tr::tr("stopped before all pages were done")};
    }
    return {};
}

/// White, in the proportions of `shape`, and as large as fits into `bounds`.
QImage blankPaper(QSizeF shape, QSize bounds)
{
    QImage image(shape.scaled(bounds, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Qt::white);
    return image;
}

Result<QByteArray> pdfOf(const Booklet &booklet, const std::function<Result<>(QPdfWriter &)> &paint)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(exportCreator);
    if (const Result<> painted = paint(writer); !painted)
        return painted.error();
    setPdfProperties(buffer.buffer(), booklet.title(), booklet.author(), exportCreator);
    return buffer.data();
}

Result<QByteArray> bookletSvg(const Booklet &booklet, const Stop &stop, const Progress &progress)
{
    constexpr int resolution = 254; // A unit is a tenth of a millimetre.
    const QRect paper = booklet.pageLayout().fullRectPixels(resolution);
    const QRect all(0, 0, paper.width(), paper.height() * booklet.pageCount());

    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(resolution);
    generator.setSize(all.size());
    generator.setViewBox(all);
    // Not the puzzle's title: only some versions of Qt escape this text.
    generator.setTitle(QStringLiteral("Nonogram"));
    generator.setDescription(exportCreator);
    PagePainter painter(&generator, booklet.options().typeface);
    painter.fillRect(all, Qt::white);
    const Result<> painted = forEachPage(booklet, stop, progress, [&](int page) {
        booklet.paintPage(painter, page, paper.translated(0, page * paper.height()));
    });
    painter.end();
    if (!painted)
        return painted.error();
    return buffer.data();
}

Result<QByteArray> bookletPng(const Booklet &booklet, const Stop &stop, const Progress &progress)
{
    const int resolution = booklet.pageCount() == 1 ? 300 : 200;
    const QSize paper = booklet.pageLayout().fullRectPixels(resolution).size();
    const auto paint = [&](QImage &band, int top) {
        PagePainter painter(&band, booklet.options().typeface);
        booklet.paintPage(painter, top / paper.height(), band.rect());
    };
    return bandedPng({.size = {paper.width(), paper.height() * booklet.pageCount()},
                      .bandHeight = paper.height(),
                      .dpi = resolution,
                      .paint = paint},
                     exportCreator.data(), stop, progress);
}

} // namespace

Result<> printBooklet(const Booklet &booklet, QPagedPaintDevice &device, const Stop &stop,
                      const Progress &progress, const PrintJob &job)
{
    device.setPageSize(booklet.pageLayout().pageSize());
    device.setPageOrientation(booklet.pageLayout().orientation());
    const QPageRanges ranges = device.pageRanges();
    if (ranges.firstPage() > booklet.pageCount())
        return Problem{Tr::tr("there is no page %1").arg(ranges.firstPage())};

    PagePainter painter(&device, booklet.options().typeface);
    if (!painter.isActive())
        return Problem{Tr::tr("printing could not be started")};
    // The device's origin is inside its own margins.
    const QPageLayout layout = device.pageLayout();
    const int resolution = device.logicalDpiX();
    const QRect paper =
        layout.fullRectPixels(resolution).translated(-layout.paintRectPixels(resolution).topLeft());

    bool first = true;
    bool failed = false;
    Result<> painted = forEachPage(booklet, stop, progress, [&](int turn) {
        const int page = job.lastPageFirst ? booklet.pageCount() - 1 - turn : turn;
        if (!ranges.isEmpty() && !ranges.contains(page + 1))
            return;
        failed |= !std::exchange(first, false) && !device.newPage();
        booklet.paintPage(painter, page, paper);
    });
    if (job.discard && (failed || !painted))
        job.discard();
    if (!painter.end() || failed)
        return Problem{Tr::tr("printing failed")};
    return painted;
}

Result<QByteArray> bookletFile(const Booklet &booklet, SheetFormat format, const Stop &stop,
                               const Progress &progress)
{
    if (format == SheetFormat::Pdf)
        return pdfOf(booklet, [&](QPdfWriter &pdf) { return printBooklet(booklet, pdf, stop, progress); });
    if (booklet.pageCount() > mostPagesInOneImage) {
        return Problem{Tr::tr("one image holds at most %1 pages, and these are %2; use PDF")
                           .arg(mostPagesInOneImage)
                           .arg(booklet.pageCount())};
    }
    return (format == SheetFormat::Svg ? bookletSvg : bookletPng)(booklet, stop, progress);
}

Result<QByteArray> coverPdf(const Booklet &booklet)
{
    const QSizeF points = booklet.coverPoints();
    const QSizeF page(std::ceil(points.width()), std::ceil(points.height()));
    Result<QByteArray> pdf = pdfOf(booklet, [&](QPdfWriter &writer) -> Result<> {
        writer.setPageLayout(
            {QPageSize(page, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        PagePainter painter(&writer, booklet.options().typeface);
        if (!painter.isActive())
            return Problem{Tr::tr("printing could not be started")};
        const double dots = writer.resolution() / 72.0;
        booklet.paintCover(painter, {QPointF(0, page.height() - points.height()) * dots, points * dots});
        return {};
    });
    if (pdf)
        trimPdfPage(*pdf, points);
    return pdf;
}

QImage coverImage(const Booklet &booklet, QSize bounds)
{
    QImage image = blankPaper(booklet.coverPoints(), bounds);
    PagePainter painter(&image, booklet.options().typeface);
    booklet.paintCover(painter, image.rect());
    painter.end();
    return image;
}

Result<QByteArray> loadCoverImage(const QString &path, const Stop &stop)
{
    constexpr int longestSide = 4000;
    constexpr int quality = 92;
    const Result<QByteArray> bytes = readFile(path, limits::imageFileBytes);
    const Result<QImage> pixels = bytes ? loadPixels(*bytes, path, longestSide, stop) : bytes.error();
    if (!pixels)
        return pixels.error();
    // Printers refuse transparency.
    QBuffer jpeg;
    if (!onWhitePaper(*pixels).save(&jpeg, "jpeg", quality))
        return Problem{Tr::tr("there is not enough memory for the image")};
    return jpeg.data();
}

bool isOwnExport(const QByteArray &bytes)
{
    const QByteArray start = bytes.left(4096);
    if (start.startsWith("%PDF")) {
        QStringEncoder inPdf(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom);
        return start.contains("/Creator (" + QByteArray(inPdf(QString(exportCreator))) + ')');
    }
    QBuffer buffer;
    buffer.setData(bytes);
    return start.contains(R"(<meta name="generator" content=")" + QByteArray(exportCreator.data()) + '"')
           || start.contains("<desc>" + QByteArray(exportCreator.data()) + "</desc>")
           || (QImageReader(&buffer, "png").canRead() && buffer.seek(0)
               && QImageReader(&buffer, "png").text(pngCreatorKey) == exportCreator);
}

QImage pageImage(const Booklet &booklet, int page, QSize bounds)
{
    QImage image = blankPaper(booklet.pageLayout().fullRectPoints().size(), bounds);
    PagePainter painter(&image, booklet.options().typeface);
    booklet.paintPage(painter, page, image.rect());
    painter.end();
    return image;
}

Result<QByteArray> gridPng(const Puzzle &puzzle, const SheetOptions &options, const Stop &stop)
{
    constexpr double side = 5 * mm;
    const QRect extent = extentOf(puzzle.clues);
    const int pixels = std::clamp(1600 / std::max(extent.width(), extent.height()), 12, 60);
    const InkStyle inks = InkStyle::of(puzzle, options.blackAndWhite);
    constexpr int rowsInBand = 12;
    const auto paint = [&](QImage &band, int top) {
        PagePainter painter(&band, options.typeface);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(0, -top);
        painter.scale(pixels / side, pixels / side);
        const QRect cells =
            extent & QRect(extent.left(), extent.top() + top / pixels - 1, extent.width(), rowsInBand + 2);
        const QPointF corner = (QPointF(cells.topLeft() - extent.topLeft()) + QPointF(0.5, 0.5)) * side;
        drawPuzzle(painter, {.cells = cells, .frame = {corner, QSizeF(cells.size()) * side}, .rulers = {}},
                   puzzle, inks);
    };
    return bandedPng({.size = (extent.size() + QSize(1, 1)) * pixels,
                      .bandHeight = rowsInBand * pixels,
                      .isGrey = puzzle.palette.inkCount() == 1 || !inks.colored,
                      .favorsSpeed = true,
                      .paint = paint},
                     exportCreator.data(), stop);
}

Result<QByteArray> picturePng(const Picture &picture, const Palette &palette)
{
    constexpr int wantedSide = 1000;
    const int factor = std::max(2, wantedSide / std::max(picture.width(), picture.height()));
    // QImage::scaled() rounds, and would leave some cells a pixel wider than others.
    const QImage image = pictureImage(scaled(picture, picture.size() * factor), palette);
    const auto paint = [&](QImage &band, int) { QPainter(&band).drawImage(0, 0, image); };
    return bandedPng({.size = image.size(), .bandHeight = image.height(), .paint = paint},
                     exportCreator.data());
}

} // namespace gridwright
