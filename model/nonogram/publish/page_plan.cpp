#include "model/nonogram/publish/page_plan.h"

#include "model/base/tr.h"
#include "model/nonogram/publish/captions.h"
#include "model/nonogram/publish/front_matter.h"
#include "model/nonogram/publish/grid_painting.h"
#include "model/nonogram/publish/markdown_pages.h"

#include <cmath>

// Laying puzzles out on pages. The constraint is the smallest cell that can still be filled in with a
// pencil, and the puzzles keep their order, so a greedy pass is enough.
//
// A page is divided into as many equal slots as the user allows, and the next puzzles are scaled to fit
// them, clues included. If that makes any cell too small, the page is tried again with one slot fewer. A
// puzzle that does not fit a whole page is cut along grid lines into nearly equal tiles, a page each; tiles
// that hold only the blank corner between the clues are left out. Solutions are only looked at, so they
// go up to six to a page, as long as their lines and letters can be made out.
//
// A book cannot be cut up, so there a large puzzle is turned on its side, or else runs on over the gutter
// to the facing page. The gutter depends on the number of pages and that on the gutter, so it is planned
// again until the two agree.
//
// All pages share one orientation. If the user has not chosen it, both are planned, and the one with fewer
// pages wins. On a tie, landscape needs clearly larger cells.

namespace gridwright::print {

namespace {

constexpr double largestCell = 11 * mm;
constexpr double largestSolutionCell = 6 * mm;
constexpr double slotGap = 9 * mm;
/// Two puzzles share a page unasked only if they keep cells of this side.
constexpr double roomyCell = 4.2 * mm;
// The bottom has room for the page's number.
constexpr QMarginsF sheetMargins(14 * mm, 14 * mm, 14 * mm, 17 * mm);

/// What print-on-demand services ask for at least, with a quarter inch for the pencil at the gutter. Strokes
/// reach a little past the body, and the page's number stands below it.
QMarginsF bookMargins(std::size_t pageCount)
{
    const auto steps = std::ranges::count_if(std::array{150U, 300U, 500U, 700U},
                                             [=](std::size_t most) { return pageCount > most; });
    constexpr double edge = 0.5 * inch + 0.5 * mm;
    return {(0.375 + 0.125 * static_cast<double>(steps) + 0.25) * inch, edge, edge, edge + 7 * mm};
}

std::vector<Section> sectionsOf(const QList<SheetEntry> &entries, const SheetOptions &options)
{
    using enum SheetOptions::Sections;
    // Or those without a grade would pass for the end of the last section.
    const bool hasGrades =
        std::ranges::any_of(entries, [](const SheetEntry &entry) { return !entry.gradeText().isEmpty(); });
    const QString ungraded = hasGrades ? Tr::tr("More Puzzles") : QString();
    std::vector<Section> sections;
    for (int index = 0; const SheetEntry &entry : entries) {
        const QString name = !options.book || options.sections == None ? QString()
                             : options.sections == AsSet   ? entry.puzzle.metadata.section.simplified()
                             : entry.gradeText().isEmpty() ? ungraded
                                                           : entry.gradeText();
        if (sections.empty() || name != sections.back().name)
            sections.push_back({name, index});
        ++sections.back().count;
        ++index;
    }
    return sections;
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
            QPageLayout::Orientation orientation, const QMarginsF &margins = sheetMargins)
        : m_entries(entries), m_count(static_cast<int>(entries.size())), m_options(options),
          m_lettering(options.typeface), m_smallestCell(options.minimumCellMillimetres * mm),
          m_largestCell(std::max(largestCell, m_smallestCell)),
          m_plan{QPageLayout(options.pageSize, orientation, {}), margins, {}, sectionsOf(entries, options)}
    {}

    PagePlan plan() &&
    {
        if (m_options.book)
            addFrontMatter();
        for (int index = 0; const Section &section : m_plan.sections) {
            if (!section.name.isEmpty())
                m_plan.pages.push_back({.kind = Page::Kind::Section, .index = index});
            for (int next = section.first, end = next + section.count; next < end;)
                next += addPuzzles(next, end);
            ++index;
        }
        // No solution may face a puzzle.
        if (m_options.book && isAtRightPage())
            m_plan.pages.push_back({Page::Kind::SolutionsTitle});
        for (int next = 0; (m_options.solutions || m_options.book) && next < m_count;)
            next += addSolutions(next);
        if (m_options.book) {
            addPages(Page::Kind::Back,
                     MarkdownPages(m_options.backPages, m_lettering, m_plan.body().size()).pageCount());
            if (!isAtRightPage())
                m_plan.pages.push_back({Page::Kind::Blank}); // A leaf has two sides.
        }
        return std::move(m_plan);
    }

