// Rows and columns fill the same cells, so their totals are equal, and each clue fits its line. A wrong guess
// at the size, at where the lists divide, or at a count before each clue nearly always breaks one of these.
// So every layout is tried, with a report of what it guessed. What no sum can tell is which list is the
// rows: a puzzle's transpose is as sound as the puzzle.

#include "model/nonogram/formats/lists/layouts.h"

#include "model/base/limits.h"
#include "model/base/tr.h"

namespace gridwright::formats::lists {

namespace {

using Lines = std::vector<Clue>;
using SizeOrder = ClueOrder::Size;

/// Fewer clues than this may add up by chance, and fewer than twice as many may even solve.
constexpr int fewestToTrust = 6;

/// The clues among `items`, if everything up to `emptyClue` in the order of the kinds is one.
Lines linesOf(Items items, Item::Kind emptyClue)
{
    Lines lines;
    for (const Item &item : items) {
        if (item.kind <= emptyClue)
            lines.push_back(item.numbers);
    }
    return lines;
}

bool has(Items items, Item::Kind kind)
{
    return std::ranges::count(items, kind, &Item::kind) > 0;
}

/// The place between the two lists, if it has the only gap of the clearest kind.
std::optional<std::size_t> onlyGap(Items items)
{
    if (items.empty())
        return std::nullopt;
    const Item::Kind clearest = std::min(std::ranges::max(items, {}, &Item::kind).kind, Item::Kind::Text);
    const auto divides = [clearest](const Item &item) { return item.kind >= clearest; };
    const auto first = std::ranges::find_if(items, divides);
    const auto next = std::find_if(first, items.end(), std::mem_fn(&Item::isNumbers));
    if (clearest == Item::Kind::Numbers || std::any_of(next, items.end(), divides))
        return std::nullopt;
    return first - items.begin();
}

/// One blank line after a list is the usual spacing, unless blank lines are the text's empty clues.
const Item *blankEdgeOf(Items rows, Items columns, bool blanksAreClues)
{
    const auto isZero = [](const Item &item) { return item.isNumbers() && totalOf(item.numbers) == 0; };
    if (std::ranges::any_of(rows, isZero) || std::ranges::any_of(columns, isZero))
        return nullptr;
    for (const Items list : {rows, columns}) {
        const Items filled = trimmed(list);
        if (filled.empty())
            continue;
        const Items after(filled.end(), list.end());
        const std::size_t spacing = blanksAreClues ? 0 : 1;
        if (filled.data() != list.data() && filled.data()[-1].kind == Item::Kind::Blank)
            return filled.data() - 1;
        if (after.size() > spacing && after.front().kind == Item::Kind::Blank
            && after[spacing].kind == Item::Kind::Blank)
            return after.data();
    }
    return nullptr;
}

bool isCounted(const Clue &numbers)
{
    return numbers.empty() || numbers.front() == Run{static_cast<int>(numbers.size()) - 1};
}

/// The runs of the numbers that are not zero, each number being a cell.
Clue runsOfCells(const Clue &numbers)
{
    std::vector<Ink> cells;
    for (const Run number : numbers)
        cells.push_back(number.length > 0 ? 1 : backgroundInk);
    return clueOf(cells);
}

template <typename Test>
bool allLinesOf(const Clues &clues, Test test)
{
    return std::ranges::all_of(clues.rows, test) && std::ranges::all_of(clues.columns, test);
}

template <typename Change>
Clues withLines(Clues clues, Change change)
{
    for (const Axis axis : axes)
        std::ranges::transform(clues.along(axis), clues.along(axis).begin(), change);
    return clues;
}

class LayoutFinder
{
public:
    LayoutFinder(Guesses guesses, ReadingChecker &checker) : m_guesses(guesses), m_checker(checker) {}

