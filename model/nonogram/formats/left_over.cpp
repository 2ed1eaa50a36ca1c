#include "model/nonogram/formats/left_over.h"

#include "model/base/limits.h"
#include "model/nonogram/formats/lists/labels.h"
#include "model/nonogram/formats/symbol_grid.h"

#include <QRegularExpression>

#include <set>

namespace gridwright::formats {

namespace {

constexpr qsizetype longestRow = 8 * limits::pictureSide;
constexpr std::size_t mostCellSymbols = 4; ///< Filled, empty, unknown, and a frame.

/// A character for each cell, if the line is a row of a grid.
QString cellsOf(QStringView line)
{
    QString cells = line.toString().replace("-1", "?");
    return cells.removeIf(
        [](QChar each) { return isBlank(each) || QStringView(u",;|\"'[](){}").contains(each); });
}

/// It stops counting where there are too many for a grid.
void addSymbols(std::set<QChar> &symbols, QStringView cells)
{
    for (const QChar *cell = cells.begin(); cell != cells.end() && symbols.size() <= mostCellSymbols; ++cell)
        symbols.insert(*cell);
}

/// Such as “fill 2 3” or “given = [[0, 4]]”, as opposed to a sentence, a date or a line of code.
bool namesCells(QStringView line, QSize size)
{
    static const QRegularExpression token(R"((\d+(?:[./:]\d+)*)|\p{L}+)");
    if (isComment(line) || line.contains(u'"'))
        return false;
    std::multiset<int> numbers;
    QSet<QString> words;
    for (const QRegularExpressionMatch &match : token.globalMatch(line.left(longestRow).toString())) {
        if (match.hasCaptured(1))
            numbers.insert(parseInteger(match.capturedView(1)).value_or(limits::pictureSide + 1));
        else if (match.capturedLength() > 1)
            words << match.captured();
    }
    return numbers.size() > 1 && words.size() <= 2
           && *numbers.rbegin() <= std::max(size.width(), size.height())
           && numbers != std::multiset{size.width(), size.height()};
}

/// Such as “Given: A1”.
bool namesGivens(QStringView line)
{
    const QChar *const digit = std::ranges::find_if(line, [](QChar each) { return each.isDigit(); });
    const lists::Label label = lists::labelOf(takeWord(line, u":="));
    return digit != line.end() && label.kind == lists::Label::Kind::Givens;
}

/// Such as “state = "0010…"”.
bool spellsOutGrid(QStringView line, QSize size)
{
    const qsizetype cellCount = qsizetype{size.width()} * size.height();
    for (QStringView word; !(word = takeWord(line, u"\"',;:=")).isEmpty();) {
        std::set<QChar> symbols;
        addSymbols(symbols, word.size() == cellCount ? word : QStringView());
        if (symbols.size() > 1 && symbols.size() < mostCellSymbols)
            return true;
    }
    return false;
}

bool statesSize(QStringView line, QSize size)
{
    int count = 0;
    for (QStringView word; !(word = takeWord(line, u",;xX×*")).isEmpty(); ++count) {
        if (parseInteger(word) != size.width() && parseInteger(word) != size.height())
            return false;
    }
    return count == 1 || count == 2;
}

/// The neighbouring lines at the start of `unused` that may be a grid of this size, and their symbols.
std::pair<std::size_t, std::set<QChar>> gridAt(std::span<const Unused> unused, QSize size)
{
    std::set<QChar> symbols;
    std::size_t rows = 0;
    for (; rows < unused.size(); ++rows) {
        const QString cells = cellsOf(unused[rows].line.text.left(longestRow));
        std::set<QChar> more = symbols;
        addSymbols(more, cells);
        if (cells.isEmpty() || cells.size() > std::max(size.width(), size.height())
            || more.size() > mostCellSymbols
            || (rows > 0 && unused[rows].line.number > unused[rows - 1].line.number + 1))
            break;
        symbols = std::move(more);
    }
    return {rows, symbols};
}

} // namespace

bool isComment(QStringView line)
{
    // By characters, since this is asked at every number of a list.
    return line.startsWith(u'#') || line.startsWith(u'%')
           || (line.size() > 1 && line[0] == u'/' && line[1] == u'/');
}

LeftOver leftOverOf(std::span<const Unused> unused, QSize size)
{
    const auto shorterSide = static_cast<std::size_t>(std::max(2, std::min(size.width(), size.height())));
    std::vector<TextLine> data;
    while (!unused.empty()) {
        const Unused &first = unused.front();
        const bool isSize = first.standsAbove && statesSize(first.line.text, size);
        const auto [rows, symbols] =
            isSize ? std::pair(std::size_t{0}, std::set<QChar>()) : gridAt(unused, size);
        const bool isGrid = rows >= shorterSide;
        const bool isBlankGrid = isGrid && symbols.size() == 1 && *symbols.begin() != u'1';
        // What falls short of a grid has no grid in it.
        const std::size_t count = std::max<std::size_t>(rows, 1);
        for (const Unused &each : isSize || isBlankGrid ? unused.first(0) : unused.first(count)) {
            const bool mayBeTitle =
                each.standsAbove && !each.line.text.contains(u'[')
                && std::ranges::any_of(each.line.text, [](QChar one) { return one.isLetter(); });
            if (isGrid || each.isData || namesGivens(each.line.text) || spellsOutGrid(each.line.text, size)
                || (!mayBeTitle && namesCells(each.line.text, size)))
                data.push_back(each.line);
        }
        unused = unused.subspan(count);
    }

    LeftOver left;
    QString text;
    for (const TextLine &line : data) {
        if (left.lines.isEmpty() || left.lines.last() != line.number)
            left.lines << line.number;
        for (QStringView rest = line.text, word; !(word = takeWord(rest, u",")).isEmpty();)
            left.total += parseInteger(word).value_or(0);
        if (std::ssize(data) <= size.height() + 1)
            text.append(line.text.left(longestRow)).append(u'\n');
    }
    // It takes two numbers to name a cell.
    left.mayBeGivens = data.size() > 1 || (!data.empty() && !parseInteger(data.front().text));
    if (const Result<RawPuzzle> drawn = readSymbolGrid(text); drawn && drawn->picture->size() == size)
        left.picture = drawn->picture;
    return left;
}

} // namespace gridwright::formats
