#pragma once

#include "model/nonogram/hints/assessment.h"
#include "model/nonogram/publish/paper.h"
#include "model/nonogram/publish/printers.h"

#include <QImage>
#include <QPageLayout>

namespace gridwright {

constexpr double usualMinimumCellMillimetres = 4;
/// Its numbers then have the 7 points that printers ask for.
constexpr double bookMinimumCellMillimetres = 3.5;

struct Cover
{
    enum class Design { HalfSolved, Gallery, OnePicture };

    Design design = Design::HalfSolved;
    int puzzle = 0; ///< The number of the one on the front, or 0 for one from the middle of the book.
    QColor color{0x17, 0x5c, 0x7d};
    QString blurb;
    QByteArray image; ///< The author's own as a JPEG, in place of the design.

    bool operator==(const Cover &) const = default;
};

/// Stable, for the command line and for saving; in the order of Design.
inline QStringList coverDesignIds()
{
    return {"half-solved", "gallery", "picture"};
}

struct SheetOptions
{
    enum class Sections { ByDifficulty, AsSet, None };

    QPageSize pageSize = localPageSize();
    /// Without one, whichever takes fewer pages, or gives clearly larger cells. A book has none.
    std::optional<QPageLayout::Orientation> orientation;
    /// At most this many; a puzzle that is too large for its share gets more room. With 0 it is one, but
    /// two small ones share a page of a book.
    int puzzlesPerPage = 0;
    /// Adds pages with the solutions after the puzzles, as a book always does.
    bool solutions = false;
    /// A puzzle whose cells would be smaller is tiled over several pages, or in a book turned, or
    /// else spread over two.
    double minimumCellMillimetres = usualMinimumCellMillimetres;
    /// Tells inks apart by letters instead of colours.
    bool blackAndWhite = false;
    bool showsDifficulty = true;
    QString typeface; ///< Empty for the usual one.
    QString language; ///< A code; empty for the program's.

    // For sheets.
    bool hidesTitles = false;
    QString dedication;

    bool book = false;
    // For a book.
    Sections sections = Sections::ByDifficulty;
    bool titlesAbovePuzzles = false;
    QString imprint; ///< For the copyright page, such as an ISBN. It may have several lines.
    QString subtitle;
    QString frontPages; ///< Markdown, before the puzzles.
    QString backPages;  ///< Markdown, after the solutions.
    Printer printer = Printer::Any;
    bool creamPaper = false;
    Cover cover;

    // Of the whole. The last two also serve the puzzles that have none.
    QString title;
    QString author;
    QString copyright;

    /// Makes it a book or sheets. A smallest cell that the user has not changed follows.
    void setBook(bool isBook);
    /// Never empty.
    QString bookTitle() const;
    /// A book names its pictures among the solutions in any case.
    bool keepsTitlesSecret() const { return hidesTitles && !book; }
    Binding binding(int pages) const { return {printer, pageSize, pages, creamPaper}; }

    bool operator==(const SheetOptions &) const = default;
};

/// Stable, for the command line and for saving; in the order of Sections.
inline const QStringList &sectionIds()
{
    static const QStringList ids{"difficulty", "set", "none"};
    return ids;
}

struct SheetEntry
{
    Puzzle puzzle;
    /// Missing while the puzzle is not checked.
    std::optional<Assessment> assessment;

    /// The puzzle's own picture, or else a solution that was found.
    const std::optional<Picture> &shownSolution() const
    {
        return puzzle.picture || !assessment ? puzzle.picture : assessment->solution;
    }
    const Assessment *assessmentOrNull() const { return assessment ? &*assessment : nullptr; }
    QString gradeText() const;
    /// Such as "Easy · Long", unless the author has a word for it.
    QString difficultyText() const;
};

/// What is published.
struct Edition
{
    QList<SheetEntry> entries; ///< At least one.
    SheetOptions options;
};

/// Those that are not empty, separated by dots.
QString joinNonEmpty(QStringList facts);

} // namespace gridwright
