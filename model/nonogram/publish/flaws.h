#pragma once

#include "model/nonogram/publish/sheet.h"

namespace gridwright {

/// Something that a printer or a buyer would reject.
struct Flaw
{
    /// The gravest first.
    enum class Kind {
        NotUnique,
        Undecided,
        TooLarge, ///< A smaller puzzle would do.
        Other,
    };

    std::optional<int> entry; ///< Of the edition, if it is about one.
    QString text;
    Kind kind = Kind::Other;

    bool isOfVerdict() const { return kind == Kind::NotUnique || kind == Kind::Undecided; }
    bool operator==(const Flaw &) const = default;
};

/// Those that are not proven unique, and duplicates.
QList<Flaw> flawsOfPuzzles(const QList<SheetEntry> &entries);

/// Whether a book of about so many pages shows the puzzle upright on one, without a flaw of size.
bool fitsOnePage(const Puzzle &puzzle, const SheetOptions &options, int pages);

namespace print {

struct PagePlan;

/// The entries are in the order of the pages.
QList<Flaw> flawsOfPages(const PagePlan &plan, const QList<SheetEntry> &entries, const SheetOptions &options);

} // namespace print

} // namespace gridwright
