#include "model/nonogram/solver/formula.h"

#include "model/grid/lines.h"

#include <cadical.hpp>
#include <limits>

// A nonogram as a SAT formula.
//
// Each open cell has a literal per possible ink, of which exactly one is true; two inks share one variable.
// Each run has literals S(p), "the run starts at or before p". With a variable for "starts exactly at p",
// keeping two runs in order would take a clause per pair of starts, or long ones. With S, no clause of a
// line has more than three literals. For a run of length n:
//
//     S(p - 1)                             implies  S(p)
//     S(p) and not S(p - n)                implies  cell p has the run's ink
//     S(p)                                 implies  the run before starts by p - (its length + any gap)
//     the run before has ended, not S(p)   implies  cell p is background
//
// Only what is still open on the board is encoded. A start that line logic has ruled out shares the
// variable of the start before it. Settled cells, and positions outside a run's range, are the constants
// `always` and `never`, which addClause() folds away. The formula therefore grows with what is unknown, not
// with the size of the grid.

namespace gridwright::solver {

namespace {

// Constants are literals too, so that clauses need no special cases at the ends of a run's range.
constexpr int always = std::numeric_limits<int>::max();
constexpr int never = -always;

/// Where the runs of `cells` start if they have this clue; otherwise nothing.
std::vector<int> startsIn(const std::vector<Ink> &cells, const Clue &clue)
{
    std::vector<int> starts;
    if (clueOf(cells) != clue)
        return starts;
    for (int position = 0; position < std::ssize(cells); ++position) {
        if (cells[position] != backgroundInk && (position == 0 || cells[position - 1] != cells[position]))
            starts.push_back(position);
    }
    return starts;
}

} // namespace

class Formula::RunVariables
{
public:
    RunVariables(Formula &formula, const std::vector<int> &starts, int guessed) : m_first(starts.front())
    {
        for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
            const Literal literal = formula.newVariable(guessed <= starts[i]);
            formula.addClause({-startsBy(starts[i] - 1), literal});
            m_literals.resize(starts[i + 1] - m_first, literal);
        }
    }

    int first() const { return m_first; }
    int last() const { return m_first + static_cast<int>(m_literals.size()); }

    Literal startsBy(int position) const
    {
        if (position < m_first)
            return never;
        return position >= last() ? always : m_literals[position - m_first];
    }

private:
    int m_first;
    std::vector<Literal> m_literals;
};

bool Formula::hasAtMost(std::int64_t clauses, const Board &board)
{
    for (const Line line : allLines(board.size())) {
        for (int run = 0; const std::vector<int> &starts : board.runStarts(line)) {
            const int length = board.clue(line)[run++].length;
            if (starts.size() > 1)
                clauses -= 2 * std::ssize(starts) + 3 * (starts.back() - starts.front()) + length;
        }
        for (int position = 0; line.axis == Axis::Row && position < board.size().width(); ++position) {
            const int inks = board.at(line.cell(position)).count();
            clauses -= inks > 2 ? inks * (inks - 1) / 2 + 1 : 0;
        }
        if (clauses < 0 || board.stop().requested())
            return false;
    }
    return true;
}

Formula::Formula(const Board &board, const Picture &guess, CaDiCaL::Solver &sat)
    : m_sat(sat), m_position(board.size()), m_openCells(board.openCells()), m_firstLiteral(board.size())
{
    forEachCell(m_position.area(), [&](Cell cell) { m_position[cell] = board.at(cell); });
    for (const Cell cell : m_openCells) {
        addCell(cell, guess.isEmpty() ? backgroundInk : guess[cell]);
        if (m_position[cell].count() > 2 && board.stop().requested())
            return;
    }
    for (const Line line : allLines(board.size())) {
        if (board.stop().requested())
            return;
        addLine(board, line, guess);
    }
    m_isComplete = true;
}

Picture Formula::model() const
{
    Picture picture(m_position.size());
    forEachCell(picture.area(), [&](Cell cell) {
        InkSet inks = m_position[cell];
        for (; !inks.isSettled(); inks = inks.without(inks.first())) {
            // The sign that val() gives for a negative literal differs between releases of CaDiCaL.
            const Literal literal = has(cell, inks.first());
            if ((m_sat.val(std::abs(literal)) > 0) == (literal > 0))
                break;
        }
        picture[cell] = inks.first();
    });
    return picture;
}

