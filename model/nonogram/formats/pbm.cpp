#include "model/base/tr.h"
#include "model/nonogram/formats/character_grid.h"

#include <QRegularExpression>

namespace gridwright::formats {

namespace {

/// The signature and the size, with any comments. By bytes, because bits can pass for UTF-16.
QRegularExpressionMatch matchHeader(const QByteArray &bytes)
{
    static const QRegularExpression header(
        R"(\A\s*+P([14])(?=[\s#])(?:((?:\s|#.*+)++)(\d++)(?2)(\d++)(?:#.*+)?\s?)?)",
        QRegularExpression::CaseInsensitiveOption);
    return header.match(QString::fromLatin1(bytes.left(1 << 16)));
}

QByteArray bytesOfPbm(const InputFile &input)
{
    return input.bytes.left(2).toUpper() == "P4" ? input.bytes : input.text.toLatin1();
}

FormatMatch pbmLikeness(const InputFile &input)
{
    const bool isSigned =
        matchHeader(input.bytes).hasMatch() || matchHeader(input.head().toLatin1()).hasMatch();
    return isSigned ? FormatMatch::Certain : FormatMatch::None;
}

/// Qt decodes the pixels. It takes any digit for one and stops at the last, so they are counted here first.
Result<RawPuzzle> readPbm(const InputFile &input)
{
    const QByteArray bytes = bytesOfPbm(input);
    const QRegularExpressionMatch header = matchHeader(bytes);
    const int line = 1 + static_cast<int>(header.capturedView().trimmed().count(u'\n'));
    if (!header.hasCaptured(4))
        return Problem{Tr::tr("expected “P1” or “P4”, the width and the height"), line};
    const QSize size(*parseInteger(header.capturedView(3)), *parseInteger(header.capturedView(4)));
    if (const auto checked = checkSize(size, line); !checked)
        return checked.error();

    RawPuzzle draft;
    const bool isText = header.capturedView(1) == u"1";
    const qsizetype rowBytes = isText ? size.width() : (size.width() + 7) / 8;
    const qsizetype needed = rowBytes * size.height();
    QByteArray body = bytes.mid(header.capturedLength());
    if (!isText && header.capturedView().endsWith(u'\r') && body.size() == needed + 1)
        body.remove(0, 1); // The rest of a line end from Windows.
    QByteArray pixels = isText ? QByteArray() : body.left(needed);
    const QString rest = QString::fromLatin1(body.mid(pixels.size()));
    TextLines lines(rest, 1 + static_cast<int>(header.capturedView().count(u'\n')));
    bool hasComments = header.capturedView().contains(u'#');
    // Another image may follow.
    for (TextLines ahead = lines; const auto row = ahead.nextFilled(); lines = ahead) {
        if (!isText
            || (pixels.size() == needed && !row->text.front().isDigit() && !row->text.startsWith(u'#')))
            break;
        hasComments = hasComments || row->text.contains(u'#');
        for (const QChar digit : row->text.left(row->text.indexOf(u'#'))) {
            if (isBlank(digit))
                continue;
            if (digit != u'0' && digit != u'1')
                return unknownCell(QString(digit), pixels.size() % rowBytes,
                                   Tr::tr("“%1” or “%2”").arg(0).arg(1), row->number);
            if (pixels.size() == needed)
                return Problem{Tr::tr("there are more cells than the size allows"), row->number};
            pixels += digit.toLatin1();
        }
    }
    if (pixels.size() < needed)
        return endsEarly(static_cast<int>(pixels.size() / rowBytes), size.height(),
                         std::max(lines.number(), line + 1));

    const QString plainHeader =
        QString("P%1 %2 %3\n").arg(header.capturedView(1)).arg(size.width()).arg(size.height());
    if (isText) // Qt needs blanks between the digits.
        pixels.replace('0', "0 ").replace('1', "1 ");
    const QImage image = QImage::fromData(plainHeader.toLatin1() + pixels, "pbm");
    draft.picture = Picture(size);
    forEachCell(image.rect(), [&](Cell cell) {
        (*draft.picture)[cell] = qGray(image.pixel(cell.point())) == 0 ? 1 : backgroundInk;
    });
    draft.ignoreRest(lines);
    draft.unused.clear(); // They refer to a copy of the text.
    if (hasComments)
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
