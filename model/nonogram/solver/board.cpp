#include "model/nonogram/solver/board.h"

#include "model/nonogram/solver/line_kernel.h"
#include "model/nonogram/solver/positions.h"

// Line logic on the whole grid: solve a line, queue the lines that cross the cells it changed, and repeat
// until the queue is empty. A candidate (an ink that a cell may have) is only ever removed, so this ends,
// and the order of the lines does not change where it ends. Lookahead and repair do it millions of times on
// nearly the same position, which explains the rest of the design.
//
// - Each candidate is stored in its row and in its column, so either can go to the line kernel as it is.
//   The two copies are always cleared together.
// - The queue is a bit per line. The bits that a row loses are exactly the columns to queue, so queueing is
//   one OR.
// - Every removal is written to a trail. A Trial remembers the trail's length and puts the later removals
//   back, so undoing an assumption costs no more than making it, and the grid is never copied.
// - Trials meet the same line in the same state again and again, so results are cached by clue number and
//   content. A slot holds the whole key: a collision costs time, but never gives a wrong result. A replaced
//   clue gets a new number, so nothing has to be invalidated.

namespace gridwright::solver {

namespace {

constexpr std::int64_t workBetweenPolls = 20'000;
// The cache grows with its use, because clearing a large one takes longer than an easy puzzle does.
constexpr std::size_t maxCacheWords = (2 << 20) / sizeof(Word);
constexpr int missesPerSlotToGrow = 4;
constexpr int firstCacheMisses = 1000;
constexpr int firstCacheBits = 10;

void setLowBits(Word *words, int count)
{
    std::fill_n(words, count / wordBits, ~Word{0});
    words[count / wordBits] = bitAt(count) - 1;
}

} // namespace

Board::Trial::Trial(Board &board)
    : m_board(board), m_trailSize(board.m_trailSize),
      m_outerStart(std::exchange(board.m_trialStart, board.m_trailSize)), m_surplus(board.m_surplus)
{
    ++m_board.m_trials;
}

Board::Trial::~Trial()
{
    Word *const words = m_board.m_words.data();
    for (const Removal &removal : removals())
        words[removal.offset] |= removal.bits;
    m_board.m_trailSize = m_trailSize;
    m_board.m_trialStart = m_outerStart;
    m_board.m_surplus = m_surplus;
    std::ranges::fill(m_board.m_pending, 0);
    --m_board.m_trials;
}

std::span<const Board::Removal> Board::Trial::removals() const
{
    return {m_board.m_trail.data() + m_trailSize, m_board.m_trailSize - m_trailSize};
}

Board::Board(const Clues &clues, Stop stop, int inkCount)
    : m_size(clues.size()), m_planes(std::max(inkCount, highestInk(clues)) + 1),
      m_wordCount(wordCountFor(std::max(m_size.width(), m_size.height()))),
      m_words(static_cast<std::size_t>(m_size.width() + m_size.height()) * m_planes * m_wordCount),
      m_surplus(m_size.width() * m_size.height() * (m_planes - 1)),
      m_pending(2 * static_cast<std::size_t>(m_wordCount)), m_stop(std::move(stop))
{
    m_clues.resize(clues.rows.size() + clues.columns.size());
    for (const Line line : allLines(m_size)) {
        NumberedClue clue = numbered(clues[line]);
        swapClue(line, clue);
        for (int plane = 0; plane < m_planes; ++plane)
            setLowBits(&m_words[offsetOf(line, plane, 0)], lineLength(m_size, line.axis));
    }
    m_enabled = m_pending;
    for (const Given given : clues.givens)
        keep(given.cell, InkSet::only(given.ink));
    m_cache.resize(2 * m_planes * m_wordCount + 1);
    m_propagate = withWordCount(std::max(m_size.width(), m_size.height()), [this](auto words) {
        if constexpr (words.value <= 2) {
            if (m_planes == 2)
                return &Board::propagateAs<words.value, 2>;
        }
        return &Board::propagateAs<words.value, 0>;
    });
}

InkSet Board::at(Cell cell) const
{
    InkSet inks;
    const Word *word = &m_words[offsetOf({Axis::Row, cell.row}, 0, cell.column)];
    for (int plane = 0; plane < m_planes; ++plane) {
        if (word[plane * m_wordCount] & bitAt(cell.column))
            inks = inks.with(plane);
    }
    return inks;
}

Word Board::openBits(int row, int word) const
{
    Word once = 0;
    Word twice = 0;
    for (int plane = 0; plane < m_planes; ++plane) {
        const Word bits = m_words[offsetOf({Axis::Row, row}, plane, word * wordBits)];
        twice |= once & bits;
        once |= bits;
    }
    return twice;
}

int Board::openCount() const
{
    if (m_planes == 2)
        return m_surplus;
    int count = 0;
    for (int row = 0; row < m_size.height(); ++row) {
        for (int word = 0; word < m_wordCount; ++word)
            count += std::popcount(openBits(row, word));
    }
    return count;
}

std::vector<Cell> Board::openCells() const
{
    std::vector<Cell> cells;
    for (int row = 0; row < m_size.height(); ++row) {
        for (int word = 0; word < m_wordCount; ++word)
            forEachBit(openBits(row, word), [&](int bit) { cells.push_back({row, word * wordBits + bit}); });
    }
    return cells;
}

Picture Board::picture() const
{
    Picture picture(m_size);
    for (int row = 0; row < m_size.height(); ++row) {
        for (int first = 0; first < m_size.width(); first += wordBits) {
            Word taken = m_words[offsetOf({Axis::Row, row}, backgroundInk, first)];
            for (int plane = 1; plane < m_planes; ++plane) {
                const Word bits = m_words[offsetOf({Axis::Row, row}, plane, first)] & ~taken;
                forEachBit(bits, [&](int bit) { picture[{row, first + bit}] = plane; });
                taken |= bits;
            }
        }
    }
    return picture;
}

std::vector<std::vector<int>> Board::runStarts(Line line) const
{
    std::vector<Word> result(static_cast<std::size_t>(m_planes) * m_wordCount);
    std::vector<Word> scratch(scratchPlanes(clue(line)) * m_wordCount);
    withWordCount(std::max(m_size.width(), m_size.height()), [&](auto words) {
        return narrowLine<words.value>(clue(line), lineLength(m_size, line.axis), m_planes,
                                       &m_words[offsetOf(line, 0, 0)], result.data(), scratch.data());
    });
    std::vector<std::vector<int>> starts(clue(line).size());
    for (std::size_t run = 0; run < starts.size(); ++run) {
        for (int word = 0; word < m_wordCount; ++word) {
            forEachBit(scratch[run * m_wordCount + word],
                       [&](int bit) { starts[run].push_back(word * wordBits + bit); });
        }
    }
    return starts;
}

void Board::keep(Cell cell, InkSet inks)
{
    const Line row{Axis::Row, cell.row};
    const Line column{Axis::Column, cell.column};
    reserveTrail(2 * static_cast<std::size_t>(m_planes));
    for (int plane = 0; plane < m_planes; ++plane) {
        const Removal inRow{offsetOf(row, plane, cell.column), bitAt(cell.column)};
        if (inks.contains(plane) || missing(inRow) != 0)
            continue;
        for (const Removal &removal : {inRow, Removal{offsetOf(column, plane, cell.row), bitAt(cell.row)}}) {
            m_words[removal.offset] &= ~removal.bits;
            m_trail[m_trailSize++] = removal;
        }
        --m_surplus;
        flagWord(m_pending, row) |= bitAt(cell.row);
        flagWord(m_pending, column) |= bitAt(cell.column);
    }
}

void Board::exchangeInks(Cell cell, Ink one, Ink other)
{
    for (const Ink ink : {one, other}) {
        m_words[offsetOf({Axis::Row, cell.row}, ink, cell.column)] ^= bitAt(cell.column);
        m_words[offsetOf({Axis::Column, cell.column}, ink, cell.row)] ^= bitAt(cell.row);
    }
}

void Board::remove(const Removal &removal)
{
    const int offset = static_cast<int>(removal.offset);
    const int index = offset / (m_planes * m_wordCount);
    const Line line =
        index < m_size.height() ? Line{Axis::Row, index} : Line{Axis::Column, index - m_size.height()};
    const InkSet others = InkSet::all(inkCount()).without(offset / m_wordCount % m_planes);
    forEachBit(removal.bits,
               [&](int bit) { keep(line.cell(offset % m_wordCount * wordBits + bit), others); });
}

void Board::setEnabled(Line line, bool enabled)
{
    if (enabled) {
        flagWord(m_enabled, line) |= bitAt(line.index);
        flagWord(m_pending, line) |= bitAt(line.index);
    } else {
        flagWord(m_enabled, line) &= ~bitAt(line.index);
    }
}

void Board::swapClue(Line line, NumberedClue &clue)
{
    m_scratch.resize(std::max(m_scratch.size(), scratchPlanes(clue.runs) * m_wordCount));
    std::swap(m_clues[indexOf(line)], clue);
    flagWord(m_pending, line) |= bitAt(line.index);
}

inline void Board::reserveTrail(std::size_t more)
{
    if (m_trials == 0)
        m_trailSize = 0; // Outside a trial, nothing is ever undone.
    if (m_trailSize + more > m_trail.size())
        growTrail(more);
}

void Board::growTrail(std::size_t more)
{
    // Merging the removals of each word bounds a trial by the size of the planes, not by their bits.
    if (m_trailSize - m_trialStart > m_words.size()) {
        std::vector<Word> merged(m_words.size());
        for (; m_trailSize > m_trialStart; --m_trailSize)
            merged[m_trail[m_trailSize - 1].offset] |= m_trail[m_trailSize - 1].bits;
        for (std::size_t offset = 0; offset < merged.size(); ++offset) {
            if (merged[offset] != 0)
                m_trail[m_trailSize++] = {offset, merged[offset]};
        }
    }
    m_trail.resize(std::max(m_trail.size(), 2 * (m_trailSize + more)));
}

bool Board::poll()
{
    if (m_work > m_workLimit || m_stop.requested())
        return true;
    m_nextPoll = m_work + workBetweenPolls;
    growCache();
    return false;
}

void Board::growCache()
{
    const std::size_t slotWords = 2 * m_planes * m_wordCount + 1;
    const int bits = m_cacheBits == 0 ? firstCacheBits : m_cacheBits + 1;
    if (m_cacheMisses < std::max(firstCacheMisses, missesPerSlotToGrow << m_cacheBits)
        || slotWords << bits > maxCacheWords)
        return;
    m_cacheBits = bits;
    m_cacheMisses = 0;
    m_cache.assign(slotWords << bits, 0);
}

/// The line's planes after line logic, or null for a contradiction.
template <int Words, int Planes>
inline const Word *Board::narrowed(int line, int length)
{
    const int planes = Planes != 0 ? Planes : m_planes;
    const int stride = planes * Words;
    const NumberedClue &clue = m_clues[line];
    const Word *const words = m_words.data() + line * stride;

    Word hash = clue.number * 0xbf58476d1ce4e5b9;
    for (int i = 0; i < stride; ++i)
        hash = (std::rotl(hash, 31) ^ words[i]) * 0x9e3779b97f4a7c15;
    Word *const slot = m_cache.data() + (hash >> 1 >> (wordBits - 1 - m_cacheBits)) * (2 * stride + 1);
    Word *const result = slot + 1 + stride;

    // The slot's first word is twice the clue's number, plus one if the line fits.
    Word difference = slot[0] >> 1 ^ clue.number;
    for (int i = 0; i < stride; ++i)
        difference |= slot[1 + i] ^ words[i];
    if (difference != 0) {
        ++m_cacheMisses;
        m_work += static_cast<std::int64_t>(clue.runs.size()) * Words;
        const bool fits = narrowLine<Words>(clue.runs, length, planes, words, result, m_scratch.data());
        slot[0] = clue.number << 1 | (fits ? 1 : 0);
        std::copy_n(words, stride, slot + 1);
    }
    return (slot[0] & 1) != 0 ? result : nullptr;
}

template <int Words, int Planes>
inline bool Board::settle(int axis, int index)
{
    const int planes = Planes != 0 ? Planes : m_planes;
    const int stride = planes * Words;
    const int line = axis == 0 ? index : m_size.height() + index;
    const int length = axis == 0 ? m_size.width() : m_size.height();
    const Word *const result = narrowed<Words, Planes>(line, length);
    if (!result)
        return false;

    Word *const words = m_words.data();
    const std::size_t own = static_cast<std::size_t>(line) * stride;
    Word changed = 0;
    for (int i = 0; i < stride; ++i)
        changed |= words[own + i] ^ result[i];
    if (changed == 0)
        return true;

    reserveTrail(static_cast<std::size_t>(stride) * (wordBits + 1));
    Removal *trail = m_trail.data() + m_trailSize;
    const std::size_t firstCrossing = (axis == 0 ? m_size.height() : 0) * stride + index / wordBits;
    const Word crossingBit = bitAt(index);
    int removedCount = 0;
    for (int plane = 0; plane < planes; ++plane) {
        for (int word = 0; word < Words; ++word) {
            const int i = plane * Words + word;
            const Word removed = words[own + i] ^ result[i];
            words[own + i] = result[i];
            *trail = {own + i, removed};
            trail += removed != 0 ? 1 : 0;
            m_pending[(1 - axis) * Words + word] |= removed;
            forEachBit(removed, [&](int bit) {
                const std::size_t offset = firstCrossing + (word * wordBits + bit) * stride + plane * Words;
                words[offset] &= ~crossingBit;
                *trail++ = {offset, crossingBit};
                ++removedCount;
            });
        }
    }
    m_trailSize = trail - m_trail.data();
    m_surplus -= removedCount;
    m_work += removedCount / 4;
    return true;
}

template <int Words, int Planes>
LogicOutcome Board::propagateAs()
{
    m_visited = {};
    // Settling a line only ever queues lines of the other axis, so the axes take turns.
    for (int axis = 0, turn = 0;; axis = 1 - axis, ++turn) {
        bool idle = true;
        for (int word = 0; word < Words; ++word) {
            const int flags = axis * Words + word;
            Word lines = std::exchange(m_pending[flags], 0) & m_enabled[flags];
            m_visited.bits[axis] |= lines;
            for (; lines != 0; lines &= lines - 1) {
                idle = false;
                if (spend(Words))
                    return LogicOutcome::Stopped;
                const int index = word * wordBits + std::countr_zero(lines);
                if (!settle<Words, Planes>(axis, index)) {
                    m_failedLine = {axes[axis], index};
                    return LogicOutcome::Contradiction;
                }
            }
        }
        if (idle && turn > 0)
            return m_surplus == 0 ? LogicOutcome::Solved : LogicOutcome::Stuck;
    }
}

} // namespace gridwright::solver
