#include "model/blocks/rules/board_text.h"

#include "model/base/text_lines.h"
#include "model/base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridwright {

namespace {

/// A line, split into words. One word more than any board has is enough to refuse it.
struct Row
{
    TextLine line;
    std::vector<QStringView> words;
    std::vector<int> numbers; ///< Of the words that are numbers.

    explicit Row(TextLine source) : line(source)
    {
        for (QStringView rest = line.text; size() <= limits::boardSide;) {
            const QStringView word = takeWord(rest, rowSeparators);
            if (word.isEmpty())
                break;
            words.push_back(word);
            if (const auto number = parseInteger(word))
                numbers.push_back(*number);
        }
    }

    int size() const { return static_cast<int>(words.size()); }
    bool isAllNumbers() const { return numbers.size() == words.size(); }
    bool isPair() const { return size() == 2 && isAllNumbers(); }
    bool isAllBlocks() const
    {
        return isAllNumbers()
               && std::ranges::all_of(numbers, [](int n) { return blockFromNumber(n).has_value(); });
    }
    /// Numbers with perhaps a slip among them, as opposed to a title such as "Sample 1".
    bool isData() const
    {
        return 2 * numbers.size() > words.size() || (size() == 2 && parseInteger(words.front()));
    }
};

std::optional<Row> nextRow(TextLines &lines)
{
    while (const auto line = lines.nextFilled()) {
        if (Row row(*line); row.size() > 0)
            return row;
    }
    return std::nullopt;
}

/// The first line below the titles.
std::optional<Row> firstDataRow(TextLines &lines)
{
    while (auto row = nextRow(lines)) {
        if (!row->isData())
            continue;
        // Above a header, even a line that starts with a number is a title, such as the problem's number.
        TextLines ahead = lines;
        const auto next = nextRow(ahead);
        const bool numberedTitle = next && next->isPair() && (row->size() == 1 || !row->isAllNumbers());
        if (!numberedTitle)
            return row;
    }
    return std::nullopt;
}

/// Two lines of two blocks are a whole board, unless the first could be the header of a 2 × 2 board.
bool isHeader(const Row &first, TextLines lines)
{
    if (!first.isPair())
        return false;
    const auto second = nextRow(lines);
    const bool twoByTwo = first.isAllBlocks() && second && second->isPair() && !nextRow(lines);
    return !twoByTwo || (first.numbers[0] == 2 && first.numbers[1] > 0);
}

Result<> checkHeader(const Row &header)
{
    if (header.numbers[0] < 1 || header.numbers[0] > limits::boardSide) {
        return Problem{Tr::tr("the board’s size N is %1; expected 1 to the limit of %2")
                           .arg(excerpt(header.words[0]), QString::number(limits::boardSide)),
                       header.line.number};
    }
    if (header.numbers[1] < 1 || header.numbers[1] > limits::boardColors) {
        return Problem{
            Tr::tr("the number of colours M is %1; expected 1 to the limit of %2 (M counts colours, "
                   "not columns)")
                .arg(excerpt(header.words[1]), QString::number(limits::boardColors)),
            header.line.number};
    }
    return {};
}

Result<> readRow(const Row &row, std::span<Block> blocks)
{
    for (int column = 0; const QStringView word : row.words) {
        const auto number = parseInteger(word);
        const auto block = number ? blockFromNumber(*number) : std::nullopt;
        if (!block) {
            return Problem{
                Tr::tr("“%1” in column %2 is not a block; expected -1 (black), 0 (rainbow), a colour "
                       "from 1 to %3, or -2 (empty)")
                    .arg(excerpt(word), QString::number(column + 1), QString::number(limits::boardColors)),
                row.line.number};
        }
        if (column == std::ssize(blocks))
            return Problem{Tr::tr("the row is too long; expected %n block(s)", nullptr, column),
                           row.line.number};
        blocks[column++] = *block;
    }
    if (row.size() < std::ssize(blocks)) {
        return Problem{Tr::tr("the row has %n block(s); expected %1", nullptr, row.size()).arg(blocks.size()),
                       row.line.number};
    }
    return {};
}

/// A number alone, perhaps after a heading such as "Sample output 1" or a label such as "answer:".
std::optional<ExpectedScore> expectedScoreIn(TextLines lines)
{
    static const QRegularExpression score(R"(^(?:[^\d]*[:=]\s*)?(\d{1,18})$)");
    std::optional<TextLine> line = lines.nextFilled();
    if (const std::optional<TextLine> second = lines.nextFilled()) {
        if (parseInteger(line->text.first(1)) || lines.nextFilled())
            return std::nullopt;
        line = second;
    }
    const QRegularExpressionMatch match = score.match(line ? line->text.toString() : QString());
    if (!match.hasMatch())
        return std::nullopt;
    return ExpectedScore{match.capturedView(1).toLongLong(), line->number};
}

/// Fills the board from the next lines. `declaredColors` is the header's M.
Result<LoadedBoard> readRows(TextLines &lines, int side, int declaredColors)
{
    LoadedBoard loaded{{Blocks({side, side})}};
    for (int index = 0; index < side; ++index) {
        const auto row = nextRow(lines);
        if (!row) {
            return Problem{Tr::tr("the board ends after %n row(s); expected %1", nullptr, index).arg(side),
                           lines.number()};
        }
        if (const auto read = readRow(*row, loaded.board.blocks.row(index)); !read)
            return read.error();
        if (const int highest = std::ranges::max(row->numbers);
            highest > declaredColors && loaded.warnings.empty()) {
            loaded.warnings +=
                {Tr::tr("colour %1 is above the header’s M of %2").arg(highest).arg(declaredColors),
                 row->line.number};
        }
    }
    if (!withoutOuterBlanks(lines.rest()).isEmpty())
        loaded.notes.below = lines.rest().toString();
    loaded.notes.expected = expectedScoreIn(lines);
    if (const auto extra = loaded.notes.expected ? std::nullopt : nextRow(lines)) {
        // One more row means that the size is wrong; anything else is a note.
        if (extra->size() == side && extra->isAllBlocks())
            return Problem{Tr::tr("the board has too many rows; expected %1").arg(side), extra->line.number};
        loaded.warnings += {Tr::tr("the text after the last row was ignored"), extra->line.number};
    }
    return loaded;
}

Result<LoadedBoard> readWithHeader(const Row &header, TextLines &lines)
{
    if (const auto checked = checkHeader(header); !checked)
        return checked.error();
    auto loaded = readRows(lines, header.numbers[0], header.numbers[1]);
    if (loaded)
        loaded->board.colors = std::max(header.numbers[1], highestColor(loaded->board.blocks));
    return loaded;
}

Result<LoadedBoard> readWithoutHeader(const Row &first, TextLines lines)
{
    if (first.size() > limits::boardSide) {
        return Problem{Tr::tr("the row is longer than the limit of %1 blocks").arg(limits::boardSide),
                       first.line.number};
    }
    TextLines ahead = lines;
    const auto second = nextRow(ahead);
    if (first.size() <= 3 && second && second->size() > first.size()) {
        return Problem{Tr::tr("expected the header “N M”, the size and the number of colours, but got “%1”")
                           .arg(excerpt(first.line.text)),
                       first.line.number};
    }
    const auto *end = lines.rest().isEmpty() ? first.line.text.end() : lines.rest().end();
    lines = TextLines(QStringView(first.line.text.begin(), end), first.line.number);
    auto loaded = readRows(lines, first.size(), limits::boardColors);
    if (!loaded)
        return loaded;
    loaded->board.colors = std::max(1, highestColor(loaded->board.blocks));
    if (first.size() == 2)
        loaded->warnings +=
            {Tr::tr("this line was read as a row of blocks, not as a header"), first.line.number};
    return loaded;
}

/// The rows of a list of lists on one line, as Python prints it, on a line each.
std::optional<QString> unfoldedList(QStringView text)
{
    constexpr qsizetype longest = 8 * limits::boardSide * limits::boardSide;
    text = withoutOuterBlanks(text);
    if (text.size() > longest || !text.startsWith(u"[[") || text.contains(u'\n'))
        return std::nullopt;
    return text.toString().remove(u'[').replace(u']', u'\n');
}

} // namespace

