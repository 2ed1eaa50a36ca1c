#include "model/nonogram/publish/printers.h"

#include "model/base/tr.h"
#include "model/nonogram/publish/paper.h"

#include <array>

namespace gridwright {

namespace {

constexpr double trimTolerance = 0.015; // Guides round A4 and A5 to hundredths of an inch.

bool isTrim(QSizeF inches, QSizeF trim)
{
    return std::abs(inches.width() - trim.width()) < trimTolerance
           && std::abs(inches.height() - trim.height()) < trimTolerance;
}

bool offersTrim(Printer printer, QSizeF inches)
{
    static constexpr std::array<QSizeF, 16> lulu{{{4.25, 6.875},
                                                  {5, 8},
                                                  {5.5, 8.5},
                                                  {5.83, 8.27},
                                                  {6, 9},
                                                  {6.14, 9.21},
                                                  {6.625, 10.25},
                                                  {7, 10},
                                                  {7.44, 9.68},
                                                  {7.5, 7.5},
                                                  {8.5, 8.5},
                                                  {8.27, 11.69},
                                                  {8.5, 11},
                                                  {9, 7},
                                                  {11, 8.5},
                                                  {11.69, 8.27}}};
    if (printer == Printer::Lulu)
        return std::ranges::any_of(lulu, [&](QSizeF trim) { return isTrim(inches, trim); });
    const QPointF largest(8.5, printer == Printer::Kdp ? 11.69 : 11);
    return isTrim(inches, {8.27, 11.69})
           || QRectF(QPointF(4, 6), largest)
                  .adjusted(-trimTolerance, -trimTolerance, trimTolerance, trimTolerance)
                  .contains(inches.width(), inches.height());
}

std::pair<int, int> pageRange(Printer printer, QSizeF inches, bool isCream)
{
    if (printer == Printer::Ingram)
        return {18, isCream ? 1050 : 1200};
    if (printer == Printer::Lulu)
        return {32, 800};
    if (inches.width() > 8.27 + trimTolerance)
        return {24, isCream ? 550 : 590};
    if (isTrim(inches, {8.27, 11.69}))
        return {24, isCream ? 730 : 780};
    if (inches.width() > 8 + trimTolerance)
        return {24, isCream ? 750 : 800};
    return {24, isCream ? 776 : 828};
}

} // namespace

QStringList printerIds()
{
    return {"any", "kdp", "ingram", "lulu", "own"};
}

QString printerName(Printer printer)
{
    return QStringList{Tr::tr("Any printing service"), "Amazon KDP", "IngramSpark", "Lulu",
                       Tr::tr("My own printer")}
        .at(static_cast<int>(printer));
}

QStringList Binding::objections() const
{
    const QSizeF inches = trim.size(QPageSize::Inch);
    QStringList all;
    QStringList willing;
    for (const Printer each : {Printer::Kdp, Printer::Ingram, Printer::Lulu}) {
        if (printer != Printer::Any && printer != each)
            continue;
        const auto [fewest, most] = pageRange(each, inches, isCream);
        if (!offersTrim(each, inches))
            all << Tr::tr("%1 does not print books of the size %2").arg(printerName(each), nameOfPaper(trim));
        else if (pages < fewest || pages > most)
            all << Tr::tr("%1 binds %2 to %3 pages of this size, and the book has %4")
                       .arg(printerName(each))
                       .arg(fewest)
                       .arg(most)
                       .arg(pages);
        else
            willing << printerName(each);
    }
    if (!all.isEmpty() && !willing.isEmpty())
        all.last() = Tr::tr("%1. You can choose another printer: %2").arg(all.last(), willing.join(", "));
    return all;
}

double Binding::spineInches() const
{
    if (printer == Printer::Lulu)
        return pages / 444.0 + 0.06;
    if (printer == Printer::Ingram)
        return pages / (isCream ? 444.0 : 512.0);
    return pages * (isCream ? 0.0025 : 0.002252);
}

} // namespace gridwright