std::vector<int> Formula::literalsOf(const Picture &picture) const
{
    std::vector<Literal> literals;
    literals.reserve(m_openCells.size());
    for (const Cell cell : m_openCells)
        literals.push_back(has(cell, picture[cell]));
    return literals;
}

void Formula::exclude(const Picture &solution)
{
    // All solutions have as many cells of each ink, so another one lacks an inked cell of this one.
    for (const Cell cell : m_openCells) {
        if (solution[cell] != backgroundInk)
            m_sat.add(-has(cell, solution[cell]));
    }
    m_sat.add(0);
}

Formula::Literal Formula::newVariable(bool guessed)
{
    ++m_variables;
    return guessed ? m_variables : -m_variables;
}

Formula::Literal Formula::has(Cell cell, Ink ink) const
{
    const InkSet inks = m_position[cell];
    if (!inks.contains(ink))
        return never;
    if (inks.isSettled())
        return always;
    return m_cellLiterals[m_firstLiteral[cell] + (inks & InkSet::all(ink)).count() - 1];
}

void Formula::addClause(std::initializer_list<Literal> literals)
{
    if (std::ranges::find(literals, always) != literals.end())
        return;
    for (const Literal literal : literals) {
        if (literal != never)
            m_sat.add(literal);
    }
    m_sat.add(0);
}

void Formula::addCell(Cell cell, Ink guessed)
{
    const InkSet inks = m_position[cell];
    const std::size_t first = m_cellLiterals.size();
    m_firstLiteral[cell] = static_cast<int>(first);
    if (inks.count() == 2) {
        const Literal literal = newVariable(guessed == inks.first());
        m_cellLiterals.insert(m_cellLiterals.end(), {literal, -literal});
        return;
    }
    for (const Ink ink : inks) {
        const Literal literal = newVariable(guessed == ink);
        for (const Literal other : std::span(m_cellLiterals).subspan(first))
            addClause({-literal, -other});
        m_cellLiterals.push_back(literal);
    }
    for (const Literal literal : std::span(m_cellLiterals).subspan(first))
        m_sat.add(literal);
    m_sat.add(0);
}

void Formula::addLine(const Board &board, Line line, const Picture &guess)
{
    const Clue &clue = board.clue(line);
    const int runCount = static_cast<int>(clue.size());
    const std::vector<std::vector<int>> starts = board.runStarts(line);
    const std::vector<int> guessed = guess.isEmpty() ? std::vector<int>() : startsIn(guess.line(line), clue);
    std::vector<RunVariables> runs;
    runs.reserve(runCount);
    for (int j = 0; j < runCount; ++j)
        runs.emplace_back(*this, starts[j], guessed.empty() ? 0 : guessed[j]);

    for (int j = 0; j < runCount; ++j) {
        const RunVariables &run = runs[j];
        for (int p = run.first(); p < run.last() + clue[j].length; ++p)
            addClause({-run.startsBy(p), run.startsBy(p - clue[j].length), has(line.cell(p), clue[j].ink)});
        if (j == 0)
            continue;
        const int distance = clue[j - 1].length + (clue[j - 1].ink == clue[j].ink ? 1 : 0);
        for (const int start : starts[j])
            addClause({-run.startsBy(start), runs[j - 1].startsBy(start - distance)});
    }

    // A cell after run j - 1 and before run j is background.
    for (int j = 0; j <= runCount; ++j) {
        const int begin = j == 0 ? 0 : runs[j - 1].first() + clue[j - 1].length;
        const int end = j == runCount ? lineLength(board.size(), line.axis) : runs[j].last();
        for (int p = begin; p < end; ++p) {
            const Literal isAfter = j == 0 ? always : runs[j - 1].startsBy(p - clue[j - 1].length);
            const Literal isBefore = j == runCount ? always : -runs[j].startsBy(p);
            addClause({-isAfter, -isBefore, has(line.cell(p), backgroundInk)});
        }
    }
}

} // namespace gridwright::solver
