// The text that puzz.link saves: one table, with the clues above and to the left of the cells.

#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/codec.h"

namespace gridwright::formats {

namespace {

FormatMatch pzprLikeness(const InputFile &input)
{
    return input.firstLine().startsWith(u"pzprv3") ? FormatMatch::Certain : FormatMatch::None;
}

Result<RawPuzzle> readPzpr(const InputFile &input)
{
    // In a link, slashes stand for the line ends.
    const QString text =
        input.firstLine().contains(u'/') ? QString(input.text).replace(u'/', u'\n') : input.text;
    TextLines lines(text);
    const auto nextLine = [&lines] { return lines.nextFilled().value_or(TextLine{{}, lines.number()}); };
    nextLine();
    if (const TextLine kind = nextLine(); !isKeyword(kind.text, u"nonogram"))
        return Problem{Tr::tr("this is a “%1” puzzle; expected a nonogram").arg(excerpt(kind.text)),
                       kind.number};
    const int height = parseInteger(nextLine().text).value_or(0);
    const int width = parseInteger(nextLine().text).value_or(0);
    if (const Result<> checked = checkSize({width, height}, lines.number()); !checked)
        return checked.error();

    RawPuzzle draft{.clues = Clues{std::vector<Clue>(height), std::vector<Clue>(width)},
                    .line = lines.number()};
    bool hasMarks = false;
    for (int row = -((height + 1) / 2); row < height; ++row) {
        TextLine line = nextLine();
        for (int column = -((width + 1) / 2); column < width; ++column) {
            const QStringView word = takeWord(line.text);
            if (word.isEmpty())
                return Problem{Tr::tr("the table of clues is too short for the size"), line.number};
            if (word == u"." || (row < 0 && column < 0))
                continue;
            if (row >= 0 && column >= 0) {
                hasMarks = true;
                continue;
            }
            // A clue that the player has ticked off has a “c” before it.
            const Result<Run> run = word == u"-"
                                        ? blotRefusal(line.number)
                                        : parseRun(word.sliced(word.startsWith(u'c') ? 1 : 0), line.number);
            Clue &clue = row < 0 ? draft.clues->columns[column] : draft.clues->rows[row];
            if (const Result<> added = !run               ? run.error()
                                       : run->length == 0 ? Result<>()
                                                          : appendRun(clue, *run, line.number);
                !added)
                return added.error();
        }
    }
    if (hasMarks)
        draft.ignoreProgress(draft.line);
    return draft;
}

} // namespace

const Codec pzprCodec{pzprLikeness, readSingle<readPzpr>};

} // namespace gridwright::formats