    /// Blank lines and dashes among the clues are spacing, or else empty clues.
    void addSeparate(Items rows, Items columns, Guesses guesses, Items leftOver = {})
    {
        const auto addWith = [&](Item::Kind emptyClue, Guesses more, auto cut) {
            add({{linesOf(cut(rows), emptyClue), linesOf(cut(columns), emptyClue)},
                 {},
                 {.guesses = guesses | more},
                 leftOver,
                 blankEdgeOf(rows, columns, emptyClue == Item::Kind::Blank)});
        };
        const auto hasWithin = [&](Item::Kind kind) {
            return has(trimmed(rows), kind) || has(trimmed(columns), kind);
        };
        const bool hasBlanks = hasWithin(Item::Kind::Blank);
        // A line of signs within a list is a rule, or stands for a clue.
        const auto isSigns = [](const Item &item) {
            return item.kind == Item::Kind::Divider && !item.line.text.isEmpty();
        };
        const bool hasSigns =
            std::ranges::any_of(trimmed(rows), isSigns) || std::ranges::any_of(trimmed(columns), isSigns);
        addWith(Item::Kind::Dash, hasBlanks || hasSigns ? Guess::BlankIsSpacing : Guesses(), std::identity());
        if (hasBlanks)
            addWith(Item::Kind::Blank, Guess::BlankIsClue, trimmed);
        if (has(rows, Item::Kind::Dash) || has(columns, Item::Kind::Dash))
            addWith(Item::Kind::Numbers, Guess::BlankIsSpacing, std::identity());
    }

    /// `body` follows the two numbers of a size.
    void addSized(Items body, int first, int second)
    {
        for (const bool heightFirst : {true, false}) {
            const QSize size = heightFirst ? QSize(second, first) : QSize(first, second);
            const ClueOrder order{heightFirst ? SizeOrder::HeightFirst : SizeOrder::WidthFirst};
            if (size.isEmpty() || (!heightFirst && first == second))
                break;
            addCounting(body, size, order, Item::Kind::Dash);
            if (has(body, Item::Kind::Dash))
                addCounting(body, size, order, Item::Kind::Numbers);
            addWithBlankClues(body, size, order);
        }
    }

    /// Each list has its length on a line above it.
    void addHeaded(const Lines &lines)
    {
        const auto lengthAt = [&](std::size_t index) {
            return index < lines.size() && lines[index].size() == 1 ? lines[index].front().length : 0;
        };
        if (const int height = lengthAt(0), width = lengthAt(height + 1);
            height > 0 && width > 0 && std::ssize(lines) == height + width + 2)
            add({{{lines.begin() + 1, lines.begin() + 1 + height}, {lines.end() - width, lines.end()}}});
    }

    /// The first line or two may be a size that is wrong, or a header of another kind.
    void addGapped(Items items)
    {
        Guesses guesses;
        Clue header;
        for (std::size_t count = 1; count <= 2 && count < items.size() && items[count - 1].isNumbers();
             ++count) {
            std::ranges::copy(items[count - 1].numbers, std::back_inserter(header));
            const Items body = trimmed(items.subspan(count));
            const std::optional<std::size_t> gap = onlyGap(body);
            if (!gap || (count == 2 && header.size() > 2))
                continue;
            const Lines rows = linesOf(body.first(*gap), Item::Kind::Numbers);
            const Lines columns = linesOf(body.subspan(*gap), Item::Kind::Numbers);
            const int excess = totalOf(rows) - totalOf(columns);
            const auto countsAList = [&](Run run) {
                return run.length == std::ssize(rows) || run.length == std::ssize(columns);
            };
            const bool improvesTotals = 2 * std::abs(excess) <= std::abs(excess + totalOf(header));
            const bool countsBoth = totalOf(header) == std::ssize(rows) + std::ssize(columns);
            if (header.size() == 2 && std::ranges::any_of(header, countsAList)
                && (improvesTotals || countsBoth))
                guesses = Guess::Size;
            const std::size_t before = m_layouts.size();
            if (excess == 0 && std::ssize(body) > fewestToTrust)
                addDivided(body, *gap, Guess::Size, items.first(count));
            for (Layout &layout : std::span(m_layouts).subspan(before)) {
                if (minimumLength(header) <= std::ssize(columns))
                    layout.report.doubt = {Tr::tr("the row and column totals match only without this line, "
                                                  "which may be a header or a row's clue"),
                                           items.front().line.number};
            }
        }
        if (const std::optional<std::size_t> gap = onlyGap(items))
            addDivided(items, *gap, guesses);
    }

    /// The lists divide where half of the total is reached, or comes nearest.
    void addBalanced(Items items, bool counts)
    {
        const auto sumOf = [counts](const Item &item) {
            return totalOf(item.numbers)
                   - (counts && !item.numbers.empty() ? item.numbers.front().length : 0);
        };
        qint64 balance = 0;
        for (const Item &item : items)
            balance -= sumOf(item);
        // Empty clues at the division could belong to either list; a gap tells, or else equal lengths.
        std::vector<std::tuple<qint64, int, qint64, std::size_t>> places;
        for (std::size_t index = 1; index < items.size(); ++index) {
            balance += 2 * sumOf(items[index - 1]);
            places.emplace_back(std::abs(balance), -static_cast<int>(items[index].kind),
                                std::abs(2 * static_cast<qint64>(index) - std::ssize(items)), index);
        }
        const std::size_t place = std::get<std::size_t>(std::ranges::min(places));
        if (!items[place].isNumbers() || std::ssize(items) >= fewestToTrust)
            addDivided(items, place, Guess::Division);
    }

