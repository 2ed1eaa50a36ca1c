#include "model/base/tr.h"
#include "model/nonogram/formats/character_grid.h"
#include "model/nonogram/formats/clue_text.h"

namespace gridwright::formats {

namespace {

bool isSpace(char byte)
{
    return isBlank(QLatin1Char(byte));
}

/// Walks through the parts of a PBM file that are text.
class Scanner
{
public:
    explicit Scanner(QByteArrayView bytes) : m_rest(bytes) {}

    /// Passes over white space and comments, and tells whether anything follows.
    bool skipSpace()
    {
        while (!m_rest.isEmpty() && (m_rest.front() == '#' || isSpace(m_rest.front()))) {
            if (!skipComment())
                m_line += take() == '\n' ? 1 : 0;
        }
        return !m_rest.isEmpty();
    }

    /// Stops before the end of the line.
    bool skipComment()
    {
        if (!m_rest.startsWith('#'))
            return false;
        m_sawComment = true;
        while (!m_rest.isEmpty() && m_rest.front() != '\n' && m_rest.front() != '\r')
            take();
        return true;
    }

    QString takeWord()
    {
        constexpr qsizetype longest = 40;
        skipSpace();
        QString word;
        while (!m_rest.isEmpty() && !isSpace(m_rest.front()) && m_rest.front() != '#'
               && word.size() < longest)
            word += QLatin1Char(take());
        return word;
    }

    char take()
    {
        const char byte = m_rest.front();
        m_rest = m_rest.sliced(1);
        return byte;
    }

    void skip(qsizetype count) { m_rest = m_rest.sliced(count); }
    QByteArrayView rest() const { return m_rest; }
    int line() const { return m_line; }
    bool sawComment() const { return m_sawComment; }

private:
    QByteArrayView m_rest;
    int m_line = 1;
    bool m_sawComment = false;
};

Result<> readDigits(Scanner &scanner, Picture &picture)
{
    for (int index = 0; Ink & cell : picture.values()) {
        if (!scanner.skipSpace())
            return endsEarly(index / picture.width(), picture.height(), scanner.line());
        const char digit = scanner.take();
        if (digit != '0' && digit != '1') {
            return unknownCell(QString(QLatin1Char(digit)), index % picture.width(),
                               Tr::tr("“%1” or “%2”").arg(0).arg(1), scanner.line());
        }
        cell = digit == '1' ? 1 : backgroundInk;
        ++index;
    }
    return {};
}

Result<> readBits(Scanner &scanner, Picture &picture)
{
    // One byte of white space ends the header; the next may look like another, unless it is one too many.
    scanner.skipComment();
    const int rowBytes = (picture.width() + 7) / 8;
    if (scanner.rest().startsWith("\r\n") && scanner.rest().size() == 2 + rowBytes * picture.height())
        scanner.skip(1);
    scanner.skip(scanner.rest().isEmpty() ? 0 : 1);
    const QByteArrayView bits = scanner.rest();
    if (bits.size() < rowBytes * picture.height())
        return endsEarly(static_cast<int>(bits.size() / rowBytes), picture.height(), scanner.line() + 1);
    forEachCell(picture.area(), [&](Cell cell) {
        const auto byte = static_cast<uchar>(bits[cell.row * rowBytes + cell.column / 8]);
        picture[cell] = (byte >> (7 - cell.column % 8)) & 1;
    });
    scanner.skip(rowBytes * picture.height());
    return {};
}

bool isBinary(const Input &input)
{
    return input.bytes.left(2).toUpper() == "P4";
}

Likeness pbmLikeness(const Input &input)
{
    // By its bytes, because bits can pass for UTF-16.
    if (isBinary(input))
        return Scanner(input.bytes).takeWord().size() == 2 ? Likeness::Strong : Likeness::None;
    QStringView line = input.firstLine();
    return isKeyword(takeWord(line, u"#"), u"P1") ? Likeness::Strong : Likeness::None;
}

Result<Draft> readPbm(const Input &input)
{
    const QByteArray bytes = isBinary(input) ? input.bytes : input.text.toLatin1();
    Scanner scanner(bytes);
    const QString magic = scanner.takeWord();
    const auto width = parseInteger(scanner.takeWord());
    const auto height = parseInteger(scanner.takeWord());
    if (magic.toUpper() != (isBinary(input) ? u"P4" : u"P1") || !width || !height)
        return Problem{Tr::tr("expected “P1” or “P4”, the width and the height"), scanner.line()};
    if (const auto checked = checkSize({*width, *height}, scanner.line()); !checked)
        return checked.error();

    Draft draft{.picture = Picture({*width, *height})};
    if (const auto cells = (isBinary(input) ? readBits : readDigits)(scanner, *draft.picture); !cells)
        return cells.error();
    if (scanner.skipSpace())
        draft.ignoreRest(scanner.line());
    if (scanner.sawComment())
        draft.ignoreComments();
    return draft;
}

Result<QString> writePbm(const Puzzle &puzzle)
{
    // The format needs no spaces between digits, but some readers do. Lines have 70 characters at most.
    constexpr int digitsPerLine = 35;
    const Picture &picture = *puzzle.picture;
    QString text = QStringLiteral("P1\n%1 %2\n").arg(picture.width()).arg(picture.height());
    forEachCell(picture.area(), [&](Cell cell) {
        text += picture[cell] == backgroundInk ? u'0' : u'1';
        const bool endsLine = cell.column + 1 == picture.width() || (cell.column + 1) % digitsPerLine == 0;
        text += endsLine ? u'\n' : u' ';
    });
    return text;
}

} // namespace

const Codec pbmCodec{pbmLikeness, readSingle<readPbm>, writePbm};

} // namespace gridwright::formats
