#include "model/nonogram/formats/lists/numbers.h"

#include "model/base/limits.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/left_over.h"

namespace gridwright::formats::lists {

namespace {

constexpr QStringView cluePunctuation = u",.，、|[](){}\"'";

bool isAsciiLetter(QChar character)
{
    const char16_t lower = character.unicode() | 0x20;
    return lower >= u'a' && lower <= u'z';
}

} // namespace

bool startsRemark(QStringView text)
{
    if (!text.startsWith(u';'))
        return isComment(text);
    bool startsWithNumber = false;
    for (qsizetype at = 1; at < text.size() && !isOneOf(text[at], u";\n") && !isComment(text.sliced(at));
         ++at) {
        const QChar each = text[at];
        startsWithNumber = startsWithNumber || each.isDigit();
        // After a number, anything short of a word is a mistake in the next clue.
        if (startsWithNumber ? each.isLetter() && text[at - 1].isLetter()
                             : !isBlank(each) && !isOneOf(each, cluePunctuation) && !isOneOf(each, u"-/?"))
            return true;
    }
    return false;
}

std::optional<Run> takeRun(QStringView &text)
{
    Run run;
    for (; !text.isEmpty() && text.front().isDigit(); text = text.sliced(1)) {
        run.length = run.length * 10 + text.front().digitValue();
        if (run.length > limits::pictureSide)
            return std::nullopt;
    }
    // A whole number, written as a decimal.
    if (text.startsWith(u".0")) {
        const QChar *const end =
            std::find_if(text.begin() + 1, text.end(), [](QChar each) { return each != u'0'; });
        if (end == text.end() || !end->isDigit())
            text = {end, text.end()};
    }
    if (!text.isEmpty() && isAsciiLetter(text.front())) {
        run.ink = static_cast<Ink>((text.front().unicode() | 0x20) - u'a' + 1);
        text = text.sliced(1);
    }
    return run;
}

std::optional<std::vector<Clue>> numbersOf(QStringView line, ClueSeparator splitter)
{
    line = withoutOuterBlanks(line);
    if (line == u"-")
        return std::vector<Clue>(1);
    if (line.startsWith(u"- ")) // An item of YAML.
        line = withoutOuterBlanks(line.sliced(2));
    std::vector<Clue> clues(1);
    bool isClue = false;
    bool afterBlank = false;
    bool isOpen = false; // Empty brackets are an empty clue.
    bool isClosed = false;
    // Full stops may separate runs, but beside other separators they make a fraction.
    bool hasPoint = false;
    bool hasOtherSeparator = false;
    const QChar *lastRunEnd = nullptr;
    while (!line.isEmpty() && !(isClue && (afterBlank || line.front() == u';') && startsRemark(line))) {
        const QChar next = line.front();
        if (next.isDigit()) {
            if (splitter == ClueSeparator::Blank && afterBlank && !clues.back().empty())
                clues.emplace_back();
            if (!clues.back().empty())
                (QStringView(lastRunEnd, line.begin()) == u"." ? hasPoint : hasOtherSeparator) = true;
            const std::optional<Run> run = takeRun(line);
            if (!run || std::ssize(clues.back()) > limits::pictureSide) // One more, for a count before them.
                return std::nullopt;
            clues.back().push_back(*run);
            lastRunEnd = line.begin();
            isClue = true;
            afterBlank = false;
            continue;
        }
        if (isOneOf(next, u";/") || (next == u',' && splitter == ClueSeparator::Comma)
            || (isOneOf(next, u"[({") && isClosed)) {
            clues.emplace_back();
            isClosed = false;
        } else if (isOneOf(next, u"])}") && isOpen) {
            isClue = isClosed = true;
        } else if (!isBlank(next) && !isOneOf(next, cluePunctuation)
                   && !(next == u'-' && isClue && !afterBlank)) {
            return std::nullopt;
        }
        afterBlank = isBlank(next);
        isOpen = isOpen || isOneOf(next, u"[({");
        line = line.sliced(1);
    }
    if (clues.size() > 1 && clues.back().empty() && !isClosed)
        clues.pop_back();
    return isClue && !(hasPoint && hasOtherSeparator) ? std::optional(std::move(clues)) : std::nullopt;
}

bool isSeparatedByPoints(QStringView line)
{
    // numbersOf() takes no line with other separators as well, and “2.0” is one number.
    while (!line.isEmpty() && !startsRemark(line)) {
        if (!line.front().isDigit())
            line = line.sliced(1);
        else if (!takeRun(line) || (line.size() > 1 && line.front() == u'.' && line[1].isDigit()))
            return true;
    }
    return false;
}

Clue withoutZeros(Clue numbers)
{
    std::erase_if(numbers, [](Run run) { return run.length == 0; });
    return numbers;
}

} // namespace gridwright::formats::lists
