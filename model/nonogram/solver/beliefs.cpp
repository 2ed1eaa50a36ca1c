#include "model/nonogram/solver/beliefs.h"

#include "model/grid/lines.h"

#include <bit>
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
// Left alone, the odds tend to an average of many solutions, which is not a solution. So after every sweep,
// each cell is pulled by its own combined odds, raised to a power that grows from 0. The cells thus commit
// gradually, and the others have time to adapt. The final picture may still be wrong, and the caller checks
// it against the clues.
//
// Each cell also has a random leaning that lasts for the whole guess. Random odds at the start would soon be
// forgotten, and every guess would end at the same near miss. Guesses with different leanings follow the same
// path through the code, so several run at once in Lanes, and the one that breaks the fewest lines is kept.

namespace gridwright::solver {

namespace {

// Odds are capped, so that a wrong belief can still be overturned.
constexpr double maxOdds = 3e4;
constexpr double maxPull = 300;
constexpr double maxLeaning = 1.6;
constexpr double leastShare = 1e-14;
constexpr int sweepsBetweenLooks = 8;
// A guess ends once the picture is nearly right and has stopped getting better. These are strengths of the
// pull.
constexpr double earliestFinish = 0.55;
constexpr double latestFinish = 1.5;
constexpr double patience = 0.1;
constexpr double mostBrokenShare = 0.15;

/// Within about 10%, which is enough here. The bits of a float are nearly its logarithm.
double roughPower(double base, double exponent)
{
    constexpr auto one = std::bit_cast<std::int32_t>(1.0F);
    const auto logarithm = static_cast<float>(std::bit_cast<std::int32_t>(static_cast<float>(base)) - one);
    return std::bit_cast<float>(static_cast<std::int32_t>(logarithm * static_cast<float>(exponent)) + one);
}

double capped(double odds, double most)
{
    return std::min(std::max(odds, 1 / most), most);
}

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
    LineModel model{.line = line, .clue = board.clue(line), .blocked = {0}, .options = std::move(options)};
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
        option.leaning = Lanes::of([&](int) { return roughPower(maxLeaning, 2 * random.unit() - 1); });
        option.bias = option.leaning;
    }
    constexpr std::int64_t workBetweenPolls = 10'000;
    Guess guess{m_lowestInks};
    int fewestBroken = std::numeric_limits<int>::max();
    double finish = earliestFinish;
    for (int sweep = 1; fewestBroken > 0; ++sweep) {
        for (const LineModel &line : m_lines) {
            const bool polls = guess.work % workBetweenPolls + line.work >= workBetweenPolls;
            guess.work += line.work;
            if (polls && isStopped())
                return guess;
            update(line);
        }
        const double strength = static_cast<double>(sweep) / sweeps;
        harden(strength);
        if (sweep % sweepsBetweenLooks != 0)
            continue;
        for (int lane = 0; lane < Lanes::count; ++lane) {
            Picture picture = likeliest(lane);
            if (const int broken = brokenLines(picture, fewestBroken); broken < fewestBroken) {
                fewestBroken = broken;
                guess.picture = std::move(picture);
                finish = std::clamp(strength + patience, earliestFinish, latestFinish);
            }
        }
        const bool isNearlyRight = fewestBroken <= mostBrokenShare * static_cast<double>(m_lines.size());
        if (strength >= (isNearlyRight ? finish : latestFinish))
            break;
    }
    return guess;
}

/// Pulls each cell towards what it believes already.
void Beliefs::harden(double strength)
{
    for (Option &option : m_options) {
        const Lanes odds = option.bias * option.odds[0] * option.odds[1];
        option.bias = option.leaning * Lanes::of([&](int lane) {
                          return capped(roughPower(odds[lane], strength), maxPull);
                      });
    }
}

Picture Beliefs::likeliest(int lane) const
{
    Picture picture = m_lowestInks;
    for (auto option = m_options.begin(); option != m_options.end();) {
        const Cell cell = option->cell;
        Ink ink = option->lowestInk;
        for (double best = 1; option != m_options.end() && option->cell == cell; ++option) {
            const double odds = option->bias[lane] * option->odds[0][lane] * option->odds[1][lane];
            ink = odds > best ? option->ink : ink;
            best = std::max(best, odds);
        }
        picture[cell] = ink;
    }
    return picture;
}

/// Counts no further than `most`.
int Beliefs::brokenLines(const Picture &picture, int most) const
{
    int broken = 0;
    for (auto line = m_lines.begin(); line != m_lines.end() && broken < most; ++line)
        broken += clueOf(picture.line(line->line)) == line->clue ? 0 : 1;
    return broken;
}

