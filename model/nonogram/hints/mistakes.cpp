#include "model/nonogram/hints/mistakes.h"

#include "model/nonogram/solver/logic.h"
#include "model/nonogram/solver/positions.h"

#include <algorithm>

// Finding a player's mistake from the clues alone. Comparing with the picture would be wrong for a puzzle
// with several solutions, where any of them wins.
//
// The ClueAnalysis holds what all solutions are known to share. A mark that contradicts it is wrong, and one
// that it confirms is right. The others are guesses, which may each be possible and still conflict. So we
// search for a solution that has them all. If there is none, a binary search finds the shortest prefix of the
// guesses, in reading order, that has no solution, and blames its last one. A search that runs out of time
// counts as no conflict, so a mistake may be missed, but is never invented.

namespace gridwright {

namespace {

constexpr Seconds searchPatience{1};

/// The marks that the study has not shown to be right.
std::vector<Cell> unprovenMarks(const Position &marks, const Position &certain)
{
    std::vector<Cell> cells;
    forEachCell(marks.area(), [&](Cell cell) {
        if (marks[cell].isSettled() && marks[cell] != certain[cell])
            cells.push_back(cell);
    });
    return cells;
}

/// Depth-first search. When it is solved, `position` is the solution.
LogicOutcome complete(const Clues &clues, Position &position, const Stop &stop)
{
    while (true) {
        const LogicOutcome outcome = applyLookahead(clues, position, stop);
        if (outcome != LogicOutcome::Stuck)
            return outcome;
        Position guess = position;
        const auto index =
            std::ranges::find_if_not(guess.values(), &InkSet::isSettled) - guess.values().begin();
        const Ink ink = guess.values()[index].first();
        guess.values()[index] = InkSet::only(ink);
        const LogicOutcome guessed = complete(clues, guess, stop);
        if (guessed != LogicOutcome::Contradiction) {
            position = std::move(guess);
            return guessed;
        }
        position.values()[index] = position.values()[index].without(ink);
    }
}

/// Whether no solution has all of the marks in `guesses`. Remembers any solution that it comes across.
bool isRefuted(const Clues &clues, const Position &marks, std::span<const Cell> guesses, ClueAnalysis &study,
               const Stop &stop)
{
    std::vector<Picture> &solutions = study.verdict->solutions;
    const auto agrees = [&](const Picture &solution) {
        return std::ranges::all_of(guesses, [&](Cell cell) { return marks[cell].contains(solution[cell]); });
    };
    if (std::ranges::any_of(solutions, agrees))
        return false;

    Position position = study.certain;
    for (const Cell cell : guesses)
        position[cell] = marks[cell];
    const LogicOutcome outcome = complete(clues, position, stop.within(searchPatience));
    if (outcome == LogicOutcome::Solved) {
        Picture &solution = solutions.emplace_back(clues.size());
        std::ranges::transform(position.values(), solution.values().begin(), &InkSet::first);
    }
    return outcome == LogicOutcome::Contradiction;
}

/// The first guess that conflicts with those before it.
std::optional<Cell> conflictingGuess(const Clues &clues, const Position &marks, std::span<const Cell> guesses,
                                     ClueAnalysis &study, const Stop &stop)
{
    if (guesses.empty() || !isRefuted(clues, marks, guesses, study, stop))
        return std::nullopt;
    std::size_t standing = 0;
    std::size_t refuted = guesses.size();
    while (refuted - standing > 1) {
        const std::size_t middle = (standing + refuted) / 2;
        (isRefuted(clues, marks, guesses.first(middle), study, stop) ? refuted : standing) = middle;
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

std::optional<Mistake> findMistake(const Clues &clues, const Position &marks, ClueAnalysis &study,
                                   const Stop &stop)
{
    if (study.certain.isEmpty())
        study = analyzeByLineLogic(clues, stop);
    const auto isWrongAt = [&](Cell cell) { return (marks[cell] & study.certain[cell]).isEmpty(); };
    if (!study.verdict && !std::ranges::all_of(unprovenMarks(marks, study.certain), isWrongAt))
        study = analyzeInDepth(clues, stop);
    if (study.verdict && study.verdict->kind == Verdict::Kind::None)
        return std::nullopt;

    const std::vector<Cell> unproven = unprovenMarks(marks, study.certain);
    std::vector<Cell> wrong;
    std::ranges::copy_if(unproven, std::back_inserter(wrong), isWrongAt);
    if (!wrong.empty())
        return describe(clues, marks, wrong, Mistake::Kind::WrongMark);
    if (const auto guess = conflictingGuess(clues, marks, unproven, study, stop))
        return describe(clues, marks, {*guess}, Mistake::Kind::Conflict);
    return std::nullopt;
}

} // namespace gridwright
