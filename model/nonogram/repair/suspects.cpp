#include "model/nonogram/repair/suspects.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/hints/wording.h"
#include "model/nonogram/solver/board.h"
#include "model/nonogram/solver/positions.h"

// Finding a typo by undoing every possible one. Three sieves keep that quick. Rows and columns must fill as
// many cells of each ink, which leaves a few corrections for each line. A line can only be the wrong one if
// line logic finds no contradiction without it. And a correction must then survive line logic itself. Only
// what is left gets a full check.
//
// Often several survive: a row that is one too long can also be matched by lengthening a column. People draw
// smooth, regular shapes and publish unique puzzles, so those come first.

namespace gridwright {

namespace {

using solver::Board;
/// By ink: how many cells a line must gain for the totals to agree.
using Shortfall = std::array<int, limits::inks + 1>;

constexpr std::size_t mostSuspects = 10;
constexpr Seconds timeForOneSuspect(0.25);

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
        QHash<int, int> counts;
        forEachCell(picture.area().adjusted(1 - side, 1 - side, 0, 0), [&](Cell corner) {
            const auto inkAt = [&](Cell cell) { return inkOrPaper(picture, cell); };
            const Ink middle = inkAt({corner.row + 1, corner.column + 1});
            int pattern = 0;
            forEachCell(QRect(corner.point(), QSize(side, side)),
                        [&](Cell cell) { pattern = 2 * pattern + (inkAt(cell) == middle ? 1 : 0); });
            ++counts[pattern];
        });
        for (const int count : std::as_const(counts))
            bits -= count * std::log2(count);
    }
    return bits;
}

class TypoFinder
{
public:
    TypoFinder(const Clues &clues, const Stop &stop)
        : m_clues(clues), m_lines(allLines(clues.size())), m_board(clues, stop)
    {}

    std::vector<Typo> run() &&
    {
        const std::array shortfalls{shortfallOf(m_clues, Axis::Row), shortfallOf(m_clues, Axis::Column)};
        for (const Line line : m_lines) {
            const Board::Trial trial(m_board);
            if (!holdsWithout(line, line))
                continue;
            for (Clue &clue :
                 correctionsOf(m_clues[line], shortfalls.at(static_cast<int>(line.axis)), m_board.inkCount()))
                sift({line, std::move(clue)});
        }
        // Neighbours change places far more often than other lines do.
        const int longest =
            shortfalls[0] == Shortfall{} ? std::max(m_clues.size().width(), m_clues.size().height()) : 0;
        for (int distance = 1; distance < longest && (distance == 1 || m_found.empty()) && !m_board.spend(0);
             ++distance) {
            for (const Line line : m_lines)
                exchange(line, {line.axis, line.index + distance});
            check();
        }
        check();

        std::ranges::stable_sort(m_found, {}, [](const auto &each) { return each.first; });
        std::vector<Typo> suspects;
        for (auto &each : std::span(m_found).first(std::min(m_found.size(), mostSuspects)))
            suspects.push_back(std::move(each.second));
        return suspects;
    }

private:
    bool holdsWithout(Line one, Line other)
    {
        for (const Line line : m_lines)
            m_board.setEnabled(line, line != one && line != other);
        return holds();
    }

    bool holds()
    {
        const LogicOutcome outcome = m_board.propagate();
        return outcome == LogicOutcome::Stuck || outcome == LogicOutcome::Solved;
    }

    void exchange(Line one, Line other)
    {
        if (other.index >= lineCount(m_clues.size(), other.axis) || m_clues[one] == m_clues[other])
            return;
        if (const Board::Trial trial(m_board); holdsWithout(one, other))
            sift({one, m_clues[other], other});
    }

    /// The board holds what the other lines imply.
    void sift(Typo suspect)
    {
        std::vector<std::pair<Line, Board::NumberedClue>> clues{
            {suspect.line, m_board.numbered(suspect.clue)}};
        if (suspect.exchanged)
            clues.emplace_back(*suspect.exchanged, m_board.numbered(m_clues[suspect.line]));
        const auto swapClues = [&](bool enabled) {
            for (auto &[line, clue] : clues) {
                m_board.swapClue(line, clue);
                m_board.setEnabled(line, enabled);
            }
        };
        const Board::Trial trial(m_board);
        swapClues(true);
        if (holds())
            m_sifted.emplace_back(m_board.surplus(), std::move(suspect));
        swapClues(false);
    }

    /// Those that line logic nearly solves are first, since they are the quickest and the likeliest.
    void check()
    {
        std::ranges::stable_sort(m_sifted, {}, [](const auto &each) { return each.first; });
        for (auto &[open, suspect] : std::exchange(m_sifted, {})) {
            if (m_board.stop().requested())
                return;
            suspect.verdict =
                checkClues(suspect.appliedTo(m_clues), m_board.stop().within(timeForOneSuspect));
            if (suspect.verdict.solutions.empty())
                continue;
            const std::pair rank(suspect.verdict.kind != Verdict::Kind::Unique,
                                 roughnessOf(suspect.verdict.solutions.front()));
            m_found.emplace_back(rank, std::move(suspect));
        }
    }

    const Clues &m_clues;
    std::vector<Line> m_lines;
    Board m_board;
    std::vector<std::pair<int, Typo>> m_sifted;
    std::vector<std::pair<std::pair<bool, double>, Typo>> m_found;
};

} // namespace

Clues Typo::appliedTo(Clues clues) const
{
    if (exchanged)
        clues[*exchanged] = clues[line];
    clues[line] = clue;
    return clues;
}

std::vector<Typo> findSuspects(const Clues &clues, const Stop &stop)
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
