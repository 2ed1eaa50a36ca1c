#pragma once

#include "model/nonogram/solver/bits.h"
#include "model/nonogram/solver/logic.h"

#include <limits>

namespace gridwright::solver {

/// A set of lines that may hold too many: lines 64 apart share a bit.
struct LineSet
{
    std::array<Word, 2> bits{}; ///< By axis.

    bool intersects(const LineSet &other) const
    {
        return ((bits[0] & other.bits[0]) | (bits[1] & other.bits[1])) != 0;
    }

    bool contains(const LineSet &other) const
    {
        return ((other.bits[0] & ~bits[0]) | (other.bits[1] & ~bits[1])) == 0;
    }

    LineSet &operator|=(const LineSet &other)
    {
        bits[0] |= other.bits[0];
        bits[1] |= other.bits[1];
        return *this;
    }
};

/// A position under line logic. Every candidate is stored twice, in the bit planes of its row and of its
/// column, so that both can be settled a word at a time.
class Board
{
public:
    /// Candidates that were ruled out: bits of one word of the planes.
    struct Removal
    {
        std::size_t offset;
        Word bits;
    };

    /// Takes back all narrowing that happened during its life. Trials nest, and each begins on a
    /// board that has been propagated.
    class Trial
    {
    public:
        explicit Trial(Board &board);
        ~Trial();
        Q_DISABLE_COPY_MOVE(Trial)

        std::span<const Removal> removals() const;

    private:
        Board &m_board;
        std::size_t m_trailSize;
        std::size_t m_outerStart;
        int m_surplus;
    };

    /// A clue with a number that no other clue of this board has, under which its results are cached.
    struct NumberedClue
    {
        Clue runs;
        Word number = 0;
    };

    /// Only the givens are known yet. There is room for the inks of the clues, and at least for `inkCount`.
    Board(const Clues &clues, Stop stop, int inkCount = 1);

    QSize size() const { return m_size; }
    int inkCount() const { return m_planes - 1; }
    const Clue &clue(Line line) const { return m_clues[indexOf(line)].runs; }

    InkSet at(Cell cell) const;
    /// Candidates beyond one a cell: 0 when solved, and with one ink the number of open cells.
    int surplus() const { return m_surplus; }
    int openCount() const;
    /// In reading order.
    std::vector<Cell> openCells() const;
    /// The lowest ink of each cell: the solution, once there is one.
    Picture picture() const;
    /// For each run of a line that has been settled, the positions where it can start, in order.
    std::vector<std::vector<int>> runStarts(Line line) const;

    /// Narrows a cell. Like all changes, it has no consequences before propagate().
    void keep(Cell cell, InkSet inks);
    /// Lets a cell that may have just one of these inks have the other instead. Trials do not take that back.
    void exchangeInks(Cell cell, Ink one, Ink other);
    /// Rules out again what a finished trial had ruled out.
    void remove(const Removal &removal);
    /// Whether these candidates are ruled out now, as a subset of their bits.
    Word missing(const Removal &removal) const { return removal.bits & ~m_words[removal.offset]; }

    /// Line logic, until nothing changes. After a contradiction, only ending a trial makes sense.
    LogicOutcome propagate() { return (this->*m_propagate)(); }
    /// The lines that the last propagate() looked at. The others were neither changed nor used.
    LineSet visitedLines() const { return m_visited; }
    /// The line that showed the last contradiction.
    Line failedLine() const { return m_failedLine; }

    /// Line logic ignores a line that is switched off. Trials take back neither this nor clues.
    void setEnabled(Line line, bool enabled);
    NumberedClue numbered(Clue clue) { return {std::move(clue), ++m_lastClueNumber}; }
    /// Exchanges a line's clue with `clue`. What was deduced from the old one stays.
    void swapClue(Line line, NumberedClue &clue);

    /// Effort so far, in units of about one run of a short line. Budgets in it give the same result on
    /// every machine.
    std::int64_t work() const { return m_work; }
    /// Past this much work(), the board acts as if it had been stopped.
    void limitWork(std::int64_t limit) { m_workLimit = limit; }
    /// Counts effort spent outside the board, and tells whether to stop. Once true, it stays true.
    bool spend(std::int64_t work)
    {
        m_work += work;
        return m_work >= m_nextPoll && poll();
    }
    const Stop &stop() const { return m_stop; }

private:
    /// `Planes` is the number of planes, or 0 if that is only known at run time.
    template <int Words, int Planes>
    LogicOutcome propagateAs();
    template <int Words, int Planes>
    bool settle(int axis, int index);
    template <int Words, int Planes>
    const Word *narrowed(int line, int length);

    int indexOf(Line line) const { return line.index + (line.axis == Axis::Row ? 0 : m_size.height()); }
    std::size_t offsetOf(Line line, int plane, int position) const
    {
        return (indexOf(line) * m_planes + plane) * m_wordCount + position / wordBits;
    }
    Word &flagWord(std::vector<Word> &flags, Line line) const
    {
        return flags[static_cast<int>(line.axis) * m_wordCount + line.index / wordBits];
    }
    Word openBits(int row, int word) const;
    void reserveTrail(std::size_t more);
    void growTrail(std::size_t more);
    bool poll();
    void growCache();

    QSize m_size;
    int m_planes;
    int m_wordCount;
    std::vector<NumberedClue> m_clues; ///< Rows, then columns.
    Word m_lastClueNumber = 0;
    std::vector<Word> m_words; ///< By line, then plane.
    int m_surplus;

    std::vector<Word> m_pending; ///< A bit per line, by axis.
    std::vector<Word> m_enabled;
    LineSet m_visited;
    Line m_failedLine;
    LogicOutcome (Board::*m_propagate)();

    std::vector<Removal> m_trail; ///< Its size is its capacity, so that the hot loop checks nothing.
    std::size_t m_trailSize = 0;
    std::size_t m_trialStart = 0; ///< Where the innermost trial's part of the trail begins.
    int m_trials = 0;

    std::vector<Word> m_scratch;
    /// Each slot holds a clue's number, a line's planes and what line logic makes of them.
    std::vector<Word> m_cache;
    int m_cacheBits = 0;
    std::int64_t m_cacheMisses = 0;

    Stop m_stop;
    std::int64_t m_work = 0;
    std::int64_t m_workLimit = std::numeric_limits<std::int64_t>::max();
    std::int64_t m_nextPoll = 0;
};

} // namespace gridwright::solver
