// A beam search for a game that scores more than the autoplay's.
//
// Points are squares, so one huge group is worth more than all the small ones together. A good game saves one
// colour and the rainbows, clears the others away so that gravity gathers what was saved, and takes that
// last. So while a board has other moves, only those are tried, and only a few of them: for the same work,
// more boards do better than more moves from each. After each step the most promising boards are kept; see
// rate().
//
// The saved blocks may scatter again, so every board whose groups are worth nearly the best score so far is
// also played to its end by the autoplay, which takes the largest group first.

#include "model/blocks/engine/beam.h"

#include "model/base/random.h"
#include "model/blocks/engine/bit_groups.h"
#include "model/blocks/engine/fast_game.h"

#include <QHash>

#include <deque>
#include <unordered_set>

namespace gridwright {

using namespace bitplanes;

namespace {

using Pieces = GroupFinder::Pieces;

constexpr int movesTried = 8;
/// A timed pass always keeps time for this many more steps, and widens by this factor a step at most.
constexpr int spareSteps = 6;
constexpr double widthGrowth = 4;
/// Of the best score, which a board's points and groups must reach for the autoplay to finish it.
constexpr double promisingShare = 0.8;
/// An exhaustive pass counts the moves that wait to be made against its width too.
constexpr std::size_t mostChildrenPerBoard = 16;

/// A board of the beam, apart from its blocks.
struct Node
{
    qint64 score = 0;
    int lastStep = -1; ///< In the trail.
};

struct Step
{
    int previous = -1;
    Cell anchor;
};

/// A move from a node. It is made again if it is kept, which takes less memory than keeping its board.
struct Child
{
    int parent = 0;
    Cell anchor;
    qint64 score = 0;
    double promise = 0;
    double savedPoints = 0; ///< What the groups of the saved colour would score now.
    std::size_t hash = 0;
};

class Beam
{
public:
    Beam(const Blocks &start, const BeamPlan &plan, Stop stop)
        : m_plan(plan), m_stop(std::move(stop)), m_random(plan.seed), m_board(start),
          m_finder(start.width(), highestColor(start)),
          m_slices(m_board.slices().begin(), m_board.slices().end())
    {}

    BeamResult run()
    {
        finishByAutoplay(0);
        bool goesOn = true;
        int steps = 0;
        for (int width = m_plan.steps > 0 ? 1 : m_plan.width; goesOn && !m_nodes.empty(); ++steps) {
            const Seconds before = m_stop.remaining();
            const auto boards = static_cast<double>(std::max(std::ssize(m_nodes), std::ptrdiff_t{width}));
            goesOn = expandAll() && keepBest(width);
            if (m_plan.steps > 0) {
                const Seconds forNextStep = m_stop.remaining() / std::max(m_plan.steps - steps, spareSteps);
                const double affordable =
                    boards * (forNextStep / std::max(before - m_stop.remaining(), Seconds(1e-6)));
                width = static_cast<int>(
                    std::clamp<double>(std::min(affordable, widthGrowth * boards), 1, m_plan.width));
            }
        }
        if (!goesOn && !m_plan.isExhaustive && !m_stop.cancelled())
            finishByAutoplay(0);

        BeamResult result{.score = m_best.score, .steps = steps, .isProven = goesOn && m_plan.isExhaustive};
        for (int step = m_best.lastStep; step >= 0; step = m_trail[step].previous)
            result.moves.push_back(m_trail[step].anchor);
        std::ranges::reverse(result.moves);
        return result;
    }

#ifdef GRIDWRIGHT_AVX2
    /// See FastGame.
    [[gnu::target("avx2,bmi,popcnt"), gnu::flatten]] BeamResult runWithAvx2() { return run(); }
#endif

private:
    void load(int node)
    {
        const std::span<Slice> board = m_board.slices();
        std::copy_n(m_slices.begin() + node * std::ssize(board), board.size(), board.begin());
    }

    void play(int node, Cell anchor)
    {
        load(node);
        m_finder.removeAt(m_board, anchor);
        m_board.settle();
    }

    void finishByAutoplay(int node)
    {
        load(node);
        Node end = m_nodes[node];
        for (; const auto group = m_finder.removeBest(m_board); m_board.settle())
            end.score += group->points();
        if (end.score > m_best.score)
            m_best = end;
    }

    void chooseMoves(int node)
    {
        load(node);
        m_moves.clear();
        m_finder.forEachPatch(m_board, [this](Block color, Pieces pieces) {
            if (const Group group = m_finder.groupOf(color, pieces); group.rainbows < group.size)
                m_moves.push_back(group);
        });
        if (m_plan.isExhaustive)
            return;
        const auto takesSaved = [this](const Group &group) {
            return group.color == m_plan.savedColor || group.rainbows > 0;
        };
        if (!std::ranges::all_of(m_moves, takesSaved))
            std::erase_if(m_moves, takesSaved);
        const int count = static_cast<int>(m_moves.size());
        for (int index = 0; index < std::min(count, movesTried); ++index)
            std::swap(m_moves[index], m_moves[m_random.between(index, count - 1)]);
        m_moves.resize(std::min(count, movesTried));
    }

