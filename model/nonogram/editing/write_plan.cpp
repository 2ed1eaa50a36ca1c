#include "model/nonogram/editing/write_plan.h"

#include "model/base/tr.h"
#include "model/nonogram/editing/puzzle_summary.h"
#include "model/nonogram/puzzle/used_inks.h"

namespace gridwright {

namespace {

/// Givens and colours are all that a format can drop of what decides a verdict.
QString lostVerdict(Format format, std::span<const SetMember> members, Seconds timeLimit)
{
    const FormatInfo info = formatInfo(format);
    for (int number = 0; const SetMember &member : members) {
        ++number;
        const Puzzle &puzzle = *member.puzzle;
        const bool dropsGivens = !info.holds(Feature::GivenCells) && !puzzle.clues.givens.empty();
        const bool mergesInks = !info.holds(Feature::Colors) && usedInks(puzzle.clues).size() > 1;
        if (!dropsGivens && !mergesInks)
            continue;
        Puzzle written = mergesInks ? toMonochrome(puzzle) : puzzle;
        if (dropsGivens)
            written.clues.givens.clear();
        const Verdict::Kind before = checkPuzzle(puzzle, Stop().within(timeLimit)).kind;
        const Verdict::Kind after = checkPuzzle(written, Stop().within(timeLimit)).kind;
        if (before == after)
            continue;
        const QString item = members.size() == 1
                                 ? Tr::tr("the verdict (“%1” becomes “%2”)")
                                 : Tr::tr("the verdict of no. %1 (“%2” becomes “%3”)").arg(number);
        return item.arg(shortVerdict(before), shortVerdict(after));
    }
    return {};
}

std::pair<Result<QByteArray>, QStringList> bytesAndLosses(Format format, const PuzzlesToWrite &puzzles)
{
    const auto &[members, set, original] = puzzles;
    if (set)
        return {writeSet(format, *set, members, original), lossesOfSet(format, *set, members, original)};
    const Puzzle &first = *members.front().puzzle;
    if (original && original->format == format)
        return {replacePuzzle(*original, 0, first), lossesOfReplacing(*original, 0, first)};
    if (!original && members.size() == 1)
        return {writePuzzle(format, first), losses(format, first)};
    std::vector<Puzzle> loose;
    loose.reserve(members.size());
    for (const SetMember &member : members)
        loose.push_back(*member.puzzle);
    return {writePuzzles(format, loose),
            lossesOfSet(format, original ? original->set : SetInfo(), members, original)};
}

} // namespace

Result<SavePlan> planWriting(Format format, const PuzzlesToWrite &puzzles, Seconds timeLimit)
{
    auto [bytes, lost] = bytesAndLosses(format, puzzles);
    if (!bytes)
        return bytes.error();
    const QString verdict = lostVerdict(format, puzzles.members, timeLimit);
    if (!verdict.isEmpty())
        lost.prepend(verdict);
    return SavePlan{.bytes = *std::move(bytes), .losses = lost, .changesVerdict = !verdict.isEmpty()};
}

} // namespace gridwright