    std::optional<Layout> best(int line)
    {
        keepBest(m_layouts);
        if (m_layouts.empty())
            return std::nullopt;
        Layout &layout = m_layouts.front();
        const auto other =
            std::ranges::find_if(m_layouts, [&](const Layout &each) { return each.clues != layout.clues; });
        if (other != m_layouts.end() && layout.report.fit != ReadingReport::Fit::Senseless) {
            const QSize one = layout.clues.size();
            const QSize two = other->clues.size();
            layout.report.doubt = {Tr::tr("the clues can be read in two ways that fit equally well, as %1 × "
                                          "%2 and as %3 × %4 cells")
                                       .arg(one.width())
                                       .arg(one.height())
                                       .arg(two.width())
                                       .arg(two.height()),
                                   line};
        }
        return std::move(layout);
    }

private:
    /// Adds the numbers as lengths, as counts and lengths if they may be, and as cells if they may be.
    void add(Layout layout)
    {
        const Clues numbers = std::move(layout.clues);
        const auto fits = [](const Clue &clue) { return std::ssize(clue) <= limits::pictureSide; };
        if (!checkSize(numbers.size(), 0))
            return;
        QList<int> leftOver;
        for (const Item &item : layout.leftOver) {
            if (item.isNumbers())
                leftOver << item.line.number;
        }
        const auto addAs = [&](Clues clues, Guesses guesses) {
            layout.report = m_checker.quickReport(clues, m_guesses | guesses, leftOver);
            layout.clues = std::move(clues);
            if (allLinesOf(layout.clues, fits))
                m_layouts.push_back(layout);
            // Some programs count rows upwards, as in a graph.
            if (layout.report.fit != ReadingReport::Fit::Sound && layout.report.imbalance == 0
                && layout.order.size != SizeOrder::None && layout.report.used >= 2 * fewestToTrust) {
                Layout turned = layout;
                std::ranges::reverse(turned.clues.rows);
                turned.order.isBottomUp = true;
                turned.report =
                    m_checker.quickReport(turned.clues, layout.report.guesses | Guess::BottomUp, leftOver);
                m_layouts.push_back(std::move(turned));
            }
        };
        const Guesses guesses = layout.report.guesses;
        const bool isPadded =
            allLinesOf(numbers, [](const Clue &clue) { return runsOfCells(clue).size() < 2; });
        if (!isPadded && allLinesOf(numbers, [](const Clue &clue) {
                return totalOf(clue) == totalOf(runsOfCells(clue));
            }))
            addAs(withLines(numbers, runsOfCells), guesses | Guess::Zeros);
        else
            addAs(withLines(numbers, withoutZeros), guesses | (isPadded ? Guesses() : Guess::Zeros));
        if (allLinesOf(numbers, isCounted)) {
            layout.order.hasCounts = true;
            addAs(withLines(numbers,
                            [](const Clue &clue) {
                                return withoutZeros({clue.begin() + (clue.empty() ? 0 : 1), clue.end()});
                            }),
                  guesses);
        }
    }

    void addDivided(Items items, std::size_t gap, Guesses guesses, Items leftOver = {})
    {
        addSeparate(items.first(gap), items.subspan(gap + (items[gap].isNumbers() ? 0 : 1)), guesses,
                    leftOver);
    }

    /// Takes as many clues as the size asks for.
    void addCounting(Items body, QSize size, const ClueOrder &order, Item::Kind emptyClue)
    {
        Layout layout{.order = order};
        const Items filled = trimmed(body);
        const std::optional<std::size_t> gap = onlyGap(filled);
        for (const Axis axis : axes) {
            Lines &lines = layout.clues.along(axis);
            for (; std::ssize(lines) < lineCount(size, axis) && !body.empty(); body = body.subspan(1)) {
                if (body.front().kind <= emptyClue)
                    lines.push_back(body.front().numbers);
                else if (gap && &body.front() == &filled[*gap] && !lines.empty())
                    layout.report.guesses |= Guess::Division;
            }
        }
        layout.leftOver = trimmed(body);
        // One more empty clue would leave the rest sound, so there it is the size that is wrong.
        const bool goesOn = !body.empty() && body.front().isNumbers() && body.front().numbers == Clue{{0}};
        if (layout.clues.size() == size && !goesOn)
            add(std::move(layout));
    }