Result<LoadedBoard> parseBoard(QStringView text)
{
    if (const auto rows = unfoldedList(text)) {
        const QString header = QStringLiteral("%1 %2\n").arg(rows->count(u'\n') - 1).arg(limits::boardColors);
        auto loaded = parseBoard(header + *rows);
        if (!loaded)
            return Problem{loaded.error().cause, TextLines(text).nextFilled()->number};
        loaded->board.colors = std::max(1, highestColor(loaded->board.blocks));
        return loaded;
    }
    if (looksBinary(text))
        return Problem{Tr::tr("this is not a text file; expected a board in the judge’s format")};
    TextLines lines(text);
    const auto first = firstDataRow(lines);
    if (!first)
        return Problem{Tr::tr("there is no board here; expected “N M”, then N rows of N numbers"), 1};
    auto loaded = isHeader(*first, lines) ? readWithHeader(*first, lines) : readWithoutHeader(*first, lines);
    const QStringView above =
        text.first(QStringView(text.begin(), first->line.text.begin()).lastIndexOf(u'\n') + 1);
    // Lines of mere brackets belong to a list, not to the notes.
    const auto saysSomething = [](QStringView notes) { return !takeWord(notes, rowSeparators).isEmpty(); };
    if (loaded && saysSomething(above))
        loaded->notes.above = above.toString();
    if (loaded && !saysSomething(loaded->notes.below))
        loaded->notes.below.clear();
    return loaded;
}

