#include "model/nonogram/hints/mistakes.h"

#include "model/nonogram/solver/logic.h"
#include "model/nonogram/solver/positions.h"

#include <algorithm>

// Finding a player's mistake from the clues alone. Comparing with the picture would be wrong for a puzzle
// with several solutions, where any of them wins.
//
// The ClueAnalysis holds what all solutions are known to share. A mark that contradicts it is wrong, and one
// that it confirms is right. The others are guesses, which may each be possible and still conflict. So the
// solver gets them as given cells. If it finds no solution, a binary search finds the shortest prefix of the
// guesses, in reading order, that has no solution, and blames its last one. A search that runs out of time
// counts as no conflict, so a mistake may be missed, but is never invented.

namespace gridwright {

namespace {

constexpr Seconds searchPatience{1};

/// The marks that the analysis has not shown to be right.
std::vector<Cell> unprovenMarks(const Position &marks, const Position &certain)
{
    std::vector<Cell> cells;
    forEachCell(marks.area(), [&](Cell cell) {
        if (marks[cell].isSettled() && marks[cell] != certain[cell])
            cells.push_back(cell);
    });
    return cells;
}

/// Whether no solution has all of the marks in `guesses`. Remembers any solution that it comes across.
bool isRefuted(const Clues &clues, const Position &marks, std::span<const Cell> guesses,
               ClueAnalysis &analysis, const Stop &stop)
{
    std::vector<Picture> &solutions = analysis.verdict->solutions;
    const auto agrees = [&](const Picture &solution) {
        return std::ranges::all_of(guesses, [&](Cell cell) { return marks[cell].contains(solution[cell]); });
    };
    if (std::ranges::any_of(solutions, agrees))
        return false;

    Position known = analysis.certain;
    for (const Cell cell : guesses)
        known[cell] = marks[cell];
    Puzzle guessed{.clues = {clues.rows, clues.columns}};
    forEachCell(known.area(), [&](Cell cell) {
        if (known[cell].isSettled())
            guessed.clues.givens.push_back({cell, known[cell].first()});
    });
    const SolutionCount count = countSolutions(guessed, 1, stop.within(searchPatience));
    std::ranges::copy(count.solutions, std::back_inserter(solutions));
    return count.areAll && count.solutions.empty();
}

/// The first guess that conflicts with those before it.
std::optional<Cell> conflictingGuess(const Clues &clues, const Position &marks, std::span<const Cell> guesses,
                                     ClueAnalysis &analysis, const Stop &stop)
{
    if (guesses.empty() || !isRefuted(clues, marks, guesses, analysis, stop))
        return std::nullopt;
    std::size_t standing = 0;
    std::size_t refuted = guesses.size();
    while (refuted - standing > 1) {
        const std::size_t middle = (standing + refuted) / 2;
        (isRefuted(clues, marks, guesses.first(middle), analysis, stop) ? refuted : standing) = middle;
    }
    return guesses[refuted - 1];
}

/// Points at a broken line if one holds a wrong mark, and else at the line that holds the most.
Mistake describe(const Clues &clues, const Position &marks, const std::vector<Cell> &wrong,
                 Mistake::Kind kind)
{
    PerLine<std::vector<Cell>> wrongIn(clues.size());
    for (const Cell cell : wrong) {
        for (const Axis axis : axes)
            wrongIn[lineThrough(cell, axis)].push_back(cell);
    }
    Mistake mistake{kind};
    std::pair<bool, std::size_t> best;
    for (const Line line : allLines(clues.size())) {
        if (wrongIn[line].empty())
            continue;
        std::vector<InkSet> cells = marks.line(line);
        const bool broken = !settleLine(clues[line], cells);
        if (const std::pair weight(broken, wrongIn[line].size()); weight > best) {
            best = weight;
            mistake = {broken ? Mistake::Kind::BrokenLine : kind, line, wrongIn[line]};
        }
    }
    mistake.elsewhere = static_cast<int>(wrong.size() - mistake.cells.size());
    return mistake;
}

} // namespace

std::optional<Mistake> findMistake(const Clues &clues, const Position &marks, ClueAnalysis &analysis,
                                   const Stop &stop)
{
    if (analysis.certain.isEmpty())
        analysis = analyzeByLineLogic(clues, stop);
    const auto isWrongAt = [&](Cell cell) { return (marks[cell] & analysis.certain[cell]).isEmpty(); };
    if (!analysis.verdict && !std::ranges::all_of(unprovenMarks(marks, analysis.certain), isWrongAt))
        analysis = analyzeInDepth(clues, stop);
    if (analysis.verdict && analysis.verdict->kind == Verdict::Kind::None)
        return std::nullopt;

    const std::vector<Cell> unproven = unprovenMarks(marks, analysis.certain);
    std::vector<Cell> wrong;
    std::ranges::copy_if(unproven, std::back_inserter(wrong), isWrongAt);
    if (!wrong.empty())
        return describe(clues, marks, wrong, Mistake::Kind::WrongMark);
    if (const auto guess = conflictingGuess(clues, marks, unproven, analysis, stop))
        return describe(clues, marks, {*guess}, Mistake::Kind::Conflict);
    return std::nullopt;
}

} // namespace gridwright
