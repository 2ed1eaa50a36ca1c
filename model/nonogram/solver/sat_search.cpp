#include "model/nonogram/solver/sat_search.h"

#include "model/nonogram/solver/formula.h"

#include <cadical.hpp>

// The SAT stage, the only one that can decide every puzzle. One CaDiCaL instance lives through all turns,
// so that it keeps the clauses that it has learned. Each solution that is known is excluded by one more
// clause. So "satisfiable" gives a new solution, and "unsatisfiable" proves that there is none. Turns are
// measured in conflicts, not in seconds, so the result is the same on every machine.
//
// runNear() completes a guess that is nearly right. It passes the guess as assumptions, which hold for one
// call only. If they cannot all hold, CaDiCaL names the ones that its proof used; those are dropped, and it
// tries again. This frees the cells around the errors and keeps the rest. Unsatisfiable under assumptions
// says nothing about the puzzle, which is why runNear() returns no outcome.

namespace gridwright::solver {

namespace {

constexpr std::int64_t maxClauses = 4'000'000;
constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;

} // namespace

struct SatSearch::State : CaDiCaL::Terminator
{
    State(const Board &board, const Picture &guess, Solutions &found) : stop(board.stop()), solutions(found)
    {
        sat.set("quiet", 1); // It would print to standard output.
        sat.set("lucky", 0); // Those attempts would overwrite the guess.
        // Eliminating variables doubles the time of a typical proof here, and the next two gain nothing.
        // With "factor", which only release 3 knows, variables would have to be declared before use.
        for (const char *option : {"elim", "chrono", "walk", "factor"})
            sat.set(option, 0);
        sat.connect_terminator(this);
        formula.emplace(board, guess, sat);
    }

    bool terminate() override { return stop.requested(); }

    Stop stop;
    Solutions &solutions;
    CaDiCaL::Solver sat;
    std::optional<Formula> formula;
    std::size_t excluded = 0; ///< Of the solutions.
};

bool SatSearch::fits(const Board &board)
{
    return Formula::hasAtMost(maxClauses, board);
}

SatSearch::SatSearch(const Board &board, const Picture &guess, Solutions &solutions)
    : m_state(std::make_unique<State>(board, guess, solutions))
{}

SatSearch::~SatSearch() = default;

void SatSearch::runNear(const Picture &guess, int conflicts)
{
    State &state = *m_state;
    if (!state.formula->isComplete())
        return;
    std::vector<int> held = state.formula->literalsOf(guess);
    const auto isToBlame = [&](int literal) { return state.sat.failed(literal); };
    do {
        for (const int literal : held)
            state.sat.assume(literal);
    } while (run(conflicts) == SearchOutcome::Exhausted && std::erase_if(held, isToBlame) > 0
             && !state.stop.requested());
}

SearchOutcome SatSearch::run(int conflicts)
{
    State &state = *m_state;
    if (!state.formula->isComplete())
        return SearchOutcome::Unfinished;
    int status = satisfiable;
    // Back to the caller after the first, since the stages that start from a solution are quicker.
    for (const bool wasEmpty = state.solutions.isEmpty();
         status == satisfiable && !state.solutions.areEnough() && !state.stop.requested()
         && wasEmpty == state.solutions.isEmpty();) {
        for (; state.excluded < state.solutions.all().size(); ++state.excluded)
            state.formula->exclude(state.solutions.all()[state.excluded]);
        state.sat.limit("conflicts", conflicts);
        status = state.sat.solve();
        if (status == satisfiable)
            state.solutions.offer(state.formula->model());
    }
    return status == unsatisfiable ? SearchOutcome::Exhausted : SearchOutcome::Unfinished;
}

} // namespace gridwright::solver
