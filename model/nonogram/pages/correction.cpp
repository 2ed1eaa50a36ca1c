// A nonogram's clues check each other: a wrong number almost always leaves it without a solution. So line
// logic runs on the guesses themselves. A cell is settled only where all the guesses of its line agree, and a
// guess that the settled cells contradict is dropped. What stays open is searched, the likeliest guess first.
//
// Only guesses close to a line's likeliest take part at first, and more are let in if that fails. The work is
// counted and not timed, so an image reads the same on every machine.

#include "model/nonogram/pages/correction.h"

#include "model/grid/lines.h"
#include "model/nonogram/solver/logic.h"
#include "model/nonogram/solver/quick_check.h"

#include <set>

namespace gridwright::pages {

namespace {

/// By how much a guess may cost more than the likeliest of its line, in each round.
constexpr std::array leeways{3.0F, 6.0F, 9.0F, 13.0F};
/// A second reading that costs less than this more is not ruled out.
constexpr float safeLead = 3;
/// Among many unlikely guesses, some fit by chance. One of those is offered, but not trusted.
constexpr float largestSafeChange = 7;
/// Of its cells, the share that line logic settles in a puzzle that is all but unique.
constexpr double tightShare = 0.9;
/// Of the lines, the share in which smudges may pass for numbers.
constexpr double mostOmitting = 0.25;
constexpr int settlesPerRound = 20'000;
constexpr std::int64_t solverWork = 60'000'000;

struct State
{
    Position position;
    std::map<Line, std::vector<const ClueGuess *>> candidates;
};

struct Reading
{
    State state;
    float cost = 0;
    Verdict::Kind kind = Verdict::Kind::Undecided;
};

Clues likeliestClues(const State &state)
{
    Clues clues;
    for (const auto &[line, candidates] : state.candidates)
        clues.along(line.axis).push_back(candidates.front()->clue);
    return clues;
}

State stateWithin(const PuzzleGuesses &guesses, float leeway)
{
    State state{Position(guesses.size, InkSet::all(guesses.inkCount())), {}};
    for (const auto &[line, ways] : guesses.lines) {
        for (const ClueGuess &guess : ways) {
            if (guess.cost <= ways.front().cost + leeway)
                state.candidates[line].push_back(&guess);
        }
    }
    return state;
}

class ReadingSearch
{
public:
    ReadingSearch(State start, const Stop &stop) : m_stop(stop)
    {
        const std::vector<Line> lines = allLines(start.position.size());
        search(std::move(start), {lines.begin(), lines.end()});
        std::ranges::stable_sort(m_readings, {}, &Reading::cost);
    }

    /// Those that may have a solution, the likeliest first.
    const std::vector<Reading> &readings() const { return m_readings; }
    bool isComplete() const { return m_settles > 0 && m_work > 0 && !m_stop.requested(); }
    /// Where line logic first failed.
    std::optional<Line> contradiction() const { return m_contradiction; }

private:
    bool propagate(State &state, std::set<Line> waiting)
    {
        for (Line line; !waiting.empty();) {
            const auto next = waiting.lower_bound(line);
            line = waiting.extract(next == waiting.end() ? waiting.begin() : next).value();
            const std::vector<InkSet> before = state.position.line(line);
            std::vector<InkSet> possible(before.size());
            std::erase_if(state.candidates[line], [&](const ClueGuess *guess) {
                --m_settles;
                std::vector<InkSet> cells = before;
                const bool fits = settleLine(guess->clue, cells);
                if (fits)
                    std::ranges::transform(possible, cells, possible.begin(), std::bit_or());
                return !fits;
            });
            if (state.candidates[line].empty()) {
                m_contradiction = m_contradiction.value_or(line);
                return false;
            }
            for (int index = 0; index < std::ssize(before); ++index) {
                if (std::exchange(state.position[line.cell(index)], possible[index]) != possible[index])
                    waiting.insert({otherAxis(line.axis), index});
            }
        }
        return true;
    }

    /// Nothing if the totals of the rows and of the columns cannot agree.
    static std::optional<float> leastCost(const State &state)
    {
        float cost = 0;
        int lowest = 0;
        int highest = 0;
        for (const auto &[line, candidates] : state.candidates) {
            const auto signedTotal = [&](const ClueGuess *guess) {
                return line.axis == Axis::Row ? totalOf(guess->clue) : -totalOf(guess->clue);
            };
            const auto [least, most] = std::ranges::minmax(candidates, {}, signedTotal);
            lowest += signedTotal(least);
            highest += signedTotal(most);
            cost += candidates.front()->cost;
        }
        return lowest <= 0 && highest >= 0 ? std::optional(cost) : std::nullopt;
    }

    bool isWorthSearching(const State &state) const
    {
        const auto cost = leastCost(state);
        return cost && std::ranges::all_of(m_readings, [&](const Reading &found) {
                   return *cost < found.cost + safeLead;
               });
    }

