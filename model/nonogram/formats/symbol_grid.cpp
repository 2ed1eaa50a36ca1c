#include "model/nonogram/formats/symbol_grid.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/character_grid.h"
#include "model/nonogram/formats/clue_text.h"

#include <map>
#include <set>

namespace gridwright::formats {

namespace {

constexpr char32_t blankSymbol = U' ';

struct SymbolRow
{
    std::u32string cells;       ///< With its blanks.
    std::set<char32_t> symbols; ///< Without the blank; one more than any picture has is enough to tell.
    TextLine line;
};

/// White is the background.
std::optional<QRgb> colorOfEmoji(char32_t symbol)
{
    constexpr std::array<std::pair<std::u32string_view, QRgb>, 9> colors{{{U"⬜⚪", 0xffffff},
                                                                          {U"⬛⚫", 0x000000},
                                                                          {U"🟥🔴", 0xdd2e44},
                                                                          {U"🟧🟠", 0xf4900c},
                                                                          {U"🟨🟡", 0xfdcb58},
                                                                          {U"🟩🟢", 0x4f9e3f},
                                                                          {U"🟦🔵", 0x2f7ed8},
                                                                          {U"🟪🟣", 0x9a5fc9},
                                                                          {U"🟫🟤", 0x8a5130}}};
    const auto found = std::ranges::find_if(
        colors, [symbol](const auto &each) { return each.first.find(symbol) != each.first.npos; });
    return found == colors.end() ? std::nullopt : std::optional(found->second);
}

/// Of two symbols, the one with more is the filled one. A cross is, unless a block stands beside it.
int weightOf(char32_t symbol)
{
    constexpr std::array<std::u32string_view, 6> lightestFirst{U" ",  U"._-·・~'`=", U"0□◻▫○◯░⬜⚪wWeEnNfF",
                                                               U"oO", U"xX×ｘ✕❌",   U"+"};
    return static_cast<int>(
        std::ranges::find_if(lightestFirst,
                             [symbol](std::u32string_view each) { return each.find(symbol) != each.npos; })
        - lightestFirst.begin());
}

/// Without what spreadsheets, programs and chats put around and between the cells.
SymbolRow symbolRowOf(const TextLine &line)
{
    constexpr std::u32string_view decoration = U",;|\"[]{}()\ufe0e\ufe0f";
    constexpr std::size_t mostSymbols = 19;
    SymbolRow row{.line = line};
    for (const char32_t symbol : line.text.left(8 * limits::pictureSide).toUcs4()) {
        if (QChar::isSpace(symbol)) {
            row.cells += blankSymbol;
        } else if (decoration.find(symbol) == decoration.npos) {
            row.cells += symbol;
            if (row.symbols.size() < mostSymbols)
                row.symbols.insert(symbol);
        }
    }
    return row;
}

/// The symbols that most lines are made of.
std::set<char32_t> symbolsOf(const std::vector<SymbolRow> &rows)
{
    std::set<char32_t> emoji;
    std::map<std::set<char32_t>, std::size_t> cells;
    for (const SymbolRow &row : rows) {
        if (std::ranges::all_of(row.symbols, [](char32_t each) { return colorOfEmoji(each).has_value(); }))
            emoji.insert(row.symbols.begin(), row.symbols.end());
        // Other digits are clues, or a size.
        const auto digits =
            std::ranges::count_if(row.symbols, [](char32_t each) { return QChar::isDigit(each); });
        const bool isNumbers = digits == std::ssize(row.symbols) && row.symbols != std::set{U'0', U'1'};
        if (row.symbols.size() <= 2 && !isNumbers)
            cells[row.symbols] += row.cells.size();
    }
    if (emoji.size() > 1 || cells.empty())
        return emoji;
    // Full and empty rows have one symbol of the two.
    const auto coverage = [&cells](const auto &entry) {
        std::size_t sum = entry.second;
        for (const char32_t symbol : entry.first.size() == 2 ? entry.first : std::set<char32_t>())
            sum += cells.contains({symbol}) ? cells.at({symbol}) : 0;
        return sum;
    };
    return std::ranges::max_element(cells, {}, coverage)->first;
}

/// Where blanks are the empty cells, rows may end early, and a blank may also follow each cell.
bool squareUp(std::span<SymbolRow> rows, std::size_t width)
{
    const auto hasBlankAt = [&](const auto &matches) {
        return std::ranges::any_of(rows, [&](const SymbolRow &row) {
            for (std::size_t column = 0; column < row.cells.size(); ++column) {
                if (matches(column, row.cells[column] == blankSymbol))
                    return true;
            }
            return false;
        });
    };
    const bool isSpaced =
        !hasBlankAt([](std::size_t column, bool isBlank) { return column % 2 == 1 && !isBlank; });
    for (SymbolRow &row : isSpaced ? rows : std::span<SymbolRow>()) {
        for (std::size_t column = 0; 2 * column < row.cells.size(); ++column)
            row.cells[column] = row.cells[2 * column];
        row.cells.resize((row.cells.size() + 1) / 2);
    }
    // Without any blank, rows of unequal length are a mistake rather than a picture.
    if (!hasBlankAt([](std::size_t, bool isBlank) { return isBlank; }))
        return false;
    for (const SymbolRow &row : rows)
        width = std::max(width, row.cells.size());
    for (SymbolRow &row : rows)
        row.cells.resize(width, blankSymbol);
    return true;
}

Result<RawPuzzle> draftOfSymbols(std::span<const SymbolRow> rows, const std::set<char32_t> &symbols)
{
    const bool inColor = symbols.size() > 1 && std::ranges::all_of(symbols, [](char32_t each) {
                             return colorOfEmoji(each).has_value();
                         });
    const char32_t filled = *std::ranges::max_element(symbols, {}, weightOf);
    RawPuzzle draft{.line = rows.front().line.number};
    QList<QColor> inks;
    const auto inkOf = [&](char32_t symbol) -> Ink {
        if (!inColor)
            return symbol == filled ? 1 : backgroundInk;
        const QColor color(*colorOfEmoji(symbol));
        if (color != Qt::white && !inks.contains(color))
            inks << color;
        return static_cast<Ink>(inks.indexOf(color) + 1);
    };
    PictureRows picture;
    for (const SymbolRow &row : rows) {
        std::vector<Ink> cells;
        for (const char32_t symbol : row.cells) {
            if (symbol != blankSymbol || symbols.size() == 1)
                cells.push_back(inkOf(symbol));
        }
        if (const Result<> added = cells.empty() ? Result<>() : picture.add(cells, row.line.number); !added)
            return added.error();
    }
    draft.picture = picture.picture();
    if (!inks.isEmpty())
        draft.palette.inks = inks;
    if (!inColor && symbols.size() == 2 && weightOf(*symbols.begin()) == weightOf(*symbols.rbegin()))
        draft.warnings << Problem{
            Tr::tr("“%1” is taken for the filled cells").arg(QString::fromUcs4(&filled, 1)), draft.line};
    return draft;
}

Result<RawPuzzle> readSymbols(const InputFile &input)
{
    return readSymbolGrid(input.text);
}

/// Text may stand around a picture, but not what is mostly cells, nor other symbols in the shape of a row.
bool isMistypedRow(const SymbolRow &row, const SymbolRow &sound, const std::set<char32_t> &symbols)
{
    const auto widthOf = [](const SymbolRow &each) {
        return std::ssize(each.cells) - std::ranges::count(each.cells, blankSymbol);
    };
    const auto cells =
        std::ranges::count_if(row.cells, [&](char32_t each) { return symbols.contains(each); });
    const bool hasLetters =
        std::ranges::any_of(row.symbols, [](char32_t each) { return QChar::isLetterOrNumber(each); });
    return (cells > 0 && 2 * cells >= std::min(widthOf(row), widthOf(sound) + 1))
           || ((row.symbols.size() <= 2 || !hasLetters) && widthOf(row) == widthOf(sound));
}

Problem faultIn(const SymbolRow &row, const std::set<char32_t> &symbols)
{
    std::u32string cells = row.cells;
    std::erase(cells, blankSymbol);
    const auto other = std::ranges::find_if(cells, [&](char32_t each) { return !symbols.contains(each); });
    const auto textOf = [](char32_t symbol) { return QString::fromUcs4(&symbol, 1); };
    return unknownCell(
        other == cells.end() ? row.line.text.toString() : textOf(*other), other - cells.begin(),
        Tr::tr("“%1” or “%2”")
            .arg(textOf(*symbols.begin()), textOf(symbols.size() > 1 ? *symbols.rbegin() : blankSymbol)),
        row.line.number);
}

} // namespace

Result<RawPuzzle> readSymbolGrid(QStringView text)
{
    constexpr int mostOtherLines = 12;
    std::vector<SymbolRow> rows;
    std::optional<std::pair<int, int>> header;
    for (TextLines lines(text); const auto line = lines.next();) {
        if (std::ssize(rows) > 2 * limits::pictureSide + mostOtherLines
            || line->text.size() > 8 * limits::pictureSide)
            return notThisFormat();
        rows.push_back(symbolRowOf(*line));
        const auto pair = line->text.size() < 20 ? parseIntegerPair(line->text.toString().replace(u'x', u' '))
                                                 : std::nullopt;
        if (!header && line->number <= mostOtherLines && pair && std::min(pair->first, pair->second) > 1) {
            header = pair;
            rows.back().symbols = {U'2', U'x', U' '}; // No row, even if it is all zeros and ones.
            rows.back().cells.clear();
        }
    }
    const std::set<char32_t> symbols = symbolsOf(rows);
    const auto isRow = [&](const SymbolRow &row) {
        return !row.symbols.empty() && std::ranges::includes(symbols, row.symbols);
    };
    const auto first = std::ranges::find_if(rows, isRow);
    if (first == rows.end())
        return notThisFormat();
    const std::span<SymbolRow> picture(first, std::find_if(rows.rbegin(), rows.rend(), isRow).base());

    const auto height = static_cast<int>(picture.size());
    const auto others = std::ranges::count_if(
        rows, [&](const SymbolRow &row) { return !row.symbols.empty() && !isRow(row); });
    if (height < 2 || others > std::min(height, mostOtherLines))
        return notThisFormat();
    // The same line above and below is a frame.
    const bool isFramed = first != rows.begin() && &picture.back() != &rows.back()
                          && first[-1].cells == (&picture.back())[1].cells;
    std::vector<Unused> unused;
    for (const SymbolRow &row : rows) {
        const bool isFrame = isFramed && row.cells == first[-1].cells;
        if (row.symbols.empty() || row.cells.empty() || isRow(row) || isFrame)
            continue;
        const bool standsAbove = &row < picture.data();
        const bool isSize = standsAbove && parseInteger(withoutOuterBlanks(row.line.text)) == height;
        if ((!standsAbove && &row < &picture.back()) || (!isSize && isMistypedRow(row, *first, symbols)))
            return faultIn(row, symbols);
        unused.push_back({row.line, static_cast<bool>(parseClue(row.line)), standsAbove});
    }
    const int width = !header ? 0 : header->first == height ? header->second : header->first;
    if (symbols.size() == 1 && !squareUp(picture, std::min(width, limits::pictureSide)))
        return notThisFormat();
    Result<RawPuzzle> draft = draftOfSymbols(picture, symbols);
    if (!draft)
        return draft;
    const QSize size = draft->size();
    const QSize stated = header ? QSize(header->first, header->second) : size;
    if (size.width() < 2 || (stated != size && stated != size.transposed()))
        return notThisFormat();
    draft->unused = std::move(unused);
    return draft;
}

const Codec symbolsCodec{.likeness = anyText, .read = readSingle<readSymbols>, .hasFixedLayout = false};

} // namespace gridwright::formats
