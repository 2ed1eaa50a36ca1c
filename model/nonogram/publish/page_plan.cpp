#include "model/nonogram/publish/page_plan.h"

#include "model/nonogram/publish/ink_key.h"

#include <cmath>

// Laying puzzles out on pages. The constraint is the smallest cell that can still be filled in with a
// pencil, and the puzzles keep their order, so a greedy pass is enough.
//
// A page is divided into as many equal slots as the user allows, and the next puzzles are scaled to fit
// them, clues included. If that makes any cell too small, the page is tried again with one slot fewer. A
// puzzle that does not fit a whole page is cut along grid lines into nearly equal tiles, a page each; tiles
// that hold only the blank corner between the clues are left out. Solutions are only looked at, so they
// have no smallest cell, and go up to six to a page.
//
// All pages share one orientation. If the user has not chosen it, both are planned, and the one with fewer
// pages wins. On a tie, landscape needs clearly larger cells.

namespace gridwright::print {

namespace {

constexpr double largestCell = 11 * mm;
constexpr double largestSolutionCell = 6 * mm;
constexpr double slotGap = 9 * mm;
constexpr int solutionsPerPage = 6;

int dividedUp(int total, int parts)
{
    return (total + parts - 1) / parts;
}

/// The `index`th of `count` equal shares of `body`, in reading order.
QRectF slotOf(const QRectF &body, int count, int index)
{
    const int fewer = static_cast<int>(std::sqrt(count));
    QSize shares(fewer, dividedUp(count, fewer));
    if (body.width() > body.height())
        shares.transpose();
    const QSizeF pitch((body.width() + slotGap) / shares.width(),
                       (body.height() + slotGap) / shares.height());
    const int row = index / shares.width();
    return {body.topLeft() + QPointF(index % shares.width() * pitch.width(), row * pitch.height()),
            pitch - QSizeF(slotGap, slotGap)};
}

QRectF roomForGrid(const QRectF &slot, const Puzzle &puzzle)
{
    const double below = rulerWidth + inkKeyHeight(puzzle, slot.width()) + footnoteHeight;
    return slot.adjusted(0, headingHeight, -rulerWidth, -below);
}

double fittingSide(const QRectF &room, QSize cells, double largest)
{
    return std::min({room.width() / cells.width(), room.height() / cells.height(), largest});
}

QRectF centredAtTop(const QRectF &room, QSize cells, double side)
{
    const QSizeF size = QSizeF(cells) * side;
    return {QPointF(room.center().x() - size.width() / 2, room.top()), size};
}

class Planner
{
public:
    Planner(const QList<SheetEntry> &entries, const SheetOptions &options,
            QPageLayout::Orientation orientation)
        : m_entries(entries), m_count(static_cast<int>(entries.size())),
          m_smallestCell(options.minimumCellMillimetres * mm),
          m_largestCell(std::max(largestCell, m_smallestCell)),
          m_plan{QPageLayout(options.pageSize, orientation, {}), {}}
    {
        for (int next = 0; next < m_count;)
            next += addPuzzles(next, options.puzzlesPerPage);
        if (options.solutions)
            addSolutions();
    }

    PagePlan plan() && { return std::move(m_plan); }

private:
    /// Returns how many entries were placed.
    int addPuzzles(int first, int mostPerPage)
    {
        for (int shares = mostPerPage; shares >= 1; --shares) {
            Page page;
            for (int entry = first; entry < std::min(first + shares, m_count); ++entry)
                page.placements.push_back(placeWhole(entry, slotOf(m_plan.body(), shares, entry - first)));
            if (std::ranges::min(page.placements, {}, &Placement::cellSide).cellSide()
                >= m_smallestCell - 1e-6) {
                m_plan.pages.push_back(page);
                return static_cast<int>(page.placements.size());
            }
        }
        addTiles(first);
        return 1;
    }

    Placement placeWhole(int entry, const QRectF &slot) const
    {
        const Puzzle &puzzle = m_entries[entry].puzzle;
        const QRect extent = extentOf(puzzle.clues);
        const QRectF room = roomForGrid(slot, puzzle);
        const double side = fittingSide(room, extent.size(), m_largestCell);
        return {entry, slot, extent, centredAtTop(room, extent.size(), side)};
    }