Result<LoadedBoard> readBoard(const QByteArray &bytes)
{
    bool undecodable = false;
    Result<LoadedBoard> loaded = parseBoard(decodeText(bytes, &undecodable));
    if (loaded)
        loaded->notes.undecodable = undecodable;
    return loaded;
}

bool looksLikeBoard(QStringView text)
{
    if (unfoldedList(text))
        return static_cast<bool>(parseBoard(text));
    constexpr int charactersToRead = 4096; // Several rows of the widest board.
    constexpr int mostTitles = 2;
    const QStringView start = withoutOuterBlanks(text.left(charactersToRead));
    // XML and PBM pass for a title above numbers.
    if (looksBinary(start) || start.startsWith(u'<') || start.startsWith(u"P1") || start.startsWith(u"P4"))
        return false;

    TextLines lines(start);
    const auto first = firstDataRow(lines);
    TextLines above(start);
    for (int titles = 0; first && nextRow(above)->line.number < first->line.number; ++titles) {
        if (titles == mostTitles)
            return false;
    }
    if (!first)
        return false;

    const bool hasHeader = isHeader(*first, lines);
    const int side = hasHeader ? first->numbers[0] : first->size();
    int rows = 0;
    int fullRows = 0;
    bool colorful = false;
    for (auto row = hasHeader ? nextRow(lines) : first; row; row = nextRow(lines)) {
        // No nonogram format has negative numbers.
        if (row->isData() && std::ranges::any_of(row->numbers, [](int n) { return n == -1 || n == -2; }))
            return true;
        ++rows;
        fullRows += row->size() == side && row->isAllBlocks();
        colorful |= std::ranges::any_of(row->numbers, [](int n) { return n > 1; });
    }
    if (2 * fullRows <= rows || rows - 1 > side)
        return false;
    // Without a header, a table of zeros and ones, or one from a spreadsheet, is more likely a picture.
    return hasHeader
           || (colorful && !start.contains(u',') && !start.contains(u';') && !start.contains(u'\t'));
}

QString boardText(const Board &board)
{
    QString text = QStringLiteral("%1 %2\n").arg(board.side()).arg(board.colors);
    text.reserve(3 * board.side() * (board.side() + 1));
    forEachCell(board.blocks.area(), [&](Cell cell) {
        const int number = blockNumber(board.blocks[cell]);
        if (number < 0)
            text += u'-';
        text += QChar(u'0' + std::abs(number));
        text += cell.column + 1 < board.side() ? u' ' : u'\n';
    });
    return text;
}

} // namespace gridwright
