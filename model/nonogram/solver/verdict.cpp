#include "model/nonogram/solver/verdict.h"

#include "model/nonogram/solver/contradictions.h"
#include "model/nonogram/solver/deep_search.h"
#include "model/nonogram/solver/lookahead.h"
#include "model/nonogram/solver/nearby.h"

// A check runs its stages from the cheapest to the most thorough, and ends as soon as it has two solutions
// or a proof that there are no more.
//
// The stages are of two kinds. Line logic and lookahead remove only candidates that no solution has, and
// SAT covers all that is left, so these can prove a puzzle unique or unsolvable. Swaps, windows and beliefs
// only look for solutions, and leave the board as it was. Every picture goes through Solutions::offer(),
// which compares its clues with the puzzle's, so a fault in a heuristic can cost time but cannot make a
// puzzle ambiguous. A stop proves nothing, and gives "undecided" unless two solutions are already known.

namespace gridwright {

using namespace solver;

namespace {

constexpr std::int64_t patienceWhenTooLarge = 15'000'000;

Mask openMask(const Board &board)
{
    Mask mask(board.size());
    for (const Cell cell : board.openCells())
        mask[cell] = 1;
    return mask;
}

Verdict noSolution(const QString &explanation)
{
    return {.kind = Verdict::Kind::None, .explanation = explanation};
}

/// Takes one puzzle through the stages, from the cheapest to the deepest.
class Checker
{
public:
    Checker(const Clues &clues, const Stop &stop, std::size_t wanted = 2)
        : m_board(clues, stop), m_solutions(clues, stop, wanted)
    {}

    Solutions &solutions() { return m_solutions; }
    /// Whether run() has shown that there are no other solutions.
    bool isExhausted() const { return m_isExhausted; }

    Verdict run(const Picture &hint = {})
    {
        if (m_solutions.areEnough())
            return unfinished();
        const LogicOutcome outcome = m_board.propagate();
        if (outcome == LogicOutcome::Contradiction)
            return noSolution(lineContradictionText(m_board.failedLine()));
        if (outcome == LogicOutcome::Stopped)
            return unfinished();
        m_verdict.open = openMask(m_board);
        if (outcome == LogicOutcome::Solved)
            return conclude(outcome);

        if (!m_solutions.isEmpty()) {
            searchAroundHint(m_board, m_solutions, hint);
            if (!m_solutions.areEnough())
                searchWindows(m_board, m_solutions);
        }
        return m_solutions.areEnough() || m_board.spend(0) ? unfinished() : lookAhead();
    }

private:
    Verdict lookAhead()
    {
        m_verdict.logic = Verdict::Logic::Lookahead;
        Lookahead lookahead(m_board, &m_solutions);
        // On a huge board a fruitless round of probes takes minutes, and search could not follow it.
        LogicOutcome outcome = lookahead.run(patienceWhenTooLarge);
        if (outcome == LogicOutcome::Stuck && !SatSearch::fits(m_board)) {
            if (!m_board.stop().requested())
                m_verdict.reason = Verdict::Reason::TooLarge;
            return unfinished();
        }
        if (outcome == LogicOutcome::Stuck)
            outcome = lookahead.run();
        if (outcome != LogicOutcome::Stuck)
            return conclude(outcome);

        m_verdict.logic = Verdict::Logic::Search;
        return searchDeeply(m_board, m_solutions) == SearchOutcome::Exhausted ? exhausted() : unfinished();
    }

    /// The verdict when logic has ended without being stuck.
    Verdict conclude(LogicOutcome outcome)
    {
        if (outcome == LogicOutcome::Solved && m_solutions.isEmpty())
            m_solutions.offer(m_board.picture());
        return outcome == LogicOutcome::Stopped ? unfinished() : exhausted();
    }

    /// The verdict when more solutions may exist than were found.
    Verdict unfinished()
    {
        m_verdict.kind = m_solutions.areEnough() ? Verdict::Kind::Ambiguous : Verdict::Kind::Undecided;
        m_verdict.solutions = m_solutions.take();
        return std::move(m_verdict);
    }

    /// The verdict when there are no other solutions.
    Verdict exhausted()
    {
        m_isExhausted = true;
        if (m_solutions.isEmpty())
            return noSolution(searchContradictionText());
        Verdict verdict = unfinished();
        if (verdict.solutions.size() == 1)
            verdict.kind = Verdict::Kind::Unique;
        return verdict;
    }

    Board m_board;
    Solutions m_solutions;
    Verdict m_verdict;
    bool m_isExhausted = false;
};

} // namespace

Verdict checkClues(const Clues &clues, const Stop &stop)
{
    if (const auto explanation = countingContradiction(clues))
        return noSolution(*explanation);
    return Checker(clues, stop).run();
}

Verdict checkPicture(const Picture &picture, const Stop &stop, const Picture &lastWitness,
                     const Givens &givens)
{
    const Clues clues = cluesOf(picture, givens);
    Checker checker(clues, stop);
    checker.solutions().offer(picture);
    return checker.run(lastWitness);
}

Verdict checkPuzzle(const Puzzle &puzzle, const Stop &stop)
{
    return puzzle.picture ? checkPicture(*puzzle.picture, stop, {}, puzzle.clues.givens)
                          : checkClues(puzzle.clues, stop);
}

SolutionCount countSolutions(const Puzzle &puzzle, int most, const Stop &stop)
{
    constexpr qint64 mostCellsKept = 200'000'000;
    if (countingContradiction(puzzle.clues))
        return {.areAll = true};
    const qint64 room = mostCellsKept / (qint64{puzzle.size().width()} * puzzle.size().height());
    Checker checker(puzzle.clues, stop, std::min<qint64>(most, room));
    if (puzzle.picture)
        checker.solutions().offer(*puzzle.picture);
    Verdict verdict = checker.run();
    return {std::move(verdict.solutions), checker.isExhausted() || verdict.kind == Verdict::Kind::None};
}

std::optional<Mask> openCells(const Clues &clues, const Stop &stop)
{
    Board board(clues, stop);
    const LogicOutcome outcome = board.propagate();
    if (outcome == LogicOutcome::Contradiction || outcome == LogicOutcome::Stopped)
        return {};
    return openMask(board);
}

} // namespace gridwright
