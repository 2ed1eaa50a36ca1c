#include "model/nonogram/solver/deep_search.h"

#include "model/nonogram/solver/beliefs.h"
#include "model/nonogram/solver/nearby.h"

#include <QtConcurrentRun>

#include <atomic>

namespace gridwright::solver {

namespace {

// SAT's turns grow faster than the guesses do, so that it gets most of the time of a hard proof.
constexpr double firstSweeps = 120;
constexpr double sweepGrowth = 1.1;
constexpr double firstConflictsPerWork = 1.0 / 3000; // Per unit of the guess before.
constexpr double conflictGrowth = 1.2;
constexpr double shareWithoutSolution = 0.2; // Guesses find most first solutions.
constexpr double shortestTurn = 100;
constexpr double longestTurn = 1e8;
constexpr int conflictsNearGuess = 300;

/// Makes the next guess while the last is being used, if the global pool has a thread to spare. The guesses
/// are the same either way.
class Guesser
{
public:
    explicit Guesser(const Board &board) : m_beliefs(board), m_stop(board.stop()) {}
    ~Guesser()
    {
        m_isDone = true;
        if (m_ahead.isValid())
            m_ahead.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Guesser)

    void thinkAhead()
    {
        m_ahead = QtConcurrent::run([this] { return guess(); });
    }

    /// Waiting for a task that has not begun runs it on this thread.
    Beliefs::Guess next() { return m_ahead.isValid() ? m_ahead.takeResult() : guess(); }

private:
    Beliefs::Guess guess()
    {
        const auto sweeps = static_cast<int>(std::exchange(m_sweeps, m_sweeps * sweepGrowth));
        return m_beliefs.guess(sweeps, m_random, [this] { return m_isDone || m_stop.requested(); });
    }

    Beliefs m_beliefs;
    Stop m_stop;
    Random m_random{1};
    double m_sweeps = firstSweeps;
    std::atomic<bool> m_isDone = false;
    QFuture<Beliefs::Guess> m_ahead;
};

} // namespace

SearchOutcome searchDeeply(Board &board, Solutions &solutions)
{
    Guesser guesser(board);
    std::optional<SatSearch> sat;
    bool hasSearchedWindows = !solutions.isEmpty();
    const auto isOver = [&] {
        if (!solutions.isEmpty() && !std::exchange(hasSearchedWindows, true))
            searchWindows(board, solutions);
        return solutions.areEnough() || board.stop().requested();
    };

    for (double conflictsPerWork = firstConflictsPerWork; !isOver(); conflictsPerWork *= conflictGrowth) {
        const auto [guess, work] = guesser.next();
        solutions.offer(guess);
        if (isOver())
            break;
        guesser.thinkAhead();
        if (!sat)
            sat.emplace(board, solutions.isEmpty() ? guess : solutions.first(), solutions);
        if (solutions.isEmpty())
            sat->runNear(guess, conflictsNearGuess);
        const double share = solutions.isEmpty() ? shareWithoutSolution : 1;
        const double conflicts =
            std::clamp(share * conflictsPerWork * static_cast<double>(work), shortestTurn, longestTurn);
        if (!isOver() && sat->run(static_cast<int>(conflicts)) == SearchOutcome::Exhausted)
            return SearchOutcome::Exhausted;
    }
    return SearchOutcome::Unfinished;
}

} // namespace gridwright::solver
