#include "model/nonogram/repair/giving.h"

#include "model/nonogram/repair/repair_search.h"

// Choosing given cells. A given only adds knowledge, so one board serves throughout, with a Trial for each
// attempt. A round gives the open cell that settles most, until none is open, and then drops the givens that
// later ones made needless. The next round starts from the best set without a few of its cells.

namespace gridwright {

namespace {

using solver::Board;

constexpr std::size_t givenSample = 200;
constexpr std::size_t openCellsPerGiven = 1500;
constexpr std::int64_t workWithoutFewerGivens = 10'000'000;
constexpr int roundsWithoutFewerGivens = 60;

class Giver
{
public:
    Giver(const Clues &clues, const Picture &solution, const Stop &stop, int seed)
        : m_solution(solution), m_board(clues, stop), m_random(seed)
    {}

    std::optional<Givens> run()
    {
        if (m_board.propagate() == LogicOutcome::Solved)
            return Givens();
        std::optional<Givens> best;
        std::int64_t workAtGain = 0;
        for (int rounds = 0; rounds < roundsWithoutFewerGivens
                             && (!best || m_board.work() - workAtGain < workWithoutFewerGivens);
             ++rounds) {
            Givens some = best.value_or(Givens());
            solver::keepSample(some, some.size() - std::min<std::size_t>(some.size(), m_random.between(2, 4)),
                               m_random);
            some = completed(std::move(some));
            some = m_board.spend(0) ? Givens() : needed(some);
            if (m_board.spend(0))
                break;
            if (!best || some.size() < best->size()) {
                rounds = 0;
                workAtGain = m_board.work();
            }
            if (!best || some.size() <= best->size())
                best = std::move(some);
        }
        if (best)
            std::ranges::sort(*best);
        return best;
    }

private:
    /// Whether anything is left to do.
    bool give(std::span<const Given> givens)
    {
        for (const Given given : givens)
            m_board.keep(given.cell, InkSet::only(given.ink));
        return m_board.propagate() == LogicOutcome::Stuck;
    }

    Givens completed(Givens givens)
    {
        const Board::Trial trial(m_board);
        for (bool isOpen = give(givens); isOpen;) {
            std::vector<Cell> cells = m_board.openCells();
            const std::size_t wanted = 1 + cells.size() / openCellsPerGiven;
            solver::keepSample(cells, std::max(givenSample, 2 * wanted), m_random);
            // Among equals a filled cell, which is the easier to see on paper.
            std::vector<std::tuple<int, bool, Cell>> scored;
            for (const Cell cell : cells) {
                const Board::Trial one(m_board);
                give(std::array{Given{cell, m_solution[cell]}});
                scored.emplace_back(m_board.surplus(), m_solution[cell] == backgroundInk, cell);
            }
            std::ranges::stable_sort(scored, {}, [](const auto &each) {
                return std::pair(std::get<int>(each), std::get<bool>(each));
            });
            for (const auto &each : std::span(scored).first(wanted))
                givens.push_back({std::get<Cell>(each), m_solution[std::get<Cell>(each)]});
            isOpen = give(std::span(givens).last(wanted));
        }
        return givens;
    }

    /// A part of `enough` from which nothing can be left out, found by halving. The board is stuck without
    /// it.
    Givens needed(std::span<const Given> enough)
    {
        if (enough.size() <= 1)
            return {enough.begin(), enough.end()};
        const auto besides = [this](std::span<const Given> known, std::span<const Given> others) {
            const Board::Trial trial(m_board);
            return give(known) ? needed(others) : Givens();
        };
        const std::span<const Given> front = enough.first(enough.size() / 2);
        Givens kept = besides(front, enough.subspan(front.size()));
        std::ranges::copy(besides(kept, front), std::back_inserter(kept));
        return kept;
    }

    const Picture &m_solution;
    Board m_board;
    Random m_random;
};

} // namespace

std::optional<Givens> chooseGivens(const Clues &clues, const Picture &solution, const Stop &stop, int seed)
{
    return Giver(clues, solution, stop, seed).run();
}

} // namespace gridwright
