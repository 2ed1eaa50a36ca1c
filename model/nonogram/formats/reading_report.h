#pragma once

#include "model/base/result.h"

#include <optional>

namespace gridwright {

/// Something that a reader assumed about a text that does not show it. A guess is accepted only if the clues
/// then have a solution.
enum class Guess {
    Division = 1 << 0, ///< Where the first list ends.
    Size = 1 << 1,     ///< Whether the first numbers are a size.
    BlankIsClue = 1 << 2,
    BlankIsSpacing = 1 << 3,
    MissingClues = 1 << 4, ///< Empty clues at the end of the file.
    Separator = 1 << 5,    ///< What stands between the clues on one line.
    BottomUp = 1 << 6,
    Zeros = 1 << 7, ///< What zeros between other numbers mean.
    ColorPairs = 1 << 8,
    Stacked = 1 << 9, ///< That the column clues run downwards, as in print.
};
Q_DECLARE_FLAGS(Guesses, Guess)
Q_DECLARE_OPERATORS_FOR_FLAGS(Guesses)

/// How one reading accounts for a text: what it used, what it assumed and what is left over.
struct ReadingReport
{
    enum class Fit {
        Senseless, ///< No typo or two could explain the clues.
        Typo,
        Sound, ///< They add up, and are not known to have no solution.
    };

    Fit fit = Fit::Sound; ///< Of a set: that of its best puzzle.
    int used = 0;         ///< The number of clues.
    int unsound = 0;      ///< How many of those belong to puzzles that are not sound.
    int imbalance = 0;    ///< The difference between the totals of the rows and of the columns.
    Guesses guesses;
    QList<int> leftOver;          ///< The lines with numbers or cells that no puzzle uses, ascending.
    bool isExpected = false;      ///< Whether the extension, or the look of the text, speaks for the format.
    bool hasFixedLayout = false;  ///< Whether the format's own rules say what stands where.
    std::optional<Problem> doubt; ///< Why no verdict may be given.

    bool isComplete() const { return unsound == 0 && leftOver.isEmpty(); }
};

/// The better of two readings of one text has the greater rank.
inline auto rankOf(const ReadingReport &report)
{
    const qsizetype leftOver = report.leftOver.size();
    const qsizetype unexplained = leftOver + (report.fit == ReadingReport::Fit::Sound ? report.unsound : 0);
    return std::tuple(report.fit, -unexplained, -leftOver, report.isExpected,
                      -static_cast<int>(qPopulationCount(static_cast<quint32>(report.guesses.toInt()))),
                      -report.imbalance, report.hasFixedLayout);
}

/// Keeps the candidates of the greatest rank, in their order. They have a member `report`.
template <typename Candidate>
void keepBest(std::vector<Candidate> &candidates)
{
    const auto rank = [](const Candidate &each) { return rankOf(each.report); };
    if (!candidates.empty()) {
        const auto best = rank(*std::ranges::max_element(candidates, {}, rank));
        std::erase_if(candidates, [&](const Candidate &each) { return rank(each) != best; });
    }
}

} // namespace gridwright