    bool expandAll()
    {
        m_children.clear();
        for (int parent = 0; parent < std::ssize(m_nodes); ++parent) {
            chooseMoves(parent);
            if (m_stop.requested()
                || m_children.size() + m_moves.size() > mostChildrenPerBoard * m_plan.width)
                return false;
            if (m_moves.empty() && m_nodes[parent].score > m_best.score)
                m_best = m_nodes[parent];
            for (const Group &group : m_moves) {
                play(parent, group.anchor);
                m_children.push_back({parent, group.anchor, m_nodes[parent].score + group.points()});
                rate(m_children.back());
            }
        }
        return true;
    }

    /// A board promises its score, what its groups would score, and more for saved blocks that are many and
    /// close together, and for other blocks that can still be cleared. The weights were found by trial.
    void rate(Child &child)
    {
        const std::span<const Slice> slices = m_board.slices();
        child.hash = qHashBits(slices.data(), slices.size_bytes());
        child.promise = static_cast<double>(child.score);
        if (m_plan.isExhaustive)
            return;

        qint64 saved = 0;
        qint64 blocks = 0;
        qint64 rows = 0;
        qint64 columns = 0;
        qint64 squares = 0;
        for (int strip = 0; strip < m_board.stripCount(); ++strip) {
            for (int row = 0; row < m_board.side(); ++row) {
                const Slice &slice = m_board.strip(strip)[row];
                blocks += std::popcount(~(slice.holding(emptyBlock) | slice.holding(blackBlock)));
                for (Word cells = slice.holding(m_plan.savedColor) | slice.holding(rainbowBlock); cells != 0;
                     cells &= cells - 1) {
                    const int column = strip * wordBits + std::countr_zero(cells);
                    ++saved;
                    rows += row;
                    columns += column;
                    squares += row * row + column * column;
                }
            }
        }
        qint64 otherPoints = 0;
        qint64 stranded = blocks - saved;
        m_finder.forEachPatch(m_board, [&](Block color, Pieces pieces) {
            const int size = GroupFinder::sizeOf(pieces);
            if (color == m_plan.savedColor) {
                child.savedPoints += size * size;
            } else if (m_finder.groupOf(color, pieces).rainbows == 0) {
                otherPoints += size * size;
                stranded -= size;
            }
        });
        // The sum of the squared distances of the saved blocks from their centre.
        const qint64 spread = saved == 0 ? 0 : squares - (rows * rows + columns * columns) / saved;
        const qint64 outlook = otherPoints + 2 * saved * saved - spread - saved * stranded / 5;
        child.promise += child.savedPoints + static_cast<double>(outlook);
    }

    /// Of equal boards the one with the highest score comes first, and the others are dropped.
    bool keepBest(int width)
    {
        std::ranges::sort(m_children, std::greater(), &Child::promise);
        std::unordered_set<std::size_t> seen;
        std::erase_if(m_children, [&](const Child &child) { return !seen.insert(child.hash).second; });
        if (std::ssize(m_children) > width && m_plan.isExhaustive)
            return false;
        m_children.resize(std::min<std::size_t>(m_children.size(), width));

        std::vector<Slice> slices;
        std::vector<Node> nodes;
        slices.reserve(m_children.size() * m_board.slices().size());
        for (const Child &child : m_children) {
            play(child.parent, child.anchor);
            slices.insert(slices.end(), m_board.slices().begin(), m_board.slices().end());
            nodes.push_back({child.score, static_cast<int>(m_trail.size())});
            m_trail.push_back({m_nodes[child.parent].lastStep, child.anchor});
        }
        m_slices = std::move(slices);
        m_nodes = std::move(nodes);
        for (int node = 0; node < std::ssize(m_nodes) && !m_plan.isExhaustive; ++node) {
            const double worth = static_cast<double>(m_nodes[node].score) + m_children[node].savedPoints;
            if (worth > promisingShare * static_cast<double>(m_best.score) && !m_stop.requested())
                finishByAutoplay(node);
        }
        return true;
    }

    BeamPlan m_plan;
    Stop m_stop;
    Random m_random;
    BitBoard m_board;
    GroupFinder m_finder;
    std::vector<Slice> m_slices; ///< The boards of the nodes, one after the other.
    std::vector<Node> m_nodes{1};
    std::vector<Child> m_children;
    std::vector<Group> m_moves;
    std::deque<Step> m_trail;
    Node m_best;
};

} // namespace

BeamResult searchBeam(const Blocks &start, const BeamPlan &plan, const Stop &stop)
{
    Beam beam(start, plan, stop);
#ifdef GRIDWRIGHT_AVX2
    if (FastGame::supportedInstructions().back() == FastGame::Instructions::Avx2)
        return beam.runWithAvx2();
#endif
    return beam.run();
}

std::size_t beamBytesPerBoard(int side)
{
    const auto length = static_cast<std::size_t>(side);
    const std::size_t board = sizeof(Slice) * length * (length / wordBits + 1);
    // A vector may have room for twice its content, and a step removes two blocks at least.
    return 2 * board + 3 * mostChildrenPerBoard * sizeof(Child) + length * length / 2 * sizeof(Step);
}

} // namespace gridwright
