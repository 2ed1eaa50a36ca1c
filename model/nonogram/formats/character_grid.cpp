#include "model/nonogram/formats/character_grid.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"

namespace gridwright::formats {

namespace {

constexpr int mostTitleLines = 5;

/// Chat programs add variation selectors to squares.
bool isPadding(QChar character)
{
    return isBlank(character) || character == u'\ufe0e' || character == u'\ufe0f';
}

/// What a line is made of.
struct Shape
{
    qsizetype cells = 0;
    qsizetype others = 0;
    qsizetype words = 0;

    bool isRow() const { return others == 0 && (words == 1 || words == cells); }
    /// Perhaps with a mistake in it.
    bool isMostlyCells() const { return cells > 0 && cells >= others; }
};

Shape shapeOf(QStringView line, const Alphabet &alphabet)
{
    Shape shape;
    line = line.left(4 * limits::pictureSide);
    for (QStringView word; !(word = takeWord(line)).isEmpty(); ++shape.words) {
        for (const QChar character : word) {
            if (isOneOf(character, alphabet.filled) || isOneOf(character, alphabet.empty))
                ++shape.cells;
            else if (!isPadding(character))
                ++shape.others;
        }
    }
    return shape;
}

struct Header
{
    QSize size;
    int line = 0;
};

/// Moves `lines` past the header and any title above it, if there is a header.
std::optional<Header> takeHeader(TextLines &lines, const Alphabet &alphabet)
{
    TextLines ahead = lines;
    for (int index = 0; index <= mostTitleLines; ++index) {
        const auto line = ahead.nextFilled();
        if (!line)
            break;
        // The first line may be a title even if it is drawn in cells.
        if (shapeOf(line->text, alphabet).isRow()) {
            if (index > 0)
                break;
        } else if (const auto numbers = parseIntegerPair(line->text)) {
            lines = ahead;
            return Header{{numbers->second, numbers->first}, line->number};
        }
    }
    return std::nullopt;
}

/// Moves `lines` past a title right above the picture. With no header between them, only words and a
/// lack of cells tell it from a mistyped header or first row.
std::optional<TextLine> takeTitle(TextLines &lines, const Alphabet &alphabet)
{
    TextLines ahead = lines;
    const auto title = ahead.nextFilled();
    const auto row = TextLines(ahead).nextFilled();
    if (!row || startsWithDigit(title->text)
        || 2 * shapeOf(title->text, alphabet).cells >= shapeOf(row->text, alphabet).cells)
        return std::nullopt;

    const QChar *const first = std::ranges::find_if(title->text, [](QChar one) { return one.isLetter(); });
    if (std::none_of(first, title->text.end(),
                     [&](QChar other) { return other.isLetter() && other != *first; }))
        return std::nullopt;
    lines = ahead;
    return title;
}

Result<RawPuzzle> readBelowHeader(TextLines lines, const Header &header, const Alphabet &alphabet)
{
    if (const auto checked = checkSize(header.size, header.line); !checked)
        return checked.error();

    PictureRows rows(header.size.width());
    for (int lastLine = header.line; rows.height() < header.size.height();) {
        const auto line = lines.nextFilled();
        if (!line)
            return endsEarly(rows.height(), header.size.height(), lastLine + 1);
        if (const auto added = rows.add(*line, alphabet); !added)
            return added.error();
        lastLine = line->number;
    }

    RawPuzzle draft{.picture = rows.picture()};
    draft.ignoreRest(lines);
    for (const Unused &each : draft.unused) {
        if (shapeOf(each.line.text, alphabet).isMostlyCells())
            return tooManyRows(rows.height(), each.line.number);
    }
    return draft;
}

Result<RawPuzzle> readWithoutHeader(TextLines lines, const Alphabet &alphabet)
{
    const TextLines start = lines;
    const auto first = TextLines(lines).nextFilled().value_or(TextLine{{}, lines.number()});
    const Problem noHeader{
        Tr::tr("found “%1”; expected the number of rows and the number of columns").arg(excerpt(first.text)),
        first.number};
    if (shapeOf(first.text, alphabet).cells == 0)
        return noHeader;

    // Where no character stands for an empty cell, uneven blanks may be what does.
    const bool emptyIsSpelled =
        std::ranges::any_of(alphabet.empty, [&](QChar empty) { return lines.rest().contains(empty); });
    std::optional<qsizetype> indentation;
    PictureRows rows;
    while (const auto line = lines.next()) {
        const QStringView cells = withoutOuterBlanks(line->text);
        if (cells.isEmpty())
            continue;
        if (const auto added = rows.add(*line, alphabet); !added)
            return added.error();
        const Shape shape = shapeOf(cells, alphabet);
        const qsizetype indent = cells.begin() - line->text.begin();
        // Digits are often spaced, but two of them are more likely a header or a clue.
        const bool spacedDigits =
            startsWithDigit(cells) && shape.cells > 2 && shape.isRow() && cells.size() < 2 * shape.cells;
        const bool even = (shape.words == 1 || spacedDigits) && indent == indentation.value_or(indent);
        indentation = indent;
        if (emptyIsSpelled ? !shape.isRow() : !even) {
            return Problem{
                Tr::tr("the row has blanks; expected “%1” for each empty cell").arg(alphabet.empty.front()),
                line->number};
        }
    }
    RawPuzzle draft{.picture = rows.picture()};
    if (hasInnerBlank(start))
        draft.guesses = Guess::BlankIsSpacing;
    return draft;
}

} // namespace

FormatMatch characterGridLikeness(const InputFile &input, const Alphabet &alphabet)
{
    TextLines lines(input.head());
    const bool hasHeader = takeHeader(lines, alphabet).has_value();
    CellTally tally;
    for (TextLines rows = lines; const auto line = rows.nextFilled();) {
        const Shape shape = shapeOf(line->text, alphabet);
        tally.addRow(shape.cells, shape.others);
    }
    if (tally.isPicture())
        return FormatMatch::Likely;
    // Two lines, to see past a title or a mistyped header.
    for (int index = 0; index < 2; ++index) {
        const auto line = lines.nextFilled();
        if (!line)
            return hasHeader ? FormatMatch::Faint : FormatMatch::None;
        if (shapeOf(line->text, alphabet).isMostlyCells())
            return FormatMatch::Faint;
        if (hasHeader)
            return startsWithDigit(line->text) ? FormatMatch::None : FormatMatch::Faint;
    }
    return FormatMatch::None;
}

Result<RawPuzzle> readCharacterGrid(const InputFile &input, const Alphabet &alphabet)
{
    const TextLines start(input.text);
    TextLines lines = start;
    const auto header = takeHeader(lines, alphabet);
    const auto title = header ? std::nullopt : takeTitle(lines, alphabet);

    auto draft = header ? readBelowHeader(lines, *header, alphabet) : readWithoutHeader(lines, alphabet);
    if (!draft)
        return draft;
    if (title)
        draft->warnings << Problem{Tr::tr("“%1” is taken for a title, not a row").arg(excerpt(title->text)),
                                   title->number};
    for (TextLines above = linesBetween(start, lines); const auto line = above.nextFilled();) {
        if (!header || line->number != header->line) {
            draft->ignore(Tr::tr("the text above the picture"));
            draft->unused.push_back({*line, static_cast<bool>(parseClue(*line)), true});
        }
    }
    return draft;
}

void CellTally::addRow(qsizetype cells, qsizetype others)
{
    ++m_rowsByWidth[cells + others];
    ++m_rows;
    m_cells += cells;
    m_others += others;
}

bool CellTally::isPicture() const
{
    // Narrower rows of zeros and ones are as often clues.
    constexpr qsizetype narrowest = 3;
    constexpr qsizetype fewestCells = 5;
    const auto usual =
        std::ranges::max_element(m_rowsByWidth, {}, [](const auto &each) { return each.second; });
    return m_cells >= fewestCells && usual->first >= narrowest && 3 * usual->second >= 2 * m_rows
           && m_others <= std::max<qsizetype>(1, m_cells / 50);
}

Result<> PictureRows::add(std::span<const Ink> row, int line)
{
    if (row.size() > limits::pictureSide || m_height == limits::pictureSide)
        return tooLarge(line);
    const int width = static_cast<int>(row.size());
    if (m_height == 0 && m_width == 0)
        m_width = width;
    if (width != m_width)
        return wrongWidth(width, m_width, line);
    m_cells.insert(m_cells.end(), row.begin(), row.end());
    ++m_height;
    return {};
}

Result<> PictureRows::add(const TextLine &row, const Alphabet &alphabet)
{
    std::vector<Ink> cells;
    cells.reserve(m_width);
    for (const QChar &character : row.text) {
        if (cells.size() > limits::pictureSide)
            break;
        const bool filled = isOneOf(character, alphabet.filled);
        if (filled || isOneOf(character, alphabet.empty)) {
            cells.push_back(filled ? 1 : backgroundInk);
        } else if (!isPadding(character)) {
            const QStringView found =
                QStringView(&character, row.text.end()).left(character.isSurrogate() ? 2 : 1);
            const QString expected =
                Tr::tr("“%1” or “%2”").arg(alphabet.empty.first(1), alphabet.filled.first(1));
            return unknownCell(found, std::ssize(cells), expected, row.number);
        }
    }
    return add(cells, row.number);
}

Picture PictureRows::picture() const
{
    Picture picture({m_width, m_height});
    std::ranges::copy(m_cells, picture.values().begin());
    return picture;
}

Problem wrongWidth(int cells, int expected, int line)
{
    return {Tr::tr("the row has %n cell(s); expected %1", nullptr, cells).arg(expected), line};
}

Problem endsEarly(int rows, int expected, int line)
{
    return {Tr::tr("the picture ends after %n row(s); expected %1", nullptr, rows).arg(expected), line};
}

Problem tooManyRows(int expected, int line)
{
    return {Tr::tr("the header gives only %n row(s)", nullptr, expected), line};
}

Problem unknownCell(QStringView found, qsizetype column, const QString &expected, int line)
{
    if (found.size() == 1 && isOneOf(found.front(), u"◢◣◤◥◸◹◺◿"))
        return triangleRefusal(line);
    return {Tr::tr("unknown cell “%1” in column %2; expected %3")
                .arg(excerpt(found), QString::number(column + 1), expected),
            line};
}

} // namespace gridwright::formats
