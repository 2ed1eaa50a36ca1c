// Clues as they stand in print: those of the columns run downwards above the grid, and those of the rows
// stand to its left. They are one table around the grid, or two blocks one after the other.

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/lists/lists.h"
#include "model/nonogram/formats/printed/table.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace gridwright::formats::printed {

namespace {

using Rows = std::span<const TableRow>;

struct Arrangement
{
    RawPuzzle draft;
    ReadingReport report;
};

bool holdsNumbers(const Field &field)
{
    return !field.numbers.empty();
}

/// Such as a title. Above a column, a word is a mistyped clue.
bool isProse(const TableRow &row)
{
    return !row.hasNumbers() && !row.fields.empty() && row.fields.front().text.size() > 2;
}

std::size_t widthOf(Rows rows)
{
    return std::ranges::max_element(rows, {}, [](const TableRow &row) { return row.fields.size(); })
        ->fields.size();
}

/// The columns of `top` from `corner` on, and the rows of `left` up to `gridStart`.
Result<Clues> cluesOfBlocks(Rows top, std::size_t corner, std::size_t width, Rows left, std::size_t gridStart)
{
    Clues clues{std::vector<Clue>(left.size()), std::vector<Clue>(width)};
    for (const Axis axis : axes) {
        for (const TableRow &row : axis == Axis::Row ? left : top) {
            const std::size_t end =
                std::min(row.fields.size(), axis == Axis::Row ? gridStart : corner + width);
            for (std::size_t index = axis == Axis::Row ? 0 : corner; index < end; ++index) {
                const Field &field = row.fields[index];
                if (!field.text.isEmpty())
                    return lists::notAClue({field.text, row.line.number});
                Clue &clue =
                    axis == Axis::Row ? clues.rows[&row - left.data()] : clues.columns[index - corner];
                clue.insert(clue.end(), field.numbers.begin(), field.numbers.end());
                if (clue.size() > limits::pictureSide)
                    return tooLarge(row.line.number);
            }
        }
    }
    return clues;
}

/// The marks in the grid are a solution, or else may be given cells.
void addMarks(Rows rows, std::size_t corner, RawPuzzle &draft)
{
    Picture marks(draft.clues->size());
    for (const TableRow &row : rows) {
        for (std::size_t index = corner; index < row.fields.size(); ++index)
            marks[{static_cast<int>(&row - rows.data()), static_cast<int>(index - corner)}] =
                !row.fields[index].text.isEmpty();
        if (std::ranges::count(marks.row(static_cast<int>(&row - rows.data())), 1) > 0)
            draft.unused.push_back({{{}, row.line.number}, true});
    }
    if (!draft.unused.empty() && isSolution(marks, *draft.clues)) {
        draft.picture = std::move(marks);
        draft.unused.clear();
    }
}

/// The table has no numbers in its top left corner, and none in the grid.
Result<RawPuzzle> aroundGrid(Rows rows)
{
    // For each row, how far the numbers reach in it and below it.
    std::vector<std::size_t> reach(rows.size() + 1);
    for (std::size_t index = rows.size(); index-- > 0;) {
        const std::vector<Field> &fields = rows[index].fields;
        const auto end = std::find_if(fields.rbegin(), fields.rend(), holdsNumbers).base() - fields.begin();
        reach[index] = std::max(reach[index + 1], static_cast<std::size_t>(end));
    }
    const auto first =
        static_cast<std::size_t>(std::ranges::find_if(rows, &TableRow::hasNumbers) - rows.begin());
    std::size_t indent = widthOf(rows);
    for (std::size_t split = first + 1; split < rows.size() && reach[split] > 0; ++split) {
        const std::vector<Field> &above = rows[split - 1].fields;
        if (rows[split - 1].hasNumbers())
            indent = std::min<std::size_t>(indent, std::ranges::find_if(above, holdsNumbers) - above.begin());
        const std::size_t corner = reach[split];
        if (corner > indent || widthOf(rows) < corner + 2)
            continue;
        const Rows left = rows.subspan(split);
        const std::size_t width = widthOf(rows) - corner;
        if (const Result<> checked = checkSize({static_cast<int>(width), static_cast<int>(left.size())}, 0);
            !checked)
            return checked.error();
        Result<Clues> clues = cluesOfBlocks(rows.first(split), corner, width, left, corner);
        if (!clues)
            return clues.error();
        RawPuzzle draft{.clues = *std::move(clues), .line = rows[first].line.number};
        addMarks(left, corner, draft);
        // A spreadsheet may have spare rows and columns.
        static const QRegularExpression zero(R"(\b0+\b|^$)");
        const auto spellsOutEmpty = [](const TableRow &row) {
            return row.line.text.toString().contains(zero);
        };
        if (std::ranges::count(draft.clues->rows, Clue()) + std::ranges::count(draft.clues->columns, Clue())
                > 0
            && std::ranges::none_of(rows, spellsOutEmpty))
            draft.warnings << Problem{Tr::tr("a blank line is read as an empty clue"), draft.line};
        return draft;
    }
    return notThisFormat();
}

/// Each block is padded to a rectangle. `header` may give the sides of the grid and of the blocks.
Result<RawPuzzle> twoBlocks(Rows header, Rows top, Rows left)
{
    const auto isRectangle = [](Rows rows) {
        return std::ranges::all_of(
            rows, [&](const TableRow &row) { return row.fields.size() == rows.front().fields.size(); });
    };
    if (!isRectangle(top) || !isRectangle(left))
        return notThisFormat();
    const std::size_t width = top.front().fields.size();
    const std::size_t depth = left.front().fields.size();
    std::multiset<std::size_t> stated;
    for (const TableRow &row : header) {
        for (const Field &field : row.fields)
            stated.insert(static_cast<std::size_t>(totalOf(field.numbers)));
    }
    const bool isStated = stated == std::multiset{width, left.size()}
                          || stated == std::multiset{width, left.size(), top.size(), depth};
    // One column is an ordinary list, and a few numbers add up by chance.
    constexpr std::size_t fewestToTrust = 6;
    const bool isEvident =
        width > 1 && (isStated || (header.empty() && width + left.size() >= fewestToTrust));
    const Result<Clues> clues = isEvident ? cluesOfBlocks(top, 0, width, left, depth) : notThisFormat();
    if (!clues || !checkSize(clues->size(), 0))
        return notThisFormat();
    return RawPuzzle{.clues = *clues,
                     .line = std::min(top.front().line.number, left.front().line.number),
                     .guesses = isStated ? Guesses() : Guess::Stacked | Guess::Division};
}

/// The first block ends where the rows change their length, at a gap, or at half of the total.
std::set<std::size_t> splitsOf(Rows rows)
{
    const auto sumOf = [](const TableRow &row) {
        return std::accumulate(row.fields.begin(), row.fields.end(), qint64{0},
                               [](qint64 sum, const Field &field) { return sum + totalOf(field.numbers); });
    };
    qint64 balance = 0;
    for (const TableRow &row : rows)
        balance -= sumOf(row);
    constexpr std::size_t mostSplits = 4;
    std::set<std::size_t> splits;
    for (std::size_t index = 1; index < rows.size() && splits.size() < mostSplits; ++index) {
        balance += 2 * sumOf(rows[index - 1]);
        if (rows[index].fields.size() != rows.front().fields.size())
            return {index};
        if (rows[index].followsGap || balance == 0)
            splits.insert(index);
    }
    return splits;
}

Result<> readPrinted(const InputFile &input, FileBuilder &file)
{
    Table table = input.bytes.size() > limits::listFileBytes ? Table() : tableOf(input.text);
    std::vector<Unused> prose;
    for (std::size_t index = 0; index < table.size(); ++index) {
        if (isProse(table[index]))
            prose.push_back({table[index].line, false, prose.size() == index});
        if (index > 0 && isProse(table[index - 1]))
            table[index].followsGap = true;
    }
    std::erase_if(table, isProse);
    // Zeros and ones alone are a picture.
    const auto hasLength = [](const TableRow &row) {
        return std::ranges::any_of(row.fields, [](const Field &field) { return totalOf(field.numbers) > 1; });
    };
    const bool isHtml = !table.empty() && table.front().line.text.isEmpty();
    if (!isHtml && std::ranges::count_if(table, hasLength) < 2)
        return notThisFormat();

    std::vector<Arrangement> arrangements;
    const auto propose = [&](const Result<RawPuzzle> &draft) {
        const ReadingReport report =
            draft ? file.checker().quickReport(*draft->clues, draft->guesses) : ReadingReport();
        if (draft && report.fit != ReadingReport::Fit::Senseless)
            arrangements.push_back({*draft, report});
    };
    const Rows rows = table;
    Problem problem = notThisFormat();
    for (std::size_t header = 0; header <= 2 && header + 1 < rows.size(); ++header) {
        const Rows body = rows.subspan(header);
        if (header == 0 || (header == 1 && rows.front().fields.size() == 2)) {
            const Result<RawPuzzle> whole = aroundGrid(body);
            problem = whole || header > 0 ? problem : whole.error();
            propose(whole);
        }
        for (const std::size_t split : splitsOf(body)) {
            propose(twoBlocks(rows.first(header), body.first(split), body.subspan(split)));
            propose(twoBlocks(rows.first(header), body.subspan(split), body.first(split)));
        }
    }
    keepBest(arrangements);
    if (arrangements.empty())
        return problem;
    RawPuzzle &draft = arrangements.front().draft;
    draft.unused.insert(draft.unused.end(), prose.begin(), prose.end());
    lists::Layout layout{*draft.clues, {.isStated = arrangements.size() == 1}, arrangements.front().report};
    return lists::addLayout(std::move(layout), {0, 0}, std::move(draft), file);
}

} // namespace

} // namespace gridwright::formats::printed

namespace gridwright::formats {

const Codec printedCodec{.likeness = anyText, .read = printed::readPrinted, .hasFixedLayout = false};

} // namespace gridwright::formats
