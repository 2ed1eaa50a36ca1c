#include "model/nonogram/publish/exporters.h"

#include "model/base/tr.h"
#include "model/nonogram/publish/output.h"
#include "model/nonogram/publish/web_page.h"

namespace gridwright {

namespace {

template <SheetFormat format>
Result<QByteArray> writePages(const Edition &edition, const Stop &stop, const Progress &progress)
{
    return bookletFile(Booklet(edition), format, stop, progress);
}

Result<QByteArray> writeCover(const Edition &edition, const Stop &, const Progress &)
{
    return coverPdf(Booklet(edition));
}

Result<QByteArray> writeGrid(const Edition &edition, const Stop &stop, const Progress &)
{
    return gridPng(edition.entries.first().puzzle, edition.options, stop);
}

Result<QByteArray> writePicture(const Edition &edition, const Stop &, const Progress &)
{
    const SheetEntry &entry = edition.entries.first();
    if (!entry.shownSolution())
        return Problem{Tr::tr("the puzzle has no picture, and no solution was found")};
    return picturePng(*entry.shownSolution(), entry.puzzle.palette);
}

} // namespace

QList<Flaw> Exporter::flawsOf(const Edition &edition) const
{
    const bool hasPages = scope == Scope::Pages || scope == Scope::Cover;
    return (hasPages ? Booklet(edition).flaws() : QList<Flaw>()) + flawsOfPuzzles(edition.entries);
}

QList<Exporter> allExporters()
{
    using enum Exporter::Scope;
    return {{"pdf", "pdf", Tr::tr("&PDF…"), Pages, writePages<SheetFormat::Pdf>},
            {"cover", "pdf", Tr::tr("&Cover as PDF…"), Cover, writeCover},
            {"html", "html", Tr::tr("&Web Page to Play…"), Puzzles, webPage},
            {"svg", "svg", Tr::tr("&SVG…"), Pages, writePages<SheetFormat::Svg>},
            {"png", "png", Tr::tr("P&NG of the Sheet…"), Pages, writePages<SheetFormat::Png>},
            {"grid", "png", Tr::tr("PNG of the &Grid and Clues…"), One, writeGrid},
            {"picture", "png", Tr::tr("PNG of the &Bare Picture…"), One, writePicture}};
}

} // namespace gridwright
