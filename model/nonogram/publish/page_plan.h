#pragma once

#include "model/nonogram/publish/lettering.h"
#include "model/nonogram/publish/sheet.h"

/// What goes where on which page. Nothing here paints.
namespace gridwright::print {

constexpr double pageMargin = 14 * mm;
constexpr double headingHeight = 17 * mm;
constexpr double solutionsBannerHeight = 18 * mm;
/// Right of and below a grid, for the number of every fifth line.
constexpr double rulerWidth = 5 * mm;
constexpr double footnoteHeight = 5 * mm;

/// A puzzle's grid with its clues, in cells. The grid starts at (0, 0), so the clues lie at negative places.
QRect extentOf(const Clues &clues);

/// One of the pages that a large puzzle is cut into.
struct Tile
{
    Cell place;
    QSize count;
};

struct Placement
{
    int entry = 0;
    QRectF slot;  ///< Holds the heading, the cells, and what stands below them.
    QRect cells;  ///< The part of the puzzle's extent that is shown; of a solution, its whole area.
    QRectF frame; ///< Where those cells go.
    std::optional<Tile> tile;

    double cellSide() const { return frame.width() / cells.width(); }
};

struct Page
{
    enum class Kind { Puzzles, Solutions };
    Kind kind = Kind::Puzzles;
    std::vector<Placement> placements;
};

struct PagePlan
{
    QPageLayout layout;
    std::vector<Page> pages;

    QSizeF paperSize() const { return layout.fullRect(QPageLayout::Millimeter).size() * mm; }
    /// The paper within its margins.
    QRectF body() const;
};

PagePlan planPages(const QList<SheetEntry> &entries, const SheetOptions &options);

} // namespace gridwright::print
