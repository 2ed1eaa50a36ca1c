#include "model/nonogram/hints/lookahead.h"

#include <algorithm>
#include <limits>
#include <map>

// Finding a lookahead argument that a person can follow.
//
// The solver's lookahead takes the first contradiction it meets, which may be a hundred lines from the
// assumption. A hint needs a short one, so this search deepens iteratively. It assumes each ink of each
// open cell and follows the lines for a few rounds only, and allows more rounds only if no cell gave a
// result. A cell whose assumptions all came to rest is not tried again. The DeductionLog then cuts each
// contradiction down to the lines that it depends on. The argument with the fewest lines wins, and among
// equals the one after which line logic gets furthest.
//
// Only if no assumption fails do we look for a cell whose inks all lead to the same finding elsewhere,
// since that makes the player follow several chains.
//
// In colour, an argument may rule out an ink without settling the cell. A player cannot mark that, so such
// arguments are returned separately, for the Deducer to build on.

namespace gridwright {

namespace {

constexpr int unlimited = std::numeric_limits<int>::max();
// A line is only broken by two changes, and these are three rounds and four lines from an assumption.
constexpr int fewestRounds = 3;
constexpr int fewestLines = 4;
// Once no chain can be shorter, this many more cells are tried for one that opens up more.
constexpr int cellsForComparison = 600;

int linesIn(const Lookahead &lookahead)
{
    int lines = 0;
    for (const Case &each : lookahead.cases)
        lines += static_cast<int>(each.chain.size()) + each.broken.has_value();
    return lines;
}

class Search
{
public:
    explicit Search(DeductionLog &log) : m_log(log), m_start(log.now()) {}

    LookaheadResult run()
    {
        std::vector<Cell> open;
        forEachCell(m_log.position().area(), [&](Cell cell) {
            if (!m_log.position()[cell].isSettled())
                open.push_back(cell);
        });

        // Ever deeper, since short chains are both the best and the quickest to find.
        std::vector<Cell> undecided = open;
        for (int rounds = fewestRounds; !undecided.empty() && !hasResult(); rounds += rounds / 2) {
            std::vector<Cell> deeper;
            for (const Cell cell : undecided) {
                if (!mayGoOn())
                    break;
                if (refute(cell, rounds))
                    deeper.push_back(cell);
            }
            undecided = std::move(deeper);
        }
        if (!hasResult()) {
            for (const Cell cell : open) {
                if (mayGoOn())
                    compareCases(cell);
            }
        }
        return m_log.stop().requested() ? LookaheadResult() : std::move(m_result);
    }

private:
    bool hasResult() const { return m_result.settling || !m_result.narrowing.empty(); }

    /// Asked once before each cell.
    bool mayGoOn()
    {
        if (m_result.settling && linesIn(m_result.settling->lookahead) <= fewestLines)
            ++m_cellsCompared;
        return m_cellsCompared <= cellsForComparison && !m_log.stop().requested();
    }

    DeductionLog::End assume(Cell cell, Ink ink, int rounds)
    {
        m_log.give({{cell, InkSet::only(ink)}});
        return m_log.followFrom(cell, rounds);
    }

    /// Takes the assumption back, and adds its case with the chain that `needed` rests on.
    void addCase(GroundedLookahead &argument, Case newCase, DeductionLog::Grounds needed)
    {
        for (DeductionLog::Traced &event : m_log.trace(m_start, needed)) {
            if (event.line)
                newCase.chain.push_back({*event.line, std::move(event.findings)});
        }
        argument.grounds.merge(needed);
        argument.lookahead.cases.push_back(std::move(newCase));
    }

    /// Looks for impossible inks. Returns whether more rounds could show more.
    bool refute(Cell cell, int rounds)
    {
        GroundedLookahead argument{{cell}, {cell}};
        InkSet left = m_log.position()[cell];
        bool cutShort = false;
        for (const Ink ink : m_log.position()[cell]) {
            if (left.isSettled())
                break;
            const DeductionLog::End end = assume(cell, ink, rounds);
            cutShort |= end.kind == DeductionLog::End::Kind::OutOfRounds;
            if (end.kind == DeductionLog::End::Kind::Broken) {
                DeductionLog::Grounds needed;
                m_log.addGrounds(end.line, {}, needed);
                addCase(argument, {.ink = ink, .broken = end.line}, std::move(needed));
                left = left.without(ink);
            }
            m_log.rewind(m_start);
        }
        if (!argument.lookahead.cases.empty()) {
            argument.lookahead.findings = {{cell, left}};
            keep(std::move(argument));
        }
        return cutShort;
    }

    /// What holds whichever ink the cell has, with the cells that are found soonest first.
    Findings commonFindings(Cell cell)
    {
        struct Tally
        {
            InkSet inks;
            int cases = 0;
            int delay = 0;
        };
        std::map<Cell, Tally> tallies;
        int cases = 0;
        for (const Ink ink : m_log.position()[cell]) {
            assume(cell, ink, unlimited);
            for (int delay = 0; const Cell narrowed : m_log.narrowedSince(m_start)) {
                ++delay;
                if (Tally &tally = tallies[narrowed]; tally.cases == cases)
                    tally = {tally.inks | m_log.position()[narrowed], cases + 1, tally.delay + delay};
            }
            m_log.rewind(m_start);
            ++cases;
        }

        Findings findings;
        for (const auto &[narrowed, tally] : tallies) {
            if (tally.cases == cases && tally.inks != m_log.position()[narrowed])
                findings.push_back({narrowed, tally.inks});
        }
        std::ranges::stable_sort(findings, {}, [&](const Finding &finding) {
            return std::pair(!finding.inks.isSettled(), tallies[finding.cell].delay);
        });
        return findings;
    }

    void compareCases(Cell cell)
    {
        const Findings common = commonFindings(cell);
        if (common.empty())
            return;
        GroundedLookahead argument{{.cell = cell, .findings = {common.front()}}, {cell}};
        for (const Ink ink : m_log.position()[cell]) {
            assume(cell, ink, unlimited);
            addCase(argument, {.ink = ink}, {common.front().cell});
        }
        keep(std::move(argument));
    }

    void keep(GroundedLookahead argument)
    {
        const Finding finding = argument.lookahead.findings.front();
        if (!finding.inks.isSettled()) {
            if (m_narrowed.insert(finding.cell).second)
                m_result.narrowing.push_back(std::move(argument));
            return;
        }
        const int lines = linesIn(argument.lookahead);
        const int bestLines = m_result.settling ? linesIn(m_result.settling->lookahead) : unlimited;
        if (lines > bestLines)
            return;
        assume(finding.cell, finding.inks.first(), unlimited);
        const std::size_t gain = m_log.narrowedSince(m_start).size();
        m_log.rewind(m_start);
        if (lines < bestLines || gain > m_bestGain) {
            m_result.settling = std::move(argument);
            m_bestGain = gain;
        }
    }

    DeductionLog &m_log;
    DeductionLog::Time m_start;
    LookaheadResult m_result;
    std::set<Cell> m_narrowed;
    std::size_t m_bestGain = 0;
    int m_cellsCompared = 0;
};

} // namespace

LookaheadResult lookAhead(DeductionLog &log)
{
    return Search(log).run();
}

} // namespace gridwright
