// .nin, .mk and .cwd: a size, then a line of numbers for each row and each column.

#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/codec.h"

namespace gridwright::formats {

namespace {

/// Reads the two numbers of the size, which stand on one line or on `lineCount` 2.
Result<std::pair<int, int>> takeSize(TextLines &lines, int lineCount, const QString &expected)
{
    QString text;
    TextLine line;
    for (int index = 0; index < lineCount; ++index) {
        line = lines.nextFilled().value_or(TextLine{{}, lines.number()});
        if (lineCount > 1 && !parseInteger(line.text))
            break;
        text += line.text.left(100).toString() + u' ';
    }
    if (const auto numbers = parseIntegerPair(text))
        return *numbers;
    return Problem{Tr::tr("found “%1”; expected %2").arg(excerpt(line.text), expected), line.number};
}

/// Whether the file starts with a size on this many lines, and no picture follows that.
bool startsWithSize(const InputFile &input, int lineCount)
{
    TextLines lines(input.head());
    if (!takeSize(lines, lineCount, {}))
        return false;
    const auto line = lines.next();
    return line
           && (withoutOuterBlanks(line->text).isEmpty() || startsWithDigit(withoutOuterBlanks(line->text)));
}

ClueBlock takeBlock(TextLines &lines, int count, bool blanksAreClues)
{
    const TextLines start = lines;
    for (int index = 0; index < count; ++index) {
        if (!(blanksAreClues ? lines.next() : lines.nextFilled()))
            break;
    }
    return {linesBetween(start, lines), count};
}

enum class Divider { None, BlankLine, Hash };

Result<RawPuzzle> readLists(TextLines lines, QSize size, Divider divider)
{
    if (const auto checked = checkSize(size, lines.number()); !checked)
        return checked.error();

    ClueBlock rows{lines, size.height()};
    int cluesLeft = size.width() + size.height();
    if (divider == Divider::Hash) {
        rows.lines = takeLinesUntil(lines, [](QStringView line) { return line.startsWith(u'#'); });
        if (!lines.next())
            return Problem{Tr::tr("expected a line with “#” between the rows and the columns"),
                           lines.number()};
        cluesLeft = size.width();
    }
    const bool blanksAreClues = countFilled(lines, cluesLeft) < cluesLeft;
    if (divider != Divider::Hash)
        rows = takeBlock(lines, size.height(), blanksAreClues);
    if (TextLines ahead = lines; divider == Divider::BlankLine) {
        if (const auto line = ahead.next(); line && withoutOuterBlanks(line->text).isEmpty())
            lines = ahead;
    }
    const ClueBlock columns = takeBlock(lines, size.width(), blanksAreClues);
    Warnings warnings;
    auto clues = readClueBlocks(rows, columns, warnings);
    if (!clues)
        return clues.error();

    // Some files repeat their clues. If those read make no sense, or an empty one follows, the size is wrong.
    if (const auto extra = TextLines(lines).nextFilled();
        extra && (!arePlausible(*clues) || extra->text == u"0"))
        return Problem{Tr::tr("there are more clues than the size allows"), extra->number};
    RawPuzzle draft{
        .clues = *std::move(clues),
        .line = rows.lines.number() + 1,
        .warnings = warnings,
        .order = {divider == Divider::None ? ClueOrder::Size::WidthFirst : ClueOrder::Size::HeightFirst}};
    // A gap may show that the lists divide elsewhere.
    if (blanksAreClues)
        draft.guesses = Guess::BlankIsClue;
    else if (hasInnerBlank(rows.lines) || hasInnerBlank(columns.lines))
        draft.guesses = Guess::Division;
    else if (TextLines ahead = rows.lines;
             withoutOuterBlanks(ahead.next()->text).isEmpty() && size == QSize(1, 1))
        draft.guesses = Guess::Size;
    draft.ignoreRest(lines);
    return draft;
}

/// A .mk file that has lost its divider must not be read with its size the other way round.
bool hasMkSigns(const InputFile &input)
{
    return input.text.contains(u'#') || input.path.endsWith(u".mk", Qt::CaseInsensitive);
}

FormatMatch ninLikeness(const InputFile &input)
{
    return startsWithSize(input, 1) && !hasMkSigns(input) ? FormatMatch::Faint : FormatMatch::None;
}

FormatMatch mkLikeness(const InputFile &input)
{
    return startsWithSize(input, 1) && hasMkSigns(input) ? FormatMatch::Faint : FormatMatch::None;
}

FormatMatch cwdLikeness(const InputFile &input)
{
    return startsWithSize(input, 2) ? FormatMatch::Faint : FormatMatch::None;
}

Result<RawPuzzle> readNin(const InputFile &input)
{
    TextLines lines(input.text);
    const auto size = takeSize(lines, 1, Tr::tr("the width and the height"));
    return size ? readLists(lines, {size->first, size->second}, Divider::None) : size.error();
}

Result<RawPuzzle> readMk(const InputFile &input)
{
    TextLines lines(input.text);
    const auto size = takeSize(lines, 1, Tr::tr("the height and the width"));
    return size ? readLists(lines, {size->second, size->first}, Divider::Hash) : size.error();
}

Result<RawPuzzle> readCwd(const InputFile &input)
{
    TextLines lines(input.text);
    const auto size = takeSize(lines, 2, Tr::tr("the height, and the width on the next line"));
    return size ? readLists(lines, {size->second, size->first}, Divider::BlankLine) : size.error();
}

/// `layout` places the width (%1), the height (%2), the rows (%3) and the columns (%4).
QString writeLists(const QString &layout, const Clues &clues)
{
    return layout.arg(QString::number(clues.columns.size()), QString::number(clues.rows.size()),
                      clueLines(clues.rows), clueLines(clues.columns));
}

Result<QString> writeNin(const Puzzle &puzzle)
{
    return writeLists("%1 %2\n%3%4", puzzle.clues);
}

Result<QString> writeMk(const Puzzle &puzzle)
{
    return writeLists("%2 %1\n%3#\n%4", puzzle.clues);
}

Result<QString> writeCwd(const Puzzle &puzzle)
{
    return writeLists("%2\n%1\n%3\n%4", puzzle.clues);
}

} // namespace

const Codec ninCodec{ninLikeness, readSingle<readNin>, writeNin};
const Codec mkCodec{mkLikeness, readSingle<readMk>, writeMk};
const Codec cwdCodec{cwdLikeness, readSingle<readCwd>, writeCwd};

} // namespace gridwright::formats