    /// If too few lines are filled, blank lines are empty clues. One may still follow the size or the first
    /// list, and those at the end of a file come and go.
    void addWithBlankClues(Items body, QSize size, const ClueOrder &order)
    {
        const int total = size.width() + size.height();
        const Lines all = linesOf(body, Item::Kind::Blank);
        const auto isEmpty = [](const Clue &clue) { return clue.empty(); };
        if (total < fewestToTrust || std::ssize(linesOf(body, Item::Kind::Dash)) >= total
            || std::ranges::count(all, Clue{{0}}) > 0)
            return;
        const auto lastFilled = std::find_if_not(all.rbegin(), all.rend(), isEmpty).base() - all.begin();
        const auto isSound = [](const Layout &each) { return each.report.fit == ReadingReport::Fit::Sound; };
        for (const int slack : {0, 1, -1, 2, -2}) {
            const auto before = std::ssize(m_layouts);
            for (const auto &[start, gap] : {std::pair(1, 1), {0, 0}, {0, 1}, {1, 0}}) {
                Lines lines = all;
                lines.resize(total + start + gap);
                const auto middle = lines.begin() + start + size.height();
                if (std::ssize(all) - std::ssize(lines) == slack && lastFilled <= std::ssize(lines)
                    && (start == 0 || lines.front().empty()) && (gap == 0 || middle->empty()))
                    add({{{lines.begin() + start, middle}, {middle + gap, lines.end()}},
                         order,
                         {.guesses = Guess::BlankIsClue | (slack < 0 ? Guess::MissingClues : Guesses())}});
            }
            if (std::any_of(m_layouts.begin() + before, m_layouts.end(), isSound))
                return;
        }
    }

    Guesses m_guesses;
    ReadingChecker &m_checker;
    std::vector<Layout> m_layouts;
};

} // namespace

Items trimmed(Items items)
{
    const auto first = std::ranges::find_if(items, &Item::isNumbers);
    const auto last = std::find_if(items.rbegin(), items.rend(), std::mem_fn(&Item::isNumbers));
    return first == items.end() ? Items() : Items(first, last.base());
}

std::optional<Layout> bestLayout(Items rows, Items columns, Guesses guesses, ReadingChecker &checker)
{
    LayoutFinder finder(guesses, checker);
    finder.addSeparate(rows, columns, {});
    return finder.best(rows.front().line.number);
}

std::optional<Layout> bestLayout(Items both, Guesses guesses, ReadingChecker &checker)
{
    constexpr std::size_t mostItems = 8 * limits::pictureSide;
    const Items items = trimmed(both);
    if (items.size() < 2 || items.size() > mostItems)
        return std::nullopt;
    LayoutFinder finder(guesses, checker);
    if (const Clue &first = items[0].numbers; both.front().kind != Item::Kind::List) {
        const Items body(items.begin() + 1, both.end());
        const auto second = std::ranges::find_if(body, &Item::isNumbers);
        if (first.size() == 2)
            finder.addSized(body, first[0].length, first[1].length);
        if (first.size() == 1 && second->numbers.size() == 1)
            finder.addSized({second + 1, body.end()}, first[0].length, second->numbers[0].length);
        if (first.size() == 1)
            finder.addSized(body, first[0].length, first[0].length);
        finder.addHeaded(linesOf(items, Item::Kind::Dash));
    }
    // Dashes at the very start or end divide nothing.
    const auto isClue = [](const Item &item) { return item.kind <= Item::Kind::Dash; };
    const Items clues(std::ranges::find_if(both, isClue),
                      std::find_if(both.rbegin(), both.rend(), isClue).base());
    finder.addGapped(onlyGap(clues) ? clues : items);
    // The rows of a picture would often add up too.
    const auto isRowOfCells = [&](const Item &item) {
        return item.numbers.size() > 2 && item.numbers.size() == items.front().numbers.size()
               && std::ranges::max(item.numbers, {}, &Run::length).length <= 1;
    };
    if (!std::ranges::all_of(items, isRowOfCells))
        finder.addBalanced(clues, false);
    if (std::ranges::all_of(items, isCounted, &Item::numbers))
        finder.addBalanced(clues, true);
    return finder.best(items.front().line.number);
}

} // namespace gridwright::formats::lists