    void search(State state, std::set<Line> changed)
    {
        --m_settles;
        if (!isComplete() || !isWorthSearching(state) || !propagate(state, std::move(changed))
            || !isWorthSearching(state))
            return;
        // The line that is surest of its likeliest guess goes first, so that the doubtful ones are varied
        // most.
        const auto lead = [](const auto &entry) {
            return entry.second.size() < 2 ? -1 : entry.second[1]->cost - entry.second[0]->cost;
        };
        const auto &[line, candidates] = *std::ranges::max_element(state.candidates, {}, lead);
        if (candidates.size() == 1) {
            const QuickCheck check = quickCheck(likeliestClues(state), true, m_work, m_stop);
            m_work -= check.work;
            if (check.kind != Verdict::Kind::None)
                m_readings.push_back({state, *leastCost(state), check.kind});
            return;
        }
        for (const ClueGuess *guess : candidates) {
            State next = state;
            next.candidates[line] = {guess};
            search(std::move(next), {line});
        }
    }

    const Stop &m_stop;
    int m_settles = settlesPerRound;
    std::int64_t m_work = solverWork;
    std::vector<Reading> m_readings;
    std::optional<Line> m_contradiction;
};

/// Those that were read worst, for a reading that failed. There is one at least.
std::set<Line> suspectLines(const PuzzleGuesses &guesses)
{
    const auto doubtOf = [](const auto &entry) {
        const LineGuesses &line = entry.second;
        return std::max(2 * line.front().cost - leeways[0],
                        line.size() > 1 ? leeways[0] + line[0].cost - line[1].cost : -leeways.back());
    };
    std::set<Line> lines{std::ranges::max_element(guesses.lines, {}, doubtOf)->first};
    for (const auto &entry : guesses.lines) {
        if (doubtOf(entry) > 0)
            lines.insert(entry.first);
    }
    return lines;
}

Correction correctionOf(const State &state, const std::set<Line> &doubtful)
{
    Correction correction{.clues = likeliestClues(state),
                          .doubtfulLines = {doubtful.begin(), doubtful.end()}};
    for (const auto &[line, candidates] : state.candidates)
        correction.chosen[line] = *candidates.front();
    if (std::ranges::all_of(state.position.values(), &InkSet::isSettled)) {
        correction.solution = Picture(state.position.size());
        std::ranges::transform(state.position.values(), correction.solution.values().begin(), &InkSet::first);
    }
    return correction;
}

} // namespace

Correction correct(const PuzzleGuesses &guesses, const Stop &stop)
{
    std::optional<Line> contradiction;
    for (const float leeway : leeways) {
        const ReadingSearch search(stateWithin(guesses, leeway), stop);
        contradiction = contradiction ? contradiction : search.contradiction();
        if (search.readings().empty())
            continue;
        const Reading &best = search.readings().front();
        // With enough numbers left out, any page has a solution. It is then likelier to have a misprint.
        const auto omits = [](const auto &entry) { return entry.second.front()->omitsNumber; };
        if (std::ranges::count_if(best.state.candidates, omits)
            > mostOmitting * static_cast<double>(guesses.lines.size()))
            break;
        // Loose clues can be made to fit in many ways, so only a tight puzzle bears out a change.
        const auto cells = best.state.position.values();
        const bool isTight = best.kind == Verdict::Kind::Unique
                             || std::ranges::count_if(cells, &InkSet::isSettled)
                                    > tightShare * static_cast<double>(cells.size());
        // Words that are dropped from rows and from columns may be real numbers that cancel out.
        const bool dropsOnBothAxes = std::ranges::all_of(axes, [&](Axis axis) {
            return std::ranges::any_of(best.state.candidates, [&](const auto &entry) {
                return entry.first.axis == axis
                       && entry.second.front()->stains > guesses[entry.first].front().stains;
            });
        });
        const bool bearsOutChanges = isTight && search.isComplete();
        std::set<Line> doubtful =
            best.kind == Verdict::Kind::Undecided ? suspectLines(guesses) : std::set<Line>();
        for (const auto &[line, candidates] : best.state.candidates) {
            const bool isChanged = candidates.front() != &guesses[line].front();
            const bool hasRival = std::ranges::any_of(search.readings(), [&](const Reading &other) {
                return other.cost < best.cost + safeLead && other.state.candidates.at(line) != candidates;
            });
            const ClueGuess &chosen = *candidates.front();
            const ClueGuess &likeliest = guesses[line].front();
            const bool isFarFetched = chosen.omitsNumber
                                      || (chosen.stains > likeliest.stains && dropsOnBothAxes)
                                      || chosen.cost > likeliest.cost + largestSafeChange;
            if (hasRival || isFarFetched || (isChanged && !bearsOutChanges))
                doubtful.insert(line);
        }
        return correctionOf(best.state, doubtful);
    }
    std::set<Line> doubtful = suspectLines(guesses);
    if (contradiction)
        doubtful.insert(*contradiction);
    return correctionOf(stateWithin(guesses, 0), doubtful);
}

} // namespace gridwright::pages
