#include "model/nonogram/repair/suspects.h"

#include "model/base/limits.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/nonogram/hints/wording.h"
#include "model/nonogram/solver/lookahead.h"
#include "model/nonogram/solver/positions.h"

#include <ranges>

// Finding a typo by undoing every possible one. Three sieves keep that quick. Rows and columns must fill as
// many cells of each ink, which leaves a few corrections for each line. A line can only be the wrong one if
// logic finds no contradiction without it. And a correction must then survive logic itself.
//
// The second sieve halves the list of lines: what follows without any line of one half holds for each of
// them, and a contradiction clears them all at once.
//
// The last two sieves run twice: with line logic, and then on the survivors with a little lookahead. A large
// puzzle leaves hundreds of those, whose full checks would each make nearly the same deductions. Only what is
// left after that gets a full check.
//
// Often several survive: a row that is one too long can also be matched by lengthening a column. People draw
// smooth, regular shapes and publish unique puzzles, so those come first.

namespace gridwright {

namespace {

using solver::Board;
using Logic = Verdict::Logic;
/// By ink: how many cells a line must gain for the totals to agree.
using Shortfall = std::array<int, limits::inks + 1>;

constexpr std::size_t mostSuspects = 10;
constexpr std::int64_t patiencePerCell = 5;
constexpr Seconds firstTimeForOneSuspect(0.25);

Shortfall shortfallOf(const Clues &clues, Axis axis)
{
    Shortfall shortfall{};
    for (const Line line : allLines(clues.size())) {
        for (const Run run : clues[line])
            shortfall.at(run.ink) += line.axis == axis ? -run.length : run.length;
    }
    return shortfall;
}

std::vector<Clue> correctionsOf(const Clue &clue, const Shortfall &shortfall, int inkCount)
{
    std::vector<Clue> corrections;
    const auto consider = [&](const auto &edit) {
        Clue edited = clue;
        edit(edited);
        std::erase_if(edited, [](Run run) { return run.length <= 0; });
        Shortfall left = shortfall;
        for (const Run run : clue)
            left.at(run.ink) += run.length;
        for (const Run run : edited)
            left.at(run.ink) -= run.length;
        if (left == Shortfall{} && edited != clue && std::ranges::count(corrections, edited) == 0)
            corrections.push_back(std::move(edited));
    };
    for (std::ptrdiff_t at = 0; at <= std::ssize(clue); ++at) {
        for (Ink ink = 1; ink <= inkCount; ++ink) {
            if (shortfall.at(ink) > 0)
                consider([&](Clue &runs) { runs.insert(runs.begin() + at, {shortfall.at(ink), ink}); });
            if (shortfall.at(ink) > 0 && at < std::ssize(clue))
                consider([&](Clue &runs) { runs[at].ink = ink; });
        }
        if (at == std::ssize(clue))
            break;
        const Run run = clue[at];
        consider([&](Clue &runs) { runs[at].length += shortfall.at(run.ink); });
        // "12" for "1 2", and the other way round.
        consider([&](Clue &runs) {
            runs[at].length = run.length % 10;
            runs.insert(runs.begin() + at, {run.length / 10, run.ink});
        });
        if (at + 1 < std::ssize(clue))
            consider([&](Clue &runs) {
                runs[at].length = 10 * run.length + std::exchange(runs[at + 1].length, 0);
            });
        for (std::ptrdiff_t other = at + 1; other < std::ssize(clue) && shortfall == Shortfall{}; ++other)
            consider([&](Clue &runs) { std::swap(runs[at], runs[other]); });
    }
    return corrections;
}

/// How many bits it takes to describe a picture by its 2 × 2 and 3 × 3 patterns. Few for smooth, regular
/// shapes.
double roughnessOf(const Picture &picture)
{
    double bits = 0;
    for (const int side : {2, 3}) {
        std::array<int, 1 << 9> counts{};
        forEachCell(picture.area().adjusted(1 - side, 1 - side, 0, 0), [&](Cell corner) {
            const auto inkAt = [&](Cell cell) { return inkOrPaper(picture, cell); };
            const Ink middle = inkAt({corner.row + 1, corner.column + 1});
            int pattern = 0;
            forEachCell(QRect(corner.point(), QSize(side, side)),
                        [&](Cell cell) { pattern = 2 * pattern + (inkAt(cell) == middle ? 1 : 0); });
            ++counts.at(pattern);
        });
        for (const int count : counts)
            bits -= count == 0 ? 0 : count * std::log2(count);
    }
    return bits;
}

using LinePair = std::pair<Line, Line>;

struct Candidate
{
    Typo typo;
    int open = 0;         ///< What logic leaves open of the corrected puzzle.
    double roughness = 0; ///< Of its solution.