    /// Cuts along grid lines into the fewest pages, to be joined like a poster.
    void addTiles(int entry)
    {
        const Puzzle &puzzle = m_entries[entry].puzzle;
        const QRect extent = extentOf(puzzle.clues);
        const QRectF room = roomForGrid(m_plan.body(), puzzle);
        const auto pagesFor = [&](int cells, double length) {
            return dividedUp(cells, std::max(1, static_cast<int>(length / m_smallestCell)));
        };
        const QSize count(pagesFor(extent.width(), room.width()), pagesFor(extent.height(), room.height()));
        const QSize each(dividedUp(extent.width(), count.width()),
                         dividedUp(extent.height(), count.height()));
        const double side = std::max(fittingSide(room, each, m_largestCell), m_smallestCell);
        const QPointF corner = centredAtTop(room, each, side).topLeft();

        forEachCell(QRect({}, count), [&](Cell place) {
            const QPoint offset(place.column * each.width(), place.row * each.height());
            const QRect cells = QRect(extent.topLeft() + offset, each) & extent;
            const bool inBlankCorner = cells.right() < 0 && cells.bottom() < 0;
            if (inBlankCorner)
                return;
            const QRectF frame(corner, QSizeF(cells.size()) * side);
            m_plan.pages.push_back(
                {.placements = {{entry, m_plan.body(), cells, frame, Tile{place, count}}}});
        });
    }

    void addSolutions()
    {
        const QRectF body = m_plan.body().adjusted(0, solutionsBannerHeight, 0, 0);
        const int shares = m_count == 3 ? 4 : std::min(m_count, solutionsPerPage);
        for (int entry = 0; entry < m_count; ++entry) {
            if (entry % shares == 0)
                m_plan.pages.push_back({.kind = Page::Kind::Solutions});
            const QRectF slot = slotOf(body, shares, entry % shares);
            const QRectF room = slot.adjusted(0, headingHeight, 0, 0);
            const QSize size = m_entries[entry].puzzle.size();
            const QRectF frame = centredAtTop(room, size, fittingSide(room, size, largestSolutionCell));
            m_plan.pages.back().placements.push_back({entry, slot, QRect({}, size), frame});
        }
    }

    const QList<SheetEntry> &m_entries;
    int m_count;
    double m_smallestCell;
    double m_largestCell;
    PagePlan m_plan;
};

double meanPuzzleCell(const PagePlan &plan)
{
    double sum = 0;
    int count = 0;
    for (const Page &page : plan.pages) {
        if (page.kind == Page::Kind::Solutions)
            continue;
        for (const Placement &placement : page.placements) {
            sum += placement.cellSide();
            ++count;
        }
    }
    return sum / count;
}

} // namespace

QRect extentOf(const Clues &clues)
{
    const auto depth = [](const std::vector<Clue> &lines) {
        std::size_t most = 1; // An empty line shows a zero.
        for (const Clue &clue : lines)
            most = std::max(most, clue.size());
        return static_cast<int>(most);
    };
    return QRect({}, clues.size()).adjusted(-depth(clues.rows), -depth(clues.columns), 0, 0);
}

QRectF PagePlan::body() const
{
    constexpr double pageNumberRoom = 3 * mm;
    return QRectF({}, paperSize())
        .adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin - pageNumberRoom);
}

PagePlan planPages(const QList<SheetEntry> &entries, const SheetOptions &options)
{
    if (options.orientation)
        return Planner(entries, options, *options.orientation).plan();

    constexpr double clearlyLarger = 1.25;
    PagePlan upright = Planner(entries, options, QPageLayout::Portrait).plan();
    PagePlan sideways = Planner(entries, options, QPageLayout::Landscape).plan();
    const bool turn = upright.pages.size() == sideways.pages.size()
                          ? meanPuzzleCell(sideways) > clearlyLarger * meanPuzzleCell(upright)
                          : sideways.pages.size() < upright.pages.size();
    return turn ? std::move(sideways) : std::move(upright);
}

} // namespace gridwright::print
