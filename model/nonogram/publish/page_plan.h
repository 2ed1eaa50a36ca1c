#pragma once

#include "model/nonogram/publish/lettering.h"
#include "model/nonogram/publish/sheet.h"

#include <QTransform>

/// What goes where on which page. Nothing here paints.
namespace gridwright::print {

constexpr double usualHeadingHeight = 17 * mm;
constexpr double solutionsBannerHeight = 18 * mm;
/// Right of and below a grid, for the number of every fifth line.
constexpr double rulerWidth = 5 * mm;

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
    /// The slot and the frame are then in the space that PagePlan::turning() lays on the page.
    bool isTurned = false;
    // A puzzle that runs over facing pages has each of these once.
    bool hasHeading = true;
    bool hasFoot = true;
    Qt::Edges rulers = Qt::RightEdge | Qt::BottomEdge;

    double cellSide() const { return frame.width() / cells.width(); }
};

struct Page
{
    enum class Kind {
        Puzzles,
        Solutions,
        Title,
        Copyright,
        Contents,
        Front,
        HowToSolve,
        Section,
        SolutionsTitle,
        Back,
        Blank
    };
    Kind kind = Kind::Puzzles;
    std::vector<Placement> placements;
    int index = 0; ///< The section that it opens, or else its place among the pages of its kind.
};

struct Section
{
    QString name; ///< Empty for puzzles that have no opening page.
    int first = 0;
    int count = 0;
};

struct PagePlan
{
    QPageLayout layout;
    QMarginsF margins; ///< Of a right-hand page, as are all places. A left-hand page has them mirrored.
    std::vector<Page> pages;
    std::vector<Section> sections;

    QSizeF paperSize() const { return layout.fullRect(QPageLayout::Millimeter).size() * mm; }
    /// The paper within its margins.
    QRectF body() const { return QRectF({}, paperSize()) - margins; }
    /// From a body that lies on its side at (0, 0), to the page. The reader turns the book clockwise.
    QTransform turning() const
    {
        return QTransform::fromTranslate(body().left(), body().bottom()).rotate(-90);
    }
};

PagePlan planPages(const QList<SheetEntry> &entries, const SheetOptions &options);

/// Of a puzzle that has an upright page to itself, in a book of about so many pages.
double uprightCellSide(const Puzzle &puzzle, const SheetOptions &options, int pages);

} // namespace gridwright::print