void Beliefs::update(const LineModel &line)
{
    const int own = static_cast<int>(line.line.axis);
    const std::size_t stride = line.blocked.size();
    const auto positionOf = [&](const Option &option) { return positionIn(line.line, option.cell); };
    const auto slotOf = [&](const Option &option) { return (option.ink - 1) * stride + positionOf(option); };
    m_weights.assign(m_inkCount * stride, 1);
    m_shares.assign(m_weights.size(), 0);
    for (const int index : line.options) {
        const Option &option = m_options[index];
        m_weights[slotOf(option)] = option.odds[1 - own] * option.bias;
    }
    // Weights beyond the range of a double are rare, and the line can skip such a sweep.
    Lanes check = weighForward(line);
    check += weighBackward(line);

    std::partial_sum(m_shares.begin(), m_shares.end(), m_shares.begin());
    m_lowestShares.assign(stride, 1);
    for (const int index : line.options)
        m_lowestShares[positionOf(m_options[index])] -= m_shares[slotOf(m_options[index])];
    for (const int index : line.options) {
        Option &option = m_options[index];
        const Lanes share = m_shares[slotOf(option)];
        const Lanes lowestShare = m_lowestShares[positionOf(option)];
        const Lanes weight = m_weights[slotOf(option)];
        const Lanes odds = Lanes::of([&](int lane) {
            return capped(std::max(share[lane], leastShare)
                              / (std::max(lowestShare[lane], leastShare) * weight[lane]),
                          maxOdds);
        });
        option.odds[own] = Lanes::of([&, old = option.odds[own]](int lane) {
            const double fresh = odds[lane];
            const double kept = old[lane];
            return check[lane] < std::numeric_limits<double>::max() ? fresh : kept;
        });
    }
}

/// Also leaves each start's own weight in m_backward. Only ratios within a run matter, so each run is
/// scaled on its own. The result is finite where that has worked.
Lanes Beliefs::weighForward(const LineModel &line)
{
    const std::size_t stride = line.blocked.size();
    const RunModel *previous = nullptr;
    Lanes scale = 1;
    Lanes check = 0;
    for (const RunModel &run : line.runs) {
        const Lanes *const weights = &m_weights[(run.run.ink - 1) * stride];
        const int needsGap = previous && previous->run.ink == run.run.ink ? 1 : 0;
        Lanes weight = 1;
        Lanes before = previous ? 0 : 1;
        Lanes total = 0;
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
                if (line.blocked[end] != line.blocked[reached])
                    before = 0;
                before += m_forward[previous->offset + next] * scale;
                reached = end;
            }
            m_backward[slot] = weight;
            total += m_forward[slot++] =
                !previous || line.blocked[start] == line.blocked[reached] ? before * weight : Lanes(0);
        }
        scale = 1 / total;
        check += total * scale;
        previous = &run;
    }
    return check;
}

/// Adds to m_shares where each run starts, and subtracts where it ends. The result is as weighForward()'s.
Lanes Beliefs::weighBackward(const LineModel &line)
{
    const std::size_t stride = line.blocked.size();
    const RunModel *later = nullptr;
    Lanes scale = 1;
    Lanes check = 0;
    for (auto run = line.runs.rbegin(); run != line.runs.rend(); later = &*run++) {
        const int needsGap = later && later->run.ink == run->run.ink ? 1 : 0;
        const int count = static_cast<int>(run->starts.size());
        Lanes after = later ? 0 : 1;
        Lanes total = 0;
        Lanes backwardTotal = 0;
        int reached = later ? later->starts.back() : 0;
        int next = later ? static_cast<int>(later->starts.size()) - 1 : -1;
        for (int i = count - 1; i >= 0; --i) {
            const int end = run->starts[i] + run->run.length;
            for (; next >= 0 && later->starts[next] >= end + needsGap; --next) {
                const int start = later->starts[next];
                if (line.blocked[start] != line.blocked[reached])
                    after = 0;
                after += m_backward[later->offset + next] * scale;
                reached = start;
            }
            const Lanes rest = !later || line.blocked[end] == line.blocked[reached] ? after : Lanes(0);
            backwardTotal += m_backward[run->offset + i] *= rest;
            total += m_forward[run->offset + i] *= rest;
        }
        scale = 1 / backwardTotal;
        const Lanes toShare = 1 / total;
        check += backwardTotal * scale + total * toShare;
        Lanes *const shares = &m_shares[(run->run.ink - 1) * stride];
        for (int i = 0; i < count; ++i) {
            const Lanes share = m_forward[run->offset + i] * toShare;
            shares[run->starts[i]] += share;
            shares[run->starts[i] + run->run.length] -= share;
        }
    }
    return check;
}

} // namespace gridwright::solver
