#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/codec.h"

#include <QRegularExpression>
#include <QUrl>

namespace gridwright::formats {

namespace {

/// Any start of an ID this long is an ID too.
constexpr qsizetype idStart = 4096;
/// More than any picture within the limits needs.
constexpr qsizetype longestId = 16 << 20;

enum Capture { Width = 1, Height, Seed, Fields, GivenLetters };

QRegularExpressionMatch matchId(QStringView line)
{
    static const QRegularExpression id(
        R"(\A(?:\S{0,200}pattern\.html#)?(\d++)(?:x(\d++))?(?:(#\w++)|:([^,\s]*+)(?:,([a-z]*+))?)\z)",
        QRegularExpression::CaseInsensitiveOption);
    return id.match(line.contains(u'%') ? QUrl::fromPercentEncoding(line.toUtf8()) : line.toString());
}

FormatMatch tathamLikeness(const InputFile &input)
{
    return matchId(input.firstLine().left(idStart)).hasMatch() ? FormatMatch::Certain : FormatMatch::None;
}

constexpr int cellsOfZ = 25;

/// Each letter skips as many cells as it is past `a`, and all but `z` then give one, filled if in upper case.
std::optional<Givens> givensOfLetters(QStringView letters, QSize size)
{
    const int cellCount = size.width() * size.height();
    Givens givens;
    for (int next = 0; const QChar letter : letters) {
        const int skipped = letter.toLower().unicode() - u'a';
        next += skipped;
        if (skipped > cellsOfZ || next > cellCount)
            return std::nullopt;
        if (skipped < cellsOfZ && next < cellCount) {
            givens.push_back(
                {{next / size.width(), next % size.width()}, static_cast<Ink>(letter.isUpper())});
            ++next;
        }
    }
    return givens;
}

QString lettersOfGivens(const Clues &clues)
{
    if (clues.givens.empty())
        return {};
    const QSize size = clues.size();
    QString letters = ",";
    int next = 0;
    const auto skipTo = [&](int place, char16_t first) {
        letters += QString((place - next) / cellsOfZ, u'z') + QChar(first + (place - next) % cellsOfZ);
        next = place + 1;
    };
    for (const auto [cell, ink] : clues.givens)
        skipTo(cell.row * size.width() + cell.column, ink == backgroundInk ? u'a' : u'A');
    // Pattern wants the letters to cover the grid exactly.
    if (const int end = size.width() * size.height(); next < end) {
        skipTo(end, u'a');
        if (letters.endsWith(u'a'))
            letters.chop(1);
    }
    return letters;
}

Result<RawPuzzle> readTatham(const TextLine &line)
{
    const Problem noId{Tr::tr("expected a game ID such as %1").arg("2x2:2/1/2/1"), line.number};
    // The start of an endless ID is enough to tell what is wrong.
    const bool endless = line.text.size() > longestId;
    const QRegularExpressionMatch id = matchId(endless ? line.text.left(idStart) : line.text);
    if (!id.hasMatch())
        return noId;
    if (id.hasCaptured(Seed)) {
        return Problem{
            Tr::tr("this is a random seed, which holds no clues; in Pattern, copy the game ID instead"),
            line.number};
    }
    const int width = parseInteger(id.capturedView(Width)).value_or(0);
    const QSize size(width, parseInteger(id.capturedView(Height)).value_or(width));
    if (const auto checked = checkSize(size, line.number); !checked)
        return checked.error();
    if (endless)
        return noId;

    const QString text = id.captured(Fields).replace(u'.', u' ');
    if (const auto found = static_cast<int>(text.count(u'/') + 1); found != size.width() + size.height()) {
        return Problem{
            Tr::tr("the ID has %n clue(s); expected %1", nullptr, found).arg(size.width() + size.height()),
            line.number};
    }
    RawPuzzle draft{.clues = Clues{}};
    for (const QStringView field : QStringView(text).split(u'/')) {
        auto clue = parseClue({field, line.number});
        if (!clue)
            return clue.error();
        const Axis axis = std::ssize(draft.clues->columns) < size.width() ? Axis::Column : Axis::Row;
        draft.clues->along(axis).push_back(*std::move(clue));
    }
    auto givens = givensOfLetters(id.capturedView(GivenLetters), size);
    if (!givens)
        return Problem{Tr::tr("the given cells go past the end of the grid"), line.number};
    draft.givens = *std::move(givens);
    return draft;
}

Result<QString> writeTatham(const Puzzle &puzzle)
{
    QStringList fields;
    for (const Axis axis : {Axis::Column, Axis::Row}) {
        for (const Clue &clue : puzzle.clues.along(axis))
            fields << clueText(clue, {.separator = u'.', .empty = u""});
    }
    return QStringLiteral("%1x%2:%3\n")
        .arg(puzzle.size().width())
        .arg(puzzle.size().height())
        .arg(fields.join(u'/') + lettersOfGivens(puzzle.clues));
}

} // namespace

const Codec tathamCodec{tathamLikeness, readEachLine<readTatham>, writeTatham};

} // namespace gridwright::formats
