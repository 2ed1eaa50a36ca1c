#include "model/blocks/diagnosis/observed_boards.h"

#include "model/blocks/rules/rules.h"

#include <set>

namespace gridwright {

namespace {

using Snapshots = std::span<const Recording::Snapshot>;

/// How a variable holds a board.
struct Encoding
{
    QPoint corner;
    std::map<int, Block> blocks; ///< Any other number is an empty cell.
    bool isAsRead = true;

    bool operator==(const Encoding &) const = default;
};

std::optional<Encoding> encodingOf(const Grid<int> &cells, QPoint corner, const Blocks &board)
{
    if (!cells.area().contains(board.area().translated(corner)))
        return std::nullopt;
    Encoding encoding{corner};
    std::map<Block, int> numbers;
    bool fits = true;
    forEachCell(board.area(), [&](Cell cell) {
        const int number = cells[Cell::at(cell.point() + corner)];
        const Block block = board[cell];
        encoding.isAsRead = encoding.isAsRead && number == blockNumber(block);
        fits = fits && encoding.blocks.try_emplace(number, block).first->second == block
               && numbers.try_emplace(block, number).first->second == number
               && (!isColored(block) || number == blockNumber(block));
    });
    return fits && (encoding.isAsRead || highestColor(board) > 0) ? std::optional(encoding) : std::nullopt;
}

constexpr std::array corners{QPoint(0, 0), QPoint(1, 1), QPoint(0, 1), QPoint(1, 0)};

/// While a board is being read and converted, it fits in passing. Its encoding is the one that lasts.
std::optional<std::pair<Encoding, std::size_t>> startIn(Snapshots snapshots, const Blocks &board,
                                                        std::size_t end)
{
    std::optional<std::pair<Encoding, std::size_t>> best;
    std::pair<bool, std::size_t> longest;
    for (std::size_t index = 0; index < snapshots.size(); ++index) {
        const std::size_t duration =
            (index + 1 < snapshots.size() ? snapshots[index + 1].moment : end) - snapshots[index].moment;
        for (const QPoint corner : corners) {
            const std::optional<Encoding> encoding = encodingOf(snapshots[index].cells, corner, board);
            const std::pair merit(encoding && encoding->isAsRead && duration > 4 * board.values().size(),
                                  duration);
            if (encoding && (!best || (merit > longest && best->first != *encoding))) {
                best = {*encoding, index};
                longest = merit;
            }
        }
    }
    return best;
}

/// A change is noticed a few lines late in compiled code.
int writingLine(const Recording &recording, std::size_t moment, const CodeOutline &outline)
{
    constexpr std::size_t mostLate = 5;
    static const QRegularExpression writing(R"(\]\s*[-+]?=[^=]|swap|mem(cpy|move)|copy)");
    if (moment == 0)
        return 1;
    const int last = recording.lines[moment - 1];
    for (std::size_t back = 1; back <= std::min(moment, mostLate); ++back) {
        const int line = recording.lines[moment - back];
        if (line > last || outline.functionAt(line) != outline.functionAt(last)
            || outline.loopsAt(line).size() != outline.loopsAt(last).size())
            break;
        if (outline.text(line).contains(writing))
            return line;
    }
    return last;
}

/// Memory that is given back gets addresses written into it: several new numbers at once, and a huge one
/// among them.
bool looksFreed(const Grid<int> &cells, const Grid<int> &before)
{
    constexpr int huge = 10'000;
    std::set<int> numbers;
    for (const int number : cells.values()) {
        if (std::ranges::count(before.values(), number) == 0)
            numbers.insert(number);
    }
    return numbers.size() > 1 && (*numbers.begin() < -huge || *numbers.rbegin() > huge);
}

/// A helper that sets a cell or two does the job of the loops that call it.
int lineInCharge(int line, std::span<const int> before, const CodeOutline &outline)
{
    constexpr int longestHelper = 6;
    const std::optional<LineRange> function = outline.functionAt(line);
    if (!function || function->length() > longestHelper || !outline.loopsAt(line).empty())
        return line;
    const auto caller =
        std::find_if(before.rbegin(), before.rend(), [&](int other) { return !function->contains(other); });
    return caller != before.rend() && outline.loopsAt(*caller).size() > 1 ? *caller : line;
}

/// Whether one of the lines is in a pass over the board, which takes two loops, that the other is not in.
bool areInSeparatePasses(int first, int second, const CodeOutline &outline)
{
    const auto loopsWithout = [&](int line, int other) {
        return std::ranges::count_if(outline.loopsAt(line), [other](const CodeOutline::Part &loop) {
            return !loop.lines.contains(other);
        });
    };
    return loopsWithout(first, second) > 1 || loopsWithout(second, first) > 1;
}

/// One function or loop may hold the falls and the turn. It is cut around each pass that is exactly one of
/// them.
std::vector<ObservedBoard> splitIntoPhases(const std::vector<ObservedBoard> &boards,
                                           const CodeOutline &outline)
{
    std::vector<ObservedBoard> phases{boards.front()};
    for (const ObservedBoard &board : std::span(boards).subspan(1)) {
        bool startsPhase = true;
        for (auto pass = board.writes.begin(); pass != board.writes.end();) {
            const auto last =
                std::adjacent_find(pass, board.writes.end(), [&](const auto &one, const auto &next) {
                    return areInSeparatePasses(one.line, next.line, outline);
                });
            const auto end = last == board.writes.end() ? last : std::next(last);
            const Blocks &result = std::prev(end)->result;
            const bool isPhase = result == Gravity().applyTo(phases.back().blocks)
                                 || result == turnedCounterClockwise(phases.back().blocks);
            if (std::exchange(startsPhase, isPhase) || isPhase)
                phases.push_back({.code = board.code,
                                  .firstMoment = pass->moment,
                                  .emptiesAreZero = board.emptiesAreZero});
            phases.back().blocks = result;
            phases.back().lastMoment = std::prev(end)->moment;
            phases.back().writes.insert(phases.back().writes.end(), pass, end);
            pass = end;
        }
    }
    return phases;
}

} // namespace

std::optional<std::size_t> momentOfTable(const Recording &recording, const Blocks &blocks, std::size_t first,
                                         std::size_t last)
{
    std::optional<std::size_t> earliest;
    for (const auto &[name, snapshots] : recording.variables) {
        for (const Recording::Snapshot &snapshot : snapshots) {
            if (snapshot.moment > first && snapshot.moment <= earliest.value_or(last)
                && std::ranges::any_of(corners, [&](QPoint corner) {
                       return encodingOf(snapshot.cells, corner, blocks).has_value();
                   }))
                earliest = snapshot.moment;
        }
    }
    return earliest;
}

LineRange enclosingCodeRange(int line, const CodeOutline &outline)
{
    constexpr int longestForOneJob = 30;
    using Kind = CodeOutline::Part::Kind;
    const std::optional<LineRange> function = outline.functionAt(line);
    const std::vector<CodeOutline::Part> loops = outline.loopsAt(line);
    // The game's own loop is an open one, with loops or several calls in it.
    static const QRegularExpression endless(R"(while\s*\(?\s*([Tt]rue|1)\b|for\s*\(\s*;\s*;)");
    const bool drivesGame = !loops.empty() && loops.front().kind == Kind::OpenLoop
                            && outline.text(loops.front().lines.first).contains(endless);
    if (function && function->length() <= longestForOneJob && !drivesGame)
        return *function;
    for (const CodeOutline::Part &loop : std::span(loops).subspan(drivesGame ? 1 : 0)) {
        if (loop.kind == Kind::CountingLoop || &loop == &loops.back())
            return loop.lines;
    }
    return {line, line};
}

std::vector<std::vector<ObservedBoard>> observedBoards(const Recording &recording, const Blocks &start,
                                                       const CodeOutline &outline)
{
    std::vector<std::vector<ObservedBoard>> histories;
    for (const auto &[name, snapshots] : recording.variables) {
        const auto found = startIn(snapshots, start, recording.lines.size());
        if (!found)
            continue;
        const Encoding &encoding = found->first;
        const std::size_t began = snapshots[found->second].moment;
        std::vector<ObservedBoard> &boards =
            histories.emplace_back(1, ObservedBoard{start, {}, began, began});
        const Grid<int> *previous = &snapshots[found->second].cells;
        for (const Recording::Snapshot &snapshot : Snapshots(snapshots).subspan(found->second + 1)) {
            if (looksFreed(snapshot.cells, *std::exchange(previous, &snapshot.cells)))
                break;
            Blocks blocks(start.size());
            bool emptiesAreZero = false;
            forEachCell(blocks.area(), [&](Cell cell) {
                const int number = snapshot.cells[Cell::at(cell.point() + encoding.corner)];
                const auto block = encoding.blocks.find(number);
                blocks[cell] = block == encoding.blocks.end() ? emptyBlock : block->second;
                emptiesAreZero =
                    emptiesAreZero || (number == 0 && blocks[cell] == emptyBlock && encoding.isAsRead);
            });
            if (blocks == boards.back().blocks)
                continue;
            const int line = writingLine(recording, snapshot.moment, outline);
            const LineRange code = enclosingCodeRange(
                lineInCharge(line, std::span(recording.lines).first(snapshot.moment), outline), outline);
            // The same code writes again after other loops have run, as gravity does after a turn that
            // changes nothing.
            const std::span between(recording.lines.begin()
                                        + static_cast<std::ptrdiff_t>(boards.back().lastMoment),
                                    recording.lines.begin() + static_cast<std::ptrdiff_t>(snapshot.moment));
            const auto isElsewhere = [&](int other) {
                return !code.contains(other) && outline.loopsAt(other).size() > 1;
            };
            if (boards.size() == 1 || code != boards.back().code || std::ranges::any_of(between, isElsewhere))
                boards.push_back({.code = code, .firstMoment = snapshot.moment});
            boards.back().blocks = blocks;
            boards.back().lastMoment = snapshot.moment;
            boards.back().writes.push_back({line, std::move(blocks), snapshot.moment});
            boards.back().emptiesAreZero = emptiesAreZero;
        }
        boards = splitIntoPhases(boards, outline);
        // Code that takes blocks out and puts them back has left the board as it was.
        boards.erase(std::ranges::unique(boards, {}, &ObservedBoard::blocks).begin(), boards.end());
    }
    return histories;
}

} // namespace gridwright
