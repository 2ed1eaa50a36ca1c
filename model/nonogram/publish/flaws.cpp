#include "model/nonogram/publish/flaws.h"

#include "model/base/tr.h"
#include "model/nonogram/publish/cover.h"
#include "model/nonogram/publish/emoji.h"
#include "model/nonogram/publish/grid_painting.h"
#include "model/nonogram/publish/markdown_pages.h"
#include "model/nonogram/puzzle/duplicates.h"

#include <QBuffer>
#include <QImageReader>

namespace gridwright {

using namespace print;

namespace {

/// Empty if cells of this side will do.
QString flawOfSize(const Lettering &lettering, const Puzzle &puzzle, const SheetOptions &options, double side)
{
    if (side < options.minimumCellMillimetres * mm - 0.01)
        return Tr::tr("Its cells are only %1 mm wide").arg(side / mm, 0, 'f', 1);
    if (smallestClueType(lettering, puzzle, InkStyle::of(puzzle, options.blackAndWhite), side)
        < smallestType - 0.01)
        return Tr::tr("Its numbers are smaller than 7 points");
    return {};
}

QList<Flaw> flawsOfBook(const PagePlan &plan, const SheetOptions &options)
{
    constexpr int sharpDpi = 300;
    const Binding binding = options.binding(static_cast<int>(plan.pages.size()));
    QStringList texts = binding.objections();
    if (singleLine(options.title).isEmpty())
        texts << Tr::tr("The book has no title");
    if (std::max(options.frontPages.size(), options.backPages.size()) > longestOwnText)
        texts << Tr::tr("Your own pages are cut off after %1 characters").arg(longestOwnText);
    if ((options.frontPages + options.backPages).contains(u"!["))
        texts << Tr::tr("Images in your own pages are left out");
    if (!options.cover.image.isEmpty()) {
        QBuffer image;
        image.setData(options.cover.image);
        const QSize pixels = QImageReader(&image, "jpeg").size();
        if (pixels.isEmpty())
            texts << Tr::tr("The cover image is damaged");
        else if (const int dpi = qRound(coverImageDpi(CoverPlan(binding), pixels)); dpi < sharpDpi)
            texts << Tr::tr("The cover image has %1 dpi, and printers ask for %2").arg(dpi).arg(sharpDpi);
    }
    if (!blurbFits(Lettering(options.typeface), CoverPlan(binding), options.cover.blurb))
        texts << Tr::tr("The text on the back is too long, and is cut off");
    QList<Flaw> flaws;
    for (const QString &text : std::as_const(texts))
        flaws.append({{}, text});
    return flaws;
}

} // namespace

QList<Flaw> flawsOfPuzzles(const QList<SheetEntry> &entries)
{
    QList<Flaw> flaws;
    DuplicateFinder twins;
    for (int index = 0; const SheetEntry &entry : entries) {
        if (entry.assessment && entry.assessment->kind != Verdict::Kind::Unique) {
            const bool isUndecided = entry.assessment->kind == Verdict::Kind::Undecided;
            flaws.append({index, entry.assessment->verdictText,
                          isUndecided ? Flaw::Kind::Undecided : Flaw::Kind::NotUnique});
        }
        if (const std::optional<int> twin = twins.add(entry.puzzle.clues, hashOfRuns(entry.puzzle.clues)))
            flaws.append({index, Tr::tr("Duplicate of puzzle %1 in the input order").arg(*twin + 1)});
        ++index;
    }
    return flaws;
}

bool fitsOnePage(const Puzzle &puzzle, const SheetOptions &options, int pages)
{
    const Lettering lettering(options.typeface);
    return flawOfSize(lettering, puzzle, options, uprightCellSide(puzzle, options, pages)).isEmpty();
}

QList<Flaw> print::flawsOfPages(const PagePlan &plan, const QList<SheetEntry> &entries,
                                const SheetOptions &options)
{
    QList<Flaw> flaws = options.book ? flawsOfBook(plan, options) : QList<Flaw>();
    if (options.book && options.cover.puzzle > entries.size())
        flaws.append({{}, Tr::tr("The book has no puzzle %1 for its cover").arg(options.cover.puzzle)});
    const auto checkEmoji = [&](std::optional<int> entry, const QString &text) {
        if (const QString missing = missingEmoji(text); !missing.isEmpty())
            flaws.append({entry, Tr::tr("No installed typeface has %1").arg(missing)});
    };
    checkEmoji({}, options.book ? options.title + options.subtitle + options.author : options.dedication);
    const Lettering lettering(options.typeface);
    for (int last = -1; const Page &page : plan.pages) {
        for (const Placement &placement : page.placements) {
            if (page.kind != Page::Kind::Puzzles || std::exchange(last, placement.entry) == placement.entry)
                continue;
            const Puzzle &puzzle = entries[placement.entry].puzzle;
            checkEmoji(placement.entry, puzzle.metadata.title);
            if (!options.book)
                continue;
            QString text = flawOfSize(lettering, puzzle, options, placement.cellSide());
            if (text.isEmpty() && !placement.hasFoot)
                text = Tr::tr("It runs over two pages");
            if (!text.isEmpty())
                flaws.append({placement.entry, text, Flaw::Kind::TooLarge});
        }
    }
    return flaws;
}

} // namespace gridwright