    Placement placeAlone(int entry) const { return placeWhole(entry, m_plan.body()); }

private:
    /// Whether the next page is one.
    bool isAtRightPage() const { return m_plan.pages.size() % 2 == 0; }
    QRectF turnedBody() const { return {{}, m_plan.body().size().transposed()}; }

    void addPages(Page::Kind kind, int count)
    {
        for (int index = 0; index < count; ++index)
            m_plan.pages.push_back({.kind = kind, .index = index});
    }

    void addFrontMatter()
    {
        const QRectF body = m_plan.body();
        addPages(Page::Kind::Title, 1);
        addPages(Page::Kind::Copyright, copyrightPageCount(m_lettering, body, m_options));
        addPages(Page::Kind::Contents, contentsPageCount(body, m_plan.sections));
        addPages(Page::Kind::Front,
                 MarkdownPages(m_options.frontPages, m_lettering, body.size()).pageCount());
        addPages(Page::Kind::HowToSolve, 1);
    }

    QRectF roomForGrid(const QRectF &slot, int entry, bool isTiled = false) const
    {
        const Heading heading = headingOf(m_entries, entry, m_options);
        QRectF room = slot.adjusted(
            0, headingHeight(m_lettering, heading, slot.width(), isTiled), -rulerWidth,
            -rulerWidth - footHeight(m_lettering, m_entries[entry].puzzle, m_options, slot.width()));
        room.setHeight(std::max(room.height(), mm));
        return room;
    }

    bool isLargeEnough(const Placement &placement) const
    {
        return placement.cellSide() >= m_smallestCell - 1e-6;
    }

    /// Returns how many entries were placed.
    int addPuzzles(int first, int end)
    {
        const bool isAutomatic = m_options.puzzlesPerPage == 0;
        const int most = !isAutomatic     ? m_options.puzzlesPerPage
                         : m_options.book ? std::min(2, end - first)
                                          : 1;
        for (int shares = most; shares >= 1; --shares) {
            Page page;
            for (int entry = first; entry < std::min(first + shares, end); ++entry)
                page.placements.push_back(placeWhole(entry, slotOf(m_plan.body(), shares, entry - first)));
            const Placement smallest = std::ranges::min(page.placements, {}, &Placement::cellSide);
            if (isLargeEnough(smallest)
                && (!isAutomatic || shares == 1 || smallest.cellSide() >= roomyCell)) {
                m_plan.pages.push_back(page);
                return static_cast<int>(page.placements.size());
            }
        }
        if (m_options.book)
            addLargePuzzle(first);
        else
            addTiles(first);
        return 1;
    }

    Placement placeWhole(int entry, const QRectF &slot) const
    {
        const Puzzle &puzzle = m_entries[entry].puzzle;
        const QRect extent = extentOf(puzzle.clues);
        const QRectF room = roomForGrid(slot, entry);
        Placement placement{
            entry, slot, extent,
            centredAtTop(room, extent.size(), fittingSide(room, extent.size(), m_largestCell))};
        if (m_options.book)
            placement.frame.moveCenter(room.center());
        return placement;
    }

    /// One grid on facing pages, cut at a heavy line, with both parts against the gutter. Turned, it is cut
    /// between rows.
    std::vector<Placement> placeOverGutter(int entry, int cut, bool isTurned) const
    {
        const QRectF slot = isTurned ? turnedBody() : m_plan.body();
        const QRectF room = roomForGrid(slot, entry);
        const QRect extent = extentOf(m_entries[entry].puzzle.clues);
        Placement first{.entry = entry, .slot = slot, .cells = extent, .frame = room, .isTurned = isTurned};
        Placement second = first;
        first.hasFoot = false;
        second.hasHeading = false;
        if (isTurned) {
            first.cells.setBottom(cut - 1);
            first.frame.setBottom(slot.bottom());
            first.rulers = Qt::RightEdge;
            second.cells.setTop(cut);
            second.frame.setTop(slot.top());
        } else {
            first.cells.setRight(cut - 1);
            first.frame.setRight(slot.right());
            first.rulers = Qt::BottomEdge;
            second.cells.setLeft(cut);
        }
        const double side = std::min(fittingSide(first.frame, first.cells.size(), m_largestCell),
                                     fittingSide(second.frame, second.cells.size(), m_largestCell));
        for (Placement *half : {&first, &second}) {
            half->frame.setSize(QSizeF(half->cells.size()) * side);
            half->frame.moveCenter(room.center());
        }
        if (isTurned) {
            first.frame.moveBottom(slot.bottom());
            second.frame.moveTop(slot.top());
        } else {
            first.frame.moveRight(slot.right());
            second.frame.moveLeft(slot.left());
        }
        return {first, second};
    }

