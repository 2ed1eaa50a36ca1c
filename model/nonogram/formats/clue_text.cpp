#include "model/nonogram/formats/clue_text.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/grid/lines.h"
#include "model/nonogram/formats/file_builder.h"

namespace gridwright::formats {

namespace {

Problem tooFewClues(const ClueBlock &block, Axis axis)
{
    TextLines lines = block.lines;
    int found = 0;
    int lastLine = lines.number();
    for (; const auto line = lines.nextFilled(); ++found)
        lastLine = line->number;
    const QString cause = axis == Axis::Row ? Tr::tr("found %n row clue(s); expected %1", nullptr, found)
                                            : Tr::tr("found %n column clue(s); expected %1", nullptr, found);
    return {cause.arg(block.count), lastLine};
}

Result<std::vector<Clue>> readBlock(const ClueBlock &block, Axis axis, bool blanksAreClues,
                                    const ClueParser &parse)
{
    TextLines lines = block.lines;
    std::vector<Clue> clues;
    while (std::ssize(clues) < block.count) {
        const auto line = blanksAreClues ? lines.next() : lines.nextFilled();
        if (!line)
            return tooFewClues(block, axis);
        auto clue = parse ? parse(*line) : parseClue(*line);
        if (!clue)
            return clue.error();
        clues.push_back(*std::move(clue));
    }
    const auto extra = lines.nextFilled();
    if (!extra)
        return clues;
    if (blanksAreClues)
        return tooFewClues(block, axis);
    return Problem{axis == Axis::Row ? Tr::tr("expected only %n row clue(s)", nullptr, block.count)
                                     : Tr::tr("expected only %n column clue(s)", nullptr, block.count),
                   extra->number};
}

} // namespace

Problem notALength(QStringView word, int line)
{
    if (word == u"?")
        return blotRefusal(line);
    return {Tr::tr("found “%1”; expected the length of a run, from 1").arg(excerpt(word)), line};
}

bool isKeyword(QStringView word, QStringView keyword)
{
    // Most files spell it alike, which is much quicker to see.
    return word.size() == keyword.size()
           && (std::ranges::equal(word, keyword) || word.compare(keyword, Qt::CaseInsensitive) == 0);
}

bool startsWithDigit(QStringView text)
{
    return !text.isEmpty() && text.front().isDigit();
}

bool isOneOf(QChar character, QStringView set)
{
    return std::ranges::find(set, character) != set.end();
}

Result<> appendRun(Clue &clue, Run run, int line)
{
    if (run.length < 1)
        return notALength(QString::number(run.length), line);
    if (run.length > limits::pictureSide || clue.size() >= limits::pictureSide)
        return Problem{Tr::tr("the clue is longer than the limit of %1 cells").arg(limits::pictureSide),
                       line};
    clue.push_back(run);
    return {};
}

Result<Ink> parseInkLetter(QStringView letter, int line)
{
    const char16_t code = letter.size() == 1 ? letter.front().toLower().unicode() : 0;
    if (code >= u'a' && code <= u'z')
        return static_cast<Ink>(code - u'a' + 1);
    return Problem{Tr::tr("found “%1”; expected an ink's letter, from a to z").arg(excerpt(letter)), line};
}

Result<Run> parseRun(QStringView word, int line, const InkOfSuffix &inkOf)
{
    const QChar *const suffix = std::ranges::find_if_not(word, [](QChar digit) { return digit.isDigit(); });
    const auto length = parseInteger({word.begin(), suffix});
    if (!length || (!inkOf && suffix != word.end()))
        return notALength(word, line);
    if (!inkOf)
        return Run{*length};
    const auto ink = inkOf({suffix, word.end()}, line);
    if (!ink)
        return ink.error();
    return Run{*length, *ink};
}

Result<Clue> parseClue(const TextLine &line, const InkOfSuffix &inkOf)
{
    Clue clue;
    QStringView rest = withoutOuterBlanks(line.text);
    if (parseInteger(rest) == 0)
        return clue;
    for (QStringView word; !(word = takeWord(rest, u",")).isEmpty();) {
        const auto run = parseRun(word, line.number, inkOf);
        if (const auto added = run ? appendRun(clue, *run, line.number) : run.error(); !added)
            return added.error();
    }
    return clue;
}

TextLines linesBetween(const TextLines &from, const TextLines &to)
{
    return TextLines(from.rest().chopped(to.rest().size()), from.number() + 1);
}

TextLines takeLinesUntil(TextLines &lines, const std::function<bool(QStringView)> &ends)
{
    const TextLines start = lines;
    int lastFilled = lines.number();
    while (const auto line = lines.nextFilled()) {
        if (ends(line->text)) {
            const qsizetype offset = line->text.begin() - start.rest().begin();
            lines = TextLines(start.rest().sliced(start.rest().first(offset).lastIndexOf(u'\n') + 1),
                              line->number);
            return linesBetween(start, lines);
        }
        lastFilled = line->number;
    }
    lines = TextLines(start.rest().last(0), lastFilled + 1);
    return start;
}

int countFilled(TextLines lines, int most)
{
    int count = 0;
    while (count < most && lines.nextFilled())
        ++count;
    return count;
}

bool hasInnerBlank(TextLines lines)
{
    lines.nextFilled();
    while (const auto line = lines.next()) {
        if (withoutOuterBlanks(line->text).isEmpty())
            return lines.nextFilled().has_value();
    }
    return false;
}

Result<Clues> readClueBlocks(const ClueBlock &rows, const ClueBlock &columns, Warnings &warnings,
                             const ClueParser &parse)
{
    if (const auto checked = checkSize({columns.count, rows.count}, rows.lines.number()); !checked)
        return checked.error();

    Clues clues;
    std::optional<Problem> shortfall;
    for (const Axis axis : axes) {
        const ClueBlock &block = axis == Axis::Row ? rows : columns;
        const bool blanksAreClues = countFilled(block.lines, block.count) < block.count;
        auto read = readBlock(block, axis, blanksAreClues, parse);
        if (!read)
            return read.error();
        clues.along(axis) = *std::move(read);
        if (blanksAreClues && clues.along(axis).back().empty())
            warnings << Problem{Tr::tr("a blank line is read as an empty clue"),
                                block.lines.number() + block.count};
        if (blanksAreClues && !shortfall)
            shortfall = tooFewClues(block, axis);
    }
    // The blank line that merely ends a block must not stand in for a clue that is missing.
    if (shortfall && !totalsAgree(clues))
        return *shortfall;
    return clues;
}

bool totalsAgree(const Clues &clues)
{
    return totalOf(clues.rows) == totalOf(clues.columns);
}

bool arePlausible(const Clues &clues)
{
    return totalsAgree(clues) && std::ranges::all_of(allLines(clues.size()), [&](Line line) {
               return minimumLength(clues[line]) <= lineLength(clues.size(), line.axis);
           });
}

std::optional<Given> parseGiven(const QJsonValue &triple, QSize size, int inkCount)
{
    const Cell cell{triple[0].toInt(-1), triple[1].toInt(-1)};
    const int ink = triple[2].toInt(-1);
    if (!QRect({}, size).contains(cell.point()) || ink < 0 || ink > inkCount)
        return std::nullopt;
    return Given{cell, static_cast<Ink>(ink)};
}

Givens parseGivens(const QJsonArray &triples, QSize size, int inkCount)
{
    Givens givens;
    for (const QJsonValue triple : triples) {
        if (const std::optional<Given> given = parseGiven(triple, size, inkCount))
            givens.push_back(*given);
    }
    // Of two for one cell, the later counts.
    std::ranges::reverse(givens);
    std::ranges::stable_sort(givens, {}, &Given::cell);
    givens.erase(std::ranges::unique(givens, {}, &Given::cell).begin(), givens.end());
    return givens;
}

QString clueLines(const std::vector<Clue> &clues, const ClueStyle &style)
{
    QString text;
    for (const Clue &clue : clues)
        text += clueText(clue, style) + u'\n';
    return text;
}

} // namespace gridwright::formats
