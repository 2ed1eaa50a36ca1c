#include "model/nonogram/play/typed_clues.h"

#include "model/base/limits.h"
#include "model/base/text_lines.h"
#include "model/base/tr.h"
#include "model/nonogram/solver/contradictions.h"
#include "model/nonogram/solver/logic.h"
#include "model/nonogram/solver/positions.h"

#include <QRegularExpression>

#include <map>

namespace gridwright {

namespace {

constexpr qsizetype longestQuote = 12;

Result<Clue> parseClue(QStringView text)
{
    Clue clue;
    if (text.trimmed() == u"-")
        return clue;
    for (qsizetype at = 0; at < text.size();) {
        if (isBlank(text[at]) || text[at] == u',' || text[at] == u'.') {
            ++at;
            continue;
        }
        if (!text[at].isDigit()) {
            return Problem{
                Tr::tr("Expected a number, but found “%1”.").arg(text.mid(at, longestQuote).trimmed())};
        }
        Run run;
        for (; at < text.size() && text[at].isDigit(); ++at)
            run.length = std::min(run.length * 10 + text[at].digitValue(), limits::pictureSide + 1);
        if (const char16_t letter = at < text.size() ? text[at].toLower().unicode() : 0;
            letter >= u'a' && letter <= u'z') {
            run.ink = letter - u'a' + 1;
            ++at;
        }
        if (run.length > 0)
            clue.push_back(run);
        // One more than fits, for the count that the judge's format puts first.
        if (run.length > limits::pictureSide || std::ssize(clue) > limits::pictureSide + 1)
            return Problem{Tr::tr("A line can be at most %1 cells long.").arg(limits::pictureSide)};
    }
    return clue;
}

/// The clues without their first numbers, if each of these is the count of the rest.
std::optional<Clues> withoutCounts(Clues clues)
{
    for (const Line line : allLines(clues.size())) {
        Clue &clue = clues[line];
        if (clue.empty())
            continue;
        if (clue.front() != Run{static_cast<int>(clue.size()) - 1})
            return std::nullopt;
        clue.erase(clue.begin());
    }
    return clues;
}

bool isRefuted(const Clues &clues)
{
    if (countingContradiction(clues))
        return true;
    Position position = blankPosition(clues);
    constexpr Seconds instant{0.05};
    return applyLookahead(clues, position, Stop().within(instant)) == LogicOutcome::Contradiction;
}

TypedClues withCompactInks(Clues clues)
{
    std::map<Ink, Ink> inks;
    const auto forEachRun = [&](const auto &visit) {
        for (const Line line : allLines(clues.size()))
            std::ranges::for_each(clues[line], visit);
    };
    forEachRun([&](const Run &run) { inks[run.ink]; });
    QString letters;
    for (auto &[typed, compact] : inks) {
        letters += inkLetter(typed);
        compact = static_cast<Ink>(letters.size());
    }
    forEachRun([&](Run &run) { run.ink = inks[run.ink]; });
    return {std::move(clues), letters.isEmpty() ? QString(inkLetter(1)) : letters};
}

} // namespace

Result<std::vector<Clue>> parseClueList(QStringView text)
{
    std::vector<Clue> clues;
    for (const QStringView line : text.trimmed().tokenize(u'\n')) {
        QString parts = line.trimmed().toString().replace(u';', u'/');
        if (parts.endsWith(u'/'))
            parts.chop(1);
        for (const QStringView part : QStringView(parts).tokenize(u'/')) {
            const int number = static_cast<int>(clues.size()) + 1;
            if (number > limits::pictureSide)
                return Problem{
                    Tr::tr("A puzzle can have at most %1 lines each way.").arg(limits::pictureSide), number};
            auto clue = parseClue(part);
            if (!clue)
                return Problem{clue.error().cause, number};
            clues.push_back(*std::move(clue));
        }
    }
    if (text.trimmed().isEmpty())
        clues.clear();
    return clues;
}

Result<TypedClues> combineClueLists(Clues lists)
{
    if (lists.size().isEmpty())
        return Problem{Tr::tr("Type or paste the clues of the rows and of the columns.")};
    // Clues such as "1 3" look counted too, so they are taken as they stand if they make sense that way.
    if (auto bare = withoutCounts(lists); bare && !countingContradiction(*bare) && isRefuted(lists)) {
        TypedClues typed = withCompactInks(std::move(*bare));
        typed.hadCounts = true;
        return typed;
    }
    if (const auto contradiction = countingContradiction(lists))
        return Problem{*contradiction};
    return withCompactInks(std::move(lists));
}

std::optional<std::pair<QString, QString>> splitClueLists(const QString &text)
{
    static const QRegularExpression blankLines(R"(\n\s*\n)");
    const QStringList halves = text.trimmed().split(blankLines);
    if (halves.size() != 2)
        return std::nullopt;
    auto rows = parseClueList(halves[0]);
    auto columns = parseClueList(halves[1]);
    if (!rows || !columns || !combineClueLists({*std::move(rows), *std::move(columns)}))
        return std::nullopt;
    return std::pair(halves[0], halves[1]);
}

} // namespace gridwright
