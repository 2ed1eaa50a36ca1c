#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/codec.h"

#include <QRegularExpression>

namespace gridwright::formats {

namespace {

constexpr int longestRun = 255;
constexpr int longestSkip = u'z' - u'f';

/// The body has this many slots for each line: as many runs as fit.
int slotsPerLine(QSize size, Axis axis)
{
    return (lineLength(size, axis) + 1) / 2;
}

/// Captures the kind of puzzle and what follows it. Several sites run the same program.
QRegularExpressionMatch matchUrl(QStringView line)
{
    static const QRegularExpression url(
        R"(\A<?(?:\S{0,200}/p(?:\.html)?\?|\S{0,200}\?(?=(?:\w+=\w*&)*nonogram)|(?=nonogram/))(?:\w+=\w*&)*)"
        R"(([a-z]+)(?:_edit|_play)?/(?:v:\w*/)?([^\s>]*+)>?\z)",
        QRegularExpression::CaseInsensitiveOption);
    return url.match(line.toString());
}

FormatMatch puzzLinkLikeness(const InputFile &input)
{
    return matchUrl(input.firstLine()).hasMatch() ? FormatMatch::Certain : FormatMatch::None;
}

/// A length for each slot, 0 for an empty one; fewer than `count` if the body is short.
Result<std::vector<int>> readSlots(QStringView body, std::size_t count, int line)
{
    std::vector<int> lengths;
    while (!body.isEmpty()) {
        if (lengths.size() >= count)
            return Problem{Tr::tr("there are more clues than the size allows"), line};
        const char16_t code = body.front().toLower().unicode();
        const qsizetype size = code == u'-' ? 3 : code == u'+' ? 4 : 1;
        const QStringView digits = body.left(size).sliced(size > 1 ? 1 : 0);
        bool isNumber = false;
        const int length = digits.toUShort(&isNumber, 16);
        if (code >= u'g' && code <= u'z')
            lengths.resize(lengths.size() + code - u'f');
        else if (isNumber && body.size() >= size)
            lengths.push_back(length);
        else if (code == u'.')
            return blotRefusal(line);
        else
            return Problem{Tr::tr("the link is damaged at “%1”").arg(excerpt(body)), line};
        body = body.sliced(size);
    }
    return lengths;
}

Result<RawPuzzle> readPuzzLink(const TextLine &line)
{
    const QRegularExpressionMatch url = matchUrl(line.text);
    if (url.hasMatch() && !isKeyword(url.capturedView(1), u"nonogram")) {
        return Problem{
            Tr::tr("the link is to a “%1” puzzle; expected a nonogram").arg(excerpt(url.capturedView(1))),
            line.number};
    }
    QStringView rest = url.capturedView(2);
    const auto width = parseInteger(takeWord(rest, u"/"));
    const auto height = parseInteger(takeWord(rest, u"/"));
    if (!width || !height)
        return Problem{Tr::tr("expected a link such as %1").arg("https://puzz.link/p?nonogram/1/1/11"),
                       line.number};
    const QSize size(*width, *height);
    if (const auto checked = checkSize(size, line.number); !checked)
        return checked.error();

    const int count = *width * slotsPerLine(size, Axis::Column) + *height * slotsPerLine(size, Axis::Row);
    auto lengths = readSlots(takeWord(rest, u"/&#"), count, line.number);
    if (!lengths)
        return lengths.error();

    const bool isShort = std::ssize(*lengths) < count;
    lengths->resize(count);

    Clues clues;
    auto first = lengths->begin();
    for (const Axis axis : {Axis::Column, Axis::Row}) {
        clues.along(axis).resize(lineCount(size, axis));
        for (Clue &clue : clues.along(axis)) {
            // Slots start next to the grid, so the last run comes first.
            for (int slot = slotsPerLine(size, axis) - 1; slot >= 0; --slot) {
                if (first[slot] == 0)
                    continue;
                if (const auto added = appendRun(clue, {first[slot]}, line.number); !added)
                    return added.error();
            }
            first += slotsPerLine(size, axis);
        }
    }
    // The format allows a short body, but a link that was cut off has one too.
    if (isShort && !totalsAgree(clues))
        return Problem{Tr::tr("the link has fewer clues than its size needs"), line.number};
    RawPuzzle draft{.clues = std::move(clues)};
    if (isShort)
        draft.warnings << missingClues(line.number);
    return draft;
}

Result<QString> writePuzzLink(const Puzzle &puzzle)
{
    const QSize size = puzzle.size();
    QString url = QStringLiteral("https://puzz.link/p?nonogram/%1/%2/").arg(size.width()).arg(size.height());
    int emptySlots = 0;
    const auto writeSkips = [&] {
        for (; emptySlots > 0; emptySlots -= std::min(emptySlots, longestSkip))
            url += QChar(u'f' + std::min(emptySlots, longestSkip));
    };
    for (const Axis axis : {Axis::Column, Axis::Row}) {
        for (const Clue &clue : puzzle.clues.along(axis)) {
            if (std::ssize(clue) > slotsPerLine(size, axis))
                return Problem{
                    Tr::tr("puzz.link cannot hold a clue that has more runs than fit in its line")};
            for (auto run = clue.rbegin(); run != clue.rend(); ++run) {
                if (run->length > longestRun)
                    return Problem{Tr::tr("puzz.link cannot hold a run longer than %1").arg(longestRun)};
                writeSkips();
                if (run->length > 0xf)
                    url += u'-';
                url += QString::number(run->length, 16);
            }
            emptySlots += slotsPerLine(size, axis) - static_cast<int>(clue.size());
        }
    }
    writeSkips();
    return url + u'\n';
}

} // namespace

const Codec puzzLinkCodec{puzzLinkLikeness, readEachLine<readPuzzLink>, writePuzzLink};

} // namespace gridwright::formats
