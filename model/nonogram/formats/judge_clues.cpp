#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/codec.h"
#include "model/nonogram/formats/colors.h"

namespace gridwright::formats {

namespace {

/// The number of runs, then their lengths, each with its ink's letter if there are several.
Result<Clue> parseCountedClue(TextLine line)
{
    const auto inkOf = [](QStringView suffix, int number) -> Result<Ink> {
        return suffix.isEmpty() ? Ink{1} : parseInkLetter(suffix, number);
    };
    const QStringView whole = line.text;
    const auto count = parseInteger(takeWord(line.text));
    auto clue = parseClue(line, inkOf);
    if (clue && (count != std::ssize(*clue) || (count == 0 && !withoutOuterBlanks(line.text).isEmpty()))) {
        return Problem{
            Tr::tr("found “%1”; expected the number of runs, then their lengths").arg(excerpt(whole)),
            line.number};
    }
    return clue;
}

FormatMatch judgeCluesLikeness(const InputFile &input)
{
    return parseCountedClue({input.firstLine()}) ? FormatMatch::Faint : FormatMatch::None;
}

Result<RawPuzzle> readJudgeClues(const InputFile &input)
{
    RawPuzzle draft{.clues = Clues{}};
    TextLines lines(input.text);
    for (const Axis axis : axes) {
        std::vector<Clue> &clues = draft.clues->along(axis);
        const int lastLine = lines.number();
        for (auto line = lines.nextFilled(); line && !withoutOuterBlanks(line->text).isEmpty();
             line = lines.next()) {
            auto clue = clues.size() < limits::pictureSide ? parseCountedClue(*line) : tooLarge(line->number);
            if (!clue)
                return clue.error();
            for (const Run run : *clue) {
                while (draft.palette.inkCount() < run.ink)
                    draft.palette.inks << defaultInkColor(draft.palette.inkCount());
            }
            clues.push_back(*std::move(clue));
        }
        if (clues.empty())
            return Problem{Tr::tr("expected the row clues, an empty line, then the column clues"), lastLine};
    }
    if (const auto extra = lines.nextFilled())
        return Problem{Tr::tr("expected only one empty line, between the rows and the columns"),
                       extra->number};
    return draft;
}

} // namespace

const Codec judgeCluesCodec{judgeCluesLikeness, readSingle<readJudgeClues>};

} // namespace gridwright::formats
