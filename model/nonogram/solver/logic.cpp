#include "model/nonogram/solver/logic.h"

#include "model/nonogram/solver/line_kernel.h"
#include "model/nonogram/solver/lookahead.h"
#include "model/nonogram/solver/positions.h"

namespace gridwright {

using namespace solver;

namespace {

template <typename Deduce>
LogicOutcome applyTo(const Clues &clues, Position &position, const Stop &stop, Deduce deduce)
{
    Q_ASSERT(position.size() == clues.size());
    Board board(clues, stop);
    forEachCell(position.area(), [&](Cell cell) { board.keep(cell, position[cell]); });
    const LogicOutcome outcome = deduce(board);
    if (outcome != LogicOutcome::Contradiction)
        forEachCell(position.area(), [&](Cell cell) { position[cell] = board.at(cell); });
    return outcome;
}

} // namespace

bool settleLine(const Clue &clue, std::span<InkSet> cells)
{
    const int length = static_cast<int>(cells.size());
    const int words = wordCountFor(length);
    int planeCount = 1;
    for (const Run run : clue)
        planeCount = std::max(planeCount, run.ink + 1);

    const std::size_t stride = static_cast<std::size_t>(planeCount) * words;
    std::vector<Word> memory(2 * stride + scratchPlanes(clue) * words);
    Word *const planes = memory.data();
    Word *const narrowed = planes + stride;
    for (int plane = 0; plane < planeCount; ++plane) {
        for (int position = 0; position < length; ++position)
            planes[plane * words + position / wordBits] |=
                cells[position].contains(plane) ? bitAt(position) : 0;
    }
    if (!withWordCount(length, [&](auto count) {
            return narrowLine<count.value>(clue, length, planeCount, planes, narrowed, narrowed + stride);
        }))
        return false;

    std::ranges::fill(cells, InkSet());
    for (int plane = 0; plane < planeCount; ++plane) {
        for (int word = 0; word < words; ++word) {
            forEachBit(narrowed[plane * words + word], [&](int bit) {
                InkSet &cell = cells[word * wordBits + bit];
                cell = cell.with(plane);
            });
        }
    }
    return true;
}

LogicOutcome applyLineLogic(const Clues &clues, Position &position, const Stop &stop)
{
    return applyTo(clues, position, stop, [](Board &board) { return board.propagate(); });
}

LogicOutcome applyLookahead(const Clues &clues, Position &position, const Stop &stop)
{
    return applyTo(clues, position, stop, [](Board &board) {
        const LogicOutcome outcome = board.propagate();
        return outcome == LogicOutcome::Stuck ? Lookahead(board).run() : outcome;
    });
}

LogicOutcome sweepLines(const Clues &clues, Axis first, const std::function<bool(int)> &mayGoOn,
                        const Stop &stop)
{
    Board board(clues, stop);
    const std::vector<Line> lines = allLines(clues.size());
    int idleSweeps = 0;
    for (Axis axis = first; idleSweeps < std::ssize(axes) && mayGoOn(board.openCount());
         axis = otherAxis(axis)) {
        for (const Line line : lines)
            board.setEnabled(line, line.axis == axis);
        const int before = board.surplus();
        if (const LogicOutcome outcome = board.propagate(); outcome != LogicOutcome::Stuck)
            return outcome;
        idleSweeps = board.surplus() == before ? idleSweeps + 1 : 0;
    }
    return LogicOutcome::Stuck;
}

} // namespace gridwright
