#include "model/nonogram/solver/beliefs.h"

#include "model/grid/lines.h"

#include <cmath>
#include <numeric>

// Guessing a solution by belief propagation. Where logic asks whether a cell can have an ink, this asks how
// likely it is.
//
// Each open cell holds two opinions, as odds: its row's and its column's. To update a line, we weigh each
// arrangement of its clue by the product of the crossing lines' odds for the inks that it uses. The share
// of the total weight in which a cell has an ink gives new odds for that cell. The odds that came in for
// the cell are divided out again; otherwise a row and a column would echo each other's opinion until both
// were certain for no reason.
//
// The arrangements are never listed. As in the line kernel, a forward pass sums the weight of all ways to
// place the runs up to each start, and a backward pass that of the runs after it. Their product is the
// weight of the start. A start adds its share where the run begins and subtracts it where the run ends, so
// one running sum gives the shares of all cells.
//
// Left alone, the odds tend to an average of many solutions, which is not a solution. So each cell also has
// a bias. It starts at random, to break ties, and after every sweep it is set to the cell's combined odds,
// raised to a power that grows from 0. The cells thus commit gradually, and the others have time to adapt.
// The final picture may still be wrong, and the caller checks it against the clues.

namespace gridwright::solver {

namespace {

// Odds are capped, so that a wrong belief can still be overturned.
constexpr double maxOdds = 1e3;
constexpr double leastShare = 1e-14;
// While beliefs are soft, a picture that does not change for a sweep is not yet final.
constexpr double earliestFinish = 0.7;

} // namespace

Beliefs::Beliefs(const Board &board) : m_lowestInks(board.picture()), m_inkCount(board.inkCount())
{
    PerLine<std::vector<int>> options(board.size());
    for (const Cell cell : board.openCells()) {
        const Ink lowest = board.at(cell).first();
        for (const Ink ink : board.at(cell).without(lowest)) {
            for (const Axis axis : axes)
                options[lineThrough(cell, axis)].push_back(static_cast<int>(m_options.size()));
            m_options.push_back({cell, ink, lowest});
        }
    }
    for (const Line line : allLines(board.size())) {
        if (!options[line].empty() && !board.stop().requested())
            m_lines.push_back(modelOf(board, line, std::move(options[line])));
    }
}

Beliefs::LineModel Beliefs::modelOf(const Board &board, Line line, std::vector<int> options)
{
    LineModel model{.axis = line.axis, .blocked = {0}, .options = std::move(options)};
    for (int position = 0; position < lineLength(board.size(), line.axis); ++position)
        model.blocked.push_back(model.blocked.back()
                                + (board.at(line.cell(position)).contains(backgroundInk) ? 0 : 1));
    std::size_t offset = 0;
    for (std::vector<int> &starts : board.runStarts(line)) {
        const std::size_t count = starts.size();
        model.work += starts.back() - starts.front() + 1;
        model.runs.push_back(
            {board.clue(line)[model.runs.size()], std::move(starts), static_cast<int>(offset)});
        offset += count;
    }
    model.work += static_cast<int>(model.options.size());
    m_forward.resize(std::max(m_forward.size(), offset));
    m_backward.resize(m_forward.size());
    return model;
}

Beliefs::Guess Beliefs::guess(int sweeps, Random &random, const std::function<bool()> &isStopped)
{
    for (Option &option : m_options) {
        option.odds = {1, 1};
        option.bias = 0.5 + random.unit();
    }
    constexpr std::int64_t workBetweenLooks = 20'000;
    Guess guess{m_lowestInks};
    for (int sweep = 0; sweep < sweeps + sweeps / 2; ++sweep) {
        for (const LineModel &line : m_lines) {
            const bool looks = guess.work % workBetweenLooks + line.work >= workBetweenLooks;
            guess.work += line.work;
            if (looks && isStopped())
                return guess;
            update(line);
        }
        const double strength = static_cast<double>(sweep) / sweeps;
        if (!harden(strength, guess.picture) && strength > earliestFinish)
            break;
    }
    return guess;
}

/// Pulls each cell towards what it believes already, and tells whether the likeliest picture has changed.
bool Beliefs::harden(double strength, Picture &picture)
{
    bool changed = false;
    for (auto option = m_options.begin(); option != m_options.end();) {
        const Cell cell = option->cell;
        Ink likeliest = option->lowestInk;
        for (double best = 1; option != m_options.end() && option->cell == cell; ++option) {
            const double odds = option->bias * option->odds[0] * option->odds[1];
            likeliest = odds > best ? option->ink : likeliest;
            best = std::max(best, odds);
            const double bias = std::pow(static_cast<float>(odds), static_cast<float>(strength));
            option->bias = std::clamp(bias, 1 / maxOdds, maxOdds);
        }
        changed |= std::exchange(picture[cell], likeliest) != likeliest;
    }
    return changed;
}

void Beliefs::update(const LineModel &line)
{
    const int own = static_cast<int>(line.axis);
    const std::size_t stride = line.blocked.size();
    const auto positionOf = [&](const Option &option) { return positionIn({line.axis}, option.cell); };
    const auto slotOf = [&](const Option &option) { return (option.ink - 1) * stride + positionOf(option); };
    m_weights.assign(m_inkCount * stride, 1);
    m_shares.assign(m_weights.size(), 0);
    for (const int index : line.options) {
        const Option &option = m_options[index];
        m_weights[slotOf(option)] = option.odds[1 - own] * option.bias;
    }
    // Weights beyond the range of a double are rare, and the line can skip such a sweep.
    if (!weighForward(line) || !weighBackward(line))
        return;

    std::partial_sum(m_shares.begin(), m_shares.end(), m_shares.begin());
    m_lowestShares.assign(stride, 1);
    for (const int index : line.options)
        m_lowestShares[positionOf(m_options[index])] -= m_shares[slotOf(m_options[index])];
    for (const int index : line.options) {
        Option &option = m_options[index];
        const double share = std::max(m_shares[slotOf(option)], leastShare);
        const double lowestShare = std::max(m_lowestShares[positionOf(option)], leastShare);
        option.odds[own] =
            std::clamp(share / (lowestShare * m_weights[slotOf(option)]), 1 / maxOdds, maxOdds);
    }
}

/// Also leaves each start's own weight in m_backward. Only ratios within a run matter, so each run is
/// scaled on its own.
bool Beliefs::weighForward(const LineModel &line)
{
    const std::size_t stride = line.blocked.size();
    const RunModel *previous = nullptr;
    double scale = 1;
    for (const RunModel &run : line.runs) {
        const double *const weights = &m_weights[(run.run.ink - 1) * stride];
        const int needsGap = previous && previous->run.ink == run.run.ink ? 1 : 0;
        double weight = 1;
        double before = previous ? 0 : 1;
        double total = 0;
        int slid = run.starts.front();
        int reached = previous ? previous->starts.front() + previous->run.length : 0;
        std::size_t next = 0;
        for (int slot = run.offset; const int start : run.starts) {
            for (; slid < start; ++slid)
                weight *= weights[slid + run.run.length] / weights[slid];
            for (; previous && next < previous->starts.size(); ++next) {
                const int end = previous->starts[next] + previous->run.length;
                if (end + needsGap > start)
                    break;
                before = (line.blocked[end] == line.blocked[reached] ? before : 0)
                         + m_forward[previous->offset + next] * scale;
                reached = end;
            }
            m_backward[slot] = weight;
            total += m_forward[slot++] =
                !previous || line.blocked[start] == line.blocked[reached] ? before * weight : 0;
        }
        if (!std::isnormal(total))
            return false;
        scale = 1 / total;
        previous = &run;
    }
    return true;
}

/// Adds to m_shares where each run starts, and subtracts where it ends.
bool Beliefs::weighBackward(const LineModel &line)
{
    const std::size_t stride = line.blocked.size();
    const RunModel *later = nullptr;
    double scale = 1;
    for (auto run = line.runs.rbegin(); run != line.runs.rend(); later = &*run++) {
        const int needsGap = later && later->run.ink == run->run.ink ? 1 : 0;
        const int count = static_cast<int>(run->starts.size());
        double after = later ? 0 : 1;
        double total = 0;
        double backwardTotal = 0;
        int reached = later ? later->starts.back() : 0;
        int next = later ? static_cast<int>(later->starts.size()) - 1 : -1;
        for (int i = count - 1; i >= 0; --i) {
            const int end = run->starts[i] + run->run.length;
            for (; next >= 0 && later->starts[next] >= end + needsGap; --next) {
                const int start = later->starts[next];
                after = (line.blocked[start] == line.blocked[reached] ? after : 0)
                        + m_backward[later->offset + next] * scale;
                reached = start;
            }
            const double rest = !later || line.blocked[end] == line.blocked[reached] ? after : 0;
            backwardTotal += m_backward[run->offset + i] *= rest;
            total += m_forward[run->offset + i] *= rest;
        }
        if (!std::isnormal(total) || !std::isnormal(backwardTotal))
            return false;
        scale = 1 / backwardTotal;
        double *const shares = &m_shares[(run->run.ink - 1) * stride];
        for (int i = 0; i < count; ++i) {
            const double share = m_forward[run->offset + i] * (1 / total);
            shares[run->starts[i]] += share;
            shares[run->starts[i] + run->run.length] -= share;
        }
    }
    return true;
}

} // namespace gridwright::solver
