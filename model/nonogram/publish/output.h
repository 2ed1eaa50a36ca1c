#pragma once

#include "model/base/result.h"
#include "model/base/stop.h"
#include "model/nonogram/publish/booklet.h"

class QPagedPaintDevice;

/// Everything here may run on any thread. Work that is stopped ends with a Problem.
namespace gridwright {

/// What a printer adds to a paint device.
struct PrintJob
{
    bool lastPageFirst = false;
    /// The end of painting sends a printer the pages so far, so this is called first if they are not all.
    std::function<void()> discard;
};

/// Sets the device's paper and paints the pages in its page ranges, or all of them if it has none.
Result<> printBooklet(const Booklet &booklet, QPagedPaintDevice &device, const Stop &stop = {},
                      const Progress &progress = {}, const PrintJob &job = {});

enum class SheetFormat { Pdf, Svg, Png };

/// SVG and PNG have no pages, so they show them one below the other. Too many for one image are refused.
Result<QByteArray> bookletFile(const Booklet &booklet, SheetFormat format, const Stop &stop = {},
                               const Progress &progress = {});

/// Of a book.
Result<QByteArray> coverPdf(const Booklet &booklet);
QImage coverImage(const Booklet &booklet, QSize bounds);
/// For Cover::image: on white, and no larger than print needs.
Result<QByteArray> loadCoverImage(const QString &path, const Stop &stop = {});

/// Every export names this as its maker, by which isOwnExport() knows it.
constexpr QLatin1StringView exportCreator("Gridwright");
bool isOwnExport(const QByteArray &bytes);

/// One page on white paper, as large as fits into `bounds`.
QImage pageImage(const Booklet &booklet, int page, QSize bounds);

/// The empty grid with its clues, and no more paper than that needs.
Result<QByteArray> gridPng(const Puzzle &puzzle, const SheetOptions &options, const Stop &stop = {});

/// The picture without clues or lines, enlarged by a whole factor so that its cells stay sharp and equal.
Result<QByteArray> picturePng(const Picture &picture, const Palette &palette);

} // namespace gridwright
