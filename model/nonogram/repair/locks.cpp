#include "model/nonogram/repair/locks.h"

#include "model/nonogram/solver/logic.h"
#include "model/nonogram/solver/positions.h"
#include "model/nonogram/solver/swap.h"

#include <cmath>

// Proving that the locked cells rule out every repair. A search that fails proves nothing, and there are
// too many ways to fill the unlocked cells to try them all. Both proofs here avoid that by the same fact:
// if a piece of a line is rearranged, keeping its own clue and the inks at its two ends, the whole line
// keeps its clue, whatever the rest of it holds.
//
// Against uniqueness: take a second solution that differs in locked cells only. In each line, cut the
// differences into short pieces that end in cells on which both agree, or at the edge. If each piece has
// the same clue in both pictures, for every filling of the few unlocked cells inside it, then any repair
// can be rearranged in the same way, and is ambiguous too.
//
// Against line logic: give it more than any repair could. Tell it every cell, except the open ones that are
// locked and have only locked neighbours, and give it a separate clue for each stretch of locked cells. If
// it is stuck even then, it is stuck for every repair.
//
// Both are one-sided: true is a proof, and false only means that none was found.

namespace gridwright::solver {

namespace {

constexpr double mostFillingsToTry = 5000;

struct Stretch
{
    Line line;
    int first;
    int length;

    template <typename T>
    std::vector<T> in(const Grid<T> &grid) const
    {
        std::vector<T> values(length);
        for (int i = 0; i < length; ++i)
            values[i] = grid[line.cell(first + i)];
        return values;
    }
};

std::vector<Stretch> stretchesOf(const Mask &locked)
{
    std::vector<Stretch> stretches;
    for (const Line line : allLines(locked.size())) {
        for (int position = 0; position < lineLength(locked.size(), line.axis); ++position) {
            if (!locked[line.cell(position)])
                continue;
            if (position == 0 || !locked[line.cell(position - 1)])
                stretches.push_back({line, position, 0});
            ++stretches.back().length;
        }
    }
    return stretches;
}

bool isDeeplyLocked(const Mask &locked, Cell cell)
{
    return locked[cell] && std::ranges::all_of(cell.neighbours(), [&](Cell neighbour) {
               return !locked.contains(neighbour) || locked[neighbour];
           });
}

/// One line of two pictures that have the same clues.
class TwinLines
{
public:
    TwinLines(Line line, const Picture &one, const Picture &other, int inkCount, const Mask &locked)
        : m_one(one.line(line)), m_other(other.line(line)), m_locked(locked.line(line)), m_inkCount(inkCount)
    {}

    /// Whether the two are sure to have the same clue, whatever the unlocked cells hold.
    bool stayTwins()
    {
        const int length = static_cast<int>(m_one.size());
        for (int position = 0; position < length; ++position) {
            if (m_one[position] == m_other[position])
                continue;
            const int first = std::max(position - 1, 0);
            const std::optional<int> last = endOfPiece(first);
            if (!last)
                return false;
            const auto unlocked = std::count(m_locked.begin() + first, m_locked.begin() + *last + 1, 0);
            if (std::pow(m_inkCount + 1, unlocked) > mostFillingsToTry || !alwaysAgree(first, *last, first))
                return false;
            position = *last;
        }
        return true;
    }

private:
    /// The nearest end of a rearranged piece. Nothing if an unlocked cell differs on the way.
    std::optional<int> endOfPiece(int first) const
    {
        const int length = static_cast<int>(m_one.size());
        int surplus = 0; // Of inked cells in one line, which spares most comparisons of clues.
        for (int last = first; last < length; ++last) {
            const bool differs = m_one[last] != m_other[last];
            if (differs && !m_locked[last])
                break;
            surplus += (m_one[last] != backgroundInk) - (m_other[last] != backgroundInk);
            if (last > first && (!differs || last == length - 1) && surplus == 0 && haveSameClue(first, last))
                return last;
        }
        return {};
    }

    bool haveSameClue(int first, int last) const
    {
        const int count = last - first + 1;
        return clueOf(std::span(m_one).subspan(first, count))
               == clueOf(std::span(m_other).subspan(first, count));
    }

    /// Tries every ink in the unlocked cells from `next` on.
    bool alwaysAgree(int first, int last, int next)
    {
        while (next <= last && m_locked[next])
            ++next;
        if (next > last)
            return haveSameClue(first, last);
        for (Ink ink = 0; ink <= m_inkCount; ++ink) {
            m_one[next] = m_other[next] = ink;
            if (!alwaysAgree(first, last, next + 1))
                return false;
        }
        return true;
    }

    std::vector<Ink> m_one;
    std::vector<Ink> m_other;
    std::vector<std::uint8_t> m_locked;
    int m_inkCount;
};

} // namespace

bool locksBlockLineLogic(const Picture &picture, int inkCount, const Mask &locked,
                         const std::vector<Cell> &open, const Stop &stop)
{
    Position position(picture.size());
    std::ranges::transform(picture.values(), position.values().begin(), &InkSet::only);
    for (const Cell cell : open) {
        if (isDeeplyLocked(locked, cell))
            position[cell] = InkSet::all(inkCount);
    }
    const std::vector<Stretch> stretches = stretchesOf(locked);
    for (Position before; before != position;) {
        before = position;
        for (const Stretch &stretch : stretches) {
            std::vector<InkSet> cells = stretch.in(position);
            if (stop.requested() || !settleLine(clueOf(stretch.in(picture)), cells))
                return false;
            for (int i = stretch.first; const InkSet inks : cells)
                position[stretch.line.cell(i++)] = inks;
        }
    }
    return !std::ranges::all_of(position.values(), &InkSet::isSettled);
}

bool locksForceAmbiguity(const Picture &picture, const Picture &other, int inkCount, const Mask &locked)
{
    return std::ranges::all_of(allLines(picture.size()), [&](Line line) {
        return TwinLines(line, picture, other, inkCount, locked).stayTwins();
    });
}

bool locksForceASwap(const Picture &picture, int inkCount, const Mask &locked, const Stop &stop)
{
    Picture swapped = picture;
    const auto isKept = [&](Swap swap) {
        if (!locked[swap.one] || !locked[swap.other])
            return false;
        const std::array sides{lineThrough(swap.one, Axis::Row), lineThrough(swap.one, Axis::Column),
                               lineThrough(swap.other, Axis::Row), lineThrough(swap.other, Axis::Column)};
        swap.applyTo(swapped);
        const bool kept = std::ranges::all_of(sides, [&](Line line) {
            return TwinLines(line, picture, swapped, inkCount, locked).stayTwins();
        });
        swap.applyTo(swapped);
        return kept;
    };
    return findSwap(picture, stop, isKept).has_value();
}

} // namespace gridwright::solver