    bool isSolved() const { return !typo.verdict.solutions.empty(); }
    LinePair lines() const { return {typo.line, typo.exchanged.value_or(typo.line)}; }
};

class TypoFinder
{
public:
    TypoFinder(const Clues &clues, const Stop &stop)
        : m_clues(clues), m_lines(allLines(clues.size())), m_board(clues, stop)
    {}

    Suspects run() &&
    {
        const std::array shortfalls{shortfallOf(m_clues, Axis::Row), shortfallOf(m_clues, Axis::Column)};
        forEachThatHoldsWithout(pairsApart(0), Logic::Line, [&](LinePair lines) {
            const Line line = lines.first;
            for (Clue &clue :
                 correctionsOf(m_clues[line], shortfalls.at(static_cast<int>(line.axis)), m_board.inkCount()))
                sift({line, std::move(clue)}, Logic::Line);
        });
        decideSifted();
        // Neighbours change places far more often than other lines do.
        const int longest =
            shortfalls[0] == Shortfall{} ? std::max(m_clues.size().width(), m_clues.size().height()) : 0;
        for (int distance = 1; distance < longest && (distance == 1 || m_found.empty()) && !m_board.spend(0);
             ++distance) {
            forEachThatHoldsWithout(pairsApart(distance), Logic::Line, [&](LinePair lines) {
                sift({lines.first, m_clues[lines.second], lines.second}, Logic::Line);
            });
            decideSifted();
        }
        for (Seconds time = 4 * firstTimeForOneSuspect;
             m_found.empty() && !m_undecided.empty() && !m_board.stop().requested(); time *= 4)
            check(std::exchange(m_undecided, {}), time);

        for (Candidate &found : m_found)
            found.roughness = roughnessOf(found.typo.verdict.solutions.front());
        std::ranges::stable_sort(m_found, {}, [](const Candidate &found) {
            return std::pair(found.typo.verdict.kind != Verdict::Kind::Unique, found.roughness);
        });
        Suspects suspects{.isCutShort = m_board.stop().requested() || !m_undecided.empty()};
        for (Candidate &found : std::span(m_found).first(std::min(m_found.size(), mostSuspects)))
            suspects.typos.push_back(std::move(found.typo));
        return suspects;
    }

private:
    /// At distance 0, each line with itself.
    std::vector<LinePair> pairsApart(int distance) const
    {
        std::vector<LinePair> pairs;
        for (const Line one : m_lines) {
            const Line other{one.axis, one.index + distance};
            if (other.index < lineCount(m_clues.size(), other.axis)
                && (distance == 0 || m_clues[one] != m_clues[other]))
                pairs.emplace_back(one, other);
        }
        return pairs;
    }

    /// During `visit`, the board holds what the other lines imply.
    void forEachThatHoldsWithout(std::span<const LinePair> pairs, Logic logic,
                                 const std::function<void(LinePair)> &visit)
    {
        if (pairs.empty())
            return;
        const Board::Trial trial(m_board);
        for (const Line line : m_lines)
            m_board.setEnabled(line, true);
        for (const auto &[one, other] : pairs) {
            m_board.setEnabled(one, false);
            m_board.setEnabled(other, false);
        }
        if (!holds(logic))
            return;
        if (pairs.size() == 1) {
            visit(pairs.front());
        } else {
            forEachThatHoldsWithout(pairs.first(pairs.size() / 2), logic, visit);
            forEachThatHoldsWithout(pairs.subspan(pairs.size() / 2), logic, visit);
        }
    }