    /// In the plainest way that gives cells large enough, or else in the one that gives the largest.
    void addLargePuzzle(int entry)
    {
        std::vector<Placement> best{placeAlone(entry)};
        const auto consider = [&](const std::vector<Placement> &other) {
            constexpr double worthwhile = 1.05;
            const Placement &now = best.front();
            if (!isLargeEnough(now)
                && (isLargeEnough(other.front()) || other.front().cellSide() > worthwhile * now.cellSide()))
                best = other;
        };
        Placement turned = placeWhole(entry, turnedBody());
        turned.isTurned = true;
        consider({turned});
        for (const bool isTurned : {false, true}) {
            const QSize size = m_entries[entry].puzzle.size();
            std::vector<Placement> spread;
            for (int cut = heavyEvery; cut < (isTurned ? size.height() : size.width()); cut += heavyEvery) {
                std::vector<Placement> other = placeOverGutter(entry, cut, isTurned);
                // Among equals, the cut nearest the middle.
                const bool isBeforeMiddle = 2 * cut <= (isTurned ? size.height() : size.width());
                if (spread.empty()
                    || other.front().cellSide() > spread.front().cellSide() + (isBeforeMiddle ? -1e-6 : 1e-6))
                    spread = std::move(other);
            }
            if (!spread.empty())
                consider(spread);
        }
        if (best.size() > 1 && isAtRightPage())
            m_plan.pages.push_back({Page::Kind::Blank});
        for (const Placement &placement : best)
            m_plan.pages.push_back({.placements = {placement}});
    }

    /// Cuts along grid lines into the fewest pages, to be joined like a poster.
    void addTiles(int entry)
    {
        const Puzzle &puzzle = m_entries[entry].puzzle;
        const QRect extent = extentOf(puzzle.clues);
        const QRectF room = roomForGrid(m_plan.body(), entry, true);
        const QSize count(dividedUp(extent.width(), timesWithin(room.width(), m_smallestCell)),
                          dividedUp(extent.height(), timesWithin(room.height(), m_smallestCell)));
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

    Placement placeSolution(int entry, const QRectF &slot) const
    {
        QRectF room =
            slot.adjusted(0, solutionHeadingHeight(m_lettering, m_entries[entry].puzzle, slot.width()), 0, 0);
        room.setHeight(std::max(room.height(), mm));
        const QSize size = m_entries[entry].puzzle.size();
        return {entry, slot, QRect({}, size),
                centredAtTop(room, size, fittingSide(room, size, largestSolutionCell))};
    }

    /// Returns how many entries were placed.
    int addSolutions(int first)
    {
        const QRectF body = m_plan.body().adjusted(0, solutionsBannerHeight, 0, 0);
        const auto isLegible = [&](const Placement &placement) {
            const bool isLettered =
                InkStyle::of(m_entries[placement.entry].puzzle, m_options.blackAndWhite).lettered;
            return placement.cellSide() >= (isLettered ? smallestLetteredCell : smallestRuledCell);
        };
        Page page{Page::Kind::Solutions};
        for (const int shares : {6, 4, 2, 1}) {
            if (shares > m_count + 1 || (shares == 2 && m_count == 1))
                continue;
            page.placements.clear();
            for (int entry = first; entry < std::min(first + shares, m_count); ++entry)
                page.placements.push_back(placeSolution(entry, slotOf(body, shares, entry - first)));
            if (std::ranges::all_of(page.placements, isLegible))
                break;
        }
        m_plan.pages.push_back(page);
        return static_cast<int>(page.placements.size());
    }

    const QList<SheetEntry> &m_entries;
    int m_count;
    const SheetOptions &m_options;
    Lettering m_lettering;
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

PagePlan planBook(const QList<SheetEntry> &entries, const SheetOptions &options)
{
    std::size_t pageCount = entries.size() / (options.puzzlesPerPage == 0 ? 2 : options.puzzlesPerPage);
    while (true) {
        PagePlan plan = Planner(entries, options, QPageLayout::Portrait, bookMargins(pageCount)).plan();
        pageCount = plan.pages.size();
        if (bookMargins(pageCount).left() <= plan.margins.left())
            return plan;
    }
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

double uprightCellSide(const Puzzle &puzzle, const SheetOptions &options, int pages)
{
    // With a grade, since that takes room in the heading.
    const QList<SheetEntry> entries{
        {puzzle, Assessment{.kind = Verdict::Kind::Unique, .grade = Grade::VeryEasy}}};
    return Planner(entries, options, QPageLayout::Portrait, bookMargins(pages)).placeAlone(0).cellSide();
}

PagePlan planPages(const QList<SheetEntry> &entries, const SheetOptions &options)
{
    if (options.book)
        return planBook(entries, options);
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
