#include "model/nonogram/editing/clue_review.h"

#include "model/base/limits.h"
#include "model/base/text_lines.h"
#include "model/base/tr.h"
#include "model/nonogram/hints/wording.h"
#include "model/nonogram/repair/suspects.h"

#include <QRegularExpression>

namespace gridwright {

namespace {

ClueFinding notAClue(Line line, const QString &text)
{
    const auto remove = [line](const ClueDraft &draft) { return withoutLine(draft, line); };
    if (line.index == limits::pictureSide)
        return {Tr::tr("A puzzle has at most %1 rows and as many columns. Delete the rest.")
                    .arg(limits::pictureSide),
                {line},
                true,
                remove};

    const QString meant = numbersIn(text);
    const QString name = lineName(line);
    if (meant.isEmpty())
        return {Tr::tr("%1: “%2” holds no numbers. Delete the line.").arg(name, excerpt(text)),
                {line},
                true,
                remove};
    if (!typedClue(meant))
        return {Tr::tr("%1: “%2” is not a list of numbers up to %3.")
                    .arg(name, excerpt(text), QString::number(limits::pictureSide)),
                {line}};
    return {Tr::tr("%1: “%2” is not a list of numbers. Change it to “%3”.")
                .arg(name, excerpt(text), excerpt(meant)),
            {line},
            true,
            [line, meant](const ClueDraft &draft) { return withLines(draft, line, {meant}); }};
}

ClueFinding findingOf(const Typo &typo, const TypedClues &typed, const Clues &clues)
{
    const int inkCount = typed.palette().inkCount();
    const QString meant = clueText(typo.clue, {.inkLetters = inkCount > 1});
    std::vector lines{typo.line};
    if (typo.exchanged)
        lines.push_back(*typo.exchanged);
    return {suspectText(typo, clues, inkCount), lines, false,
            [lines, meant, old = typed.text(typo.line)](const ClueDraft &draft) {
                return withLines(withLines(draft, lines.back(), {old}), lines.front(), {meant});
            }};
}

/// None if they are too many to be typos.
std::vector<Typo> departuresFrom(const Clues &ofPicture, const Clues &clues)
{
    constexpr std::size_t most = 3;
    std::vector<Typo> typos;
    for (const Line line : allLines(ofPicture.size() == clues.size() ? clues.size() : QSize(0, 0))) {
        if (clues[line] != ofPicture[line])
            typos.push_back({line, ofPicture[line]});
    }
    return typos.size() <= most ? typos : std::vector<Typo>();
}

/// The judge prints the number of runs before each clue.
std::optional<ClueFinding> countsBeforeClues(Clues clues, int inkCount)
{
    std::array<QString, 2> lists;
    for (const Axis axis : axes) {
        for (Clue &clue : clues.along(axis)) {
            if (!clue.empty() && clue.front().length != std::ssize(clue) - 1)
                return std::nullopt;
            if (!clue.empty())
                clue.erase(clue.begin());
            lists[static_cast<int>(axis)] += clueText(clue, {.inkLetters = inkCount > 1}) + u'\n';
        }
    }
    return ClueFinding{Tr::tr("Each line begins with its number of runs. Remove those numbers."),
                       {},
                       false,
                       [lists](ClueDraft draft) {
                           draft.lists = lists;
                           return draft;
                       }};
}

} // namespace

QString numbersIn(const QString &text)
{
    // Letters that look like digits, and then whatever else is not a number with its ink.
    static const QRegularExpression one(R"((?<![\w])[lI|](?![a-zA-Z]))");
    static const QRegularExpression junk(R"((?<!\d)[a-zA-Z]|[^\da-zA-Z])");
    return text.left(10 * limits::pictureSide).replace(one, "1").replace(junk, " ").simplified();
}

std::vector<ClueFinding> faultyLines(const TypedClues &typed, std::optional<Axis> growing)
{
    std::vector<ClueFinding> faults;
    for (const Axis axis : axes) {
        const int length = lineLength(typed.size(), axis);
        const bool isLengthKnown = length > 0 && growing.value_or(axis) == axis;
        for (Line line{axis, 0}; const TypedLine &each : typed.along(axis)) {
            if (!each.clue) {
                faults.push_back(notAClue(line, each.text));
            } else if (isLengthKnown && each.cellsNeeded > length) {
                faults.push_back(
                    {Tr::tr("%1: “%2” needs %n cell(s), but has only %3.", nullptr, each.cellsNeeded)
                         .arg(lineName(line), excerpt(each.text), QString::number(length)),
                     {line}});
            }
            ++line.index;
        }
    }
    return faults;
}

ClueReview reviewOf(const TypedClues &typed, const Stop &stop, const Clues &ofPicture)
{
    const Clues clues = typed.clues();
    const Verdict verdict = checkClues(clues, stop.within(usualTimeLimit));
    ClueReview review{verdict.kind, verdict.explanation};
    if (verdict.kind != Verdict::Kind::None)
        return review;
    if (auto counts = countsBeforeClues(clues, typed.palette().inkCount())) {
        review.corrections.push_back(*std::move(counts));
        return review;
    }
    if (!clues.givens.empty()
        && !checkClues({clues.rows, clues.columns}, stop.within(usualTimeLimit)).solutions.empty()) {

        review.corrections.push_back(
            {Tr::tr("The clues have a solution, but the given cells contradict it. Remove all given cells."),
             {},
             false,
             [](ClueDraft draft) {
                 draft.givens.clear();
                 return draft;
             }});
    }
    const Suspects suspects = findSuspects(clues, stop.within(usualTimeLimit));
    review.isCutShort = suspects.isCutShort;
    std::vector<Typo> typos = departuresFrom(ofPicture, clues);
    for (const Typo &typo : suspects.typos) {
        if (typo.exchanged || std::ranges::none_of(typos, [&](const Typo &known) {
                return known.line == typo.line && known.clue == typo.clue;
            }))
            typos.push_back(typo);
    }
    for (const Typo &typo : typos)
        review.corrections.push_back(findingOf(typo, typed, clues));
    return review;
}

} // namespace gridwright