    bool holds(Logic logic)
    {
        LogicOutcome outcome = m_board.propagate();
        if (outcome == LogicOutcome::Stuck && logic == Logic::Lookahead)
            outcome = solver::Lookahead(m_board).run(patiencePerCell * m_clues.size().width()
                                                     * m_clues.size().height());
        return outcome == LogicOutcome::Stuck || outcome == LogicOutcome::Solved;
    }

    /// The board holds what the other lines imply.
    void sift(Typo typo, Logic logic)
    {
        std::vector<std::pair<Line, Board::NumberedClue>> clues{{typo.line, m_board.numbered(typo.clue)}};
        if (typo.exchanged)
            clues.emplace_back(*typo.exchanged, m_board.numbered(m_clues[typo.line]));
        const auto swapClues = [&](bool enabled) {
            for (auto &[line, clue] : clues) {
                m_board.swapClue(line, clue);
                m_board.setEnabled(line, enabled);
            }
        };
        const Board::Trial trial(m_board);
        swapClues(true);
        if (holds(logic)) {
            if (m_board.surplus() == 0 && isSolution(m_board.picture(), typo.appliedTo(m_clues))) {
                typo.verdict = {
                    .kind = Verdict::Kind::Unique, .logic = logic, .solutions = {m_board.picture()}};
                m_found.push_back({std::move(typo)});
            } else {
                m_sifted.push_back({std::move(typo), m_board.surplus()});
            }
        }
        swapClues(false);
    }

    void decideSifted()
    {
        const std::vector<Candidate> candidates = std::exchange(m_sifted, {});
        std::vector<LinePair> pairs;
        std::ranges::unique_copy(candidates | std::views::transform(&Candidate::lines),
                                 std::back_inserter(pairs));
        forEachThatHoldsWithout(pairs, Logic::Lookahead, [&](LinePair lines) {
            for (const Candidate &candidate : candidates) {
                if (candidate.lines() == lines)
                    sift(candidate.typo, Logic::Lookahead);
            }
        });
        check(std::exchange(m_sifted, {}), firstTimeForOneSuspect);
    }

    /// Those that logic nearly solves are first, since they are the quickest and the likeliest.
    void check(std::vector<Candidate> candidates, Seconds timeForEach)
    {
        std::ranges::stable_sort(candidates, {}, &Candidate::open);
        forEachInParallel(candidates.size(), m_board.stop(), {}, [&](std::size_t index) {
            Typo &typo = candidates[index].typo;
            typo.verdict = checkClues(typo.appliedTo(m_clues), m_board.stop().within(timeForEach));
        });
        for (Candidate &candidate : candidates) {
            if (candidate.typo.verdict.kind != Verdict::Kind::None)
                (candidate.isSolved() ? m_found : m_undecided).push_back(std::move(candidate));
        }
    }

    const Clues &m_clues;
    std::vector<Line> m_lines;
    Board m_board;
    std::vector<Candidate> m_sifted;
    std::vector<Candidate> m_undecided;
    std::vector<Candidate> m_found;
};

} // namespace

Clues Typo::appliedTo(Clues clues) const
{
    if (exchanged)
        clues[*exchanged] = clues[line];
    clues[line] = clue;
    return clues;
}

Suspects findSuspects(const Clues &clues, const Stop &stop)
{
    return TypoFinder(clues, stop).run();
}

QString suspectText(const Typo &suspect, const Clues &clues, int inkCount)
{
    if (suspect.exchanged) {
        return (suspect.line.axis == Axis::Row ? Tr::tr("Rows %1 and %2 should change places")
                                               : Tr::tr("Columns %1 and %2 should change places"))
            .arg(suspect.line.index + 1)
            .arg(suspect.exchanged->index + 1);
    }
    const ClueStyle style{.inkLetters = inkCount > 1};
    return Tr::tr("%1: “%2” should be “%3”")
        .arg(lineName(suspect.line), clueText(clues[suspect.line], style), clueText(suspect.clue, style));
}

} // namespace gridwright
