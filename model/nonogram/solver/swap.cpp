#include "model/nonogram/solver/swap.h"

#include "model/grid/lines.h"

// The commonest ambiguity: two cells of one ink at opposite corners of a rectangle, whose other two corners
// are empty.
//
//     # .        . #
//     . #   or   # .
//
// Moving the ink to the other diagonal moves one cell along each of two rows and two columns. A line keeps
// its clue if that move only slides a run: a run of one cell may go anywhere in the free space beside it,
// and a longer run moves by one when the cell at one end jumps to the other. Neither may end up touching
// another run of its ink.
//
// So for each inked cell we work out how far it can move along its row and down its column, and look in
// that rectangle for a partner that can make the opposite moves. Most cells cannot move at all, so this
// costs little more than one pass over the picture, and needs no solving. It finds only this kind of
// ambiguity.

namespace gridwright::solver {

namespace {

/// The positions to which an inked cell can move along a line, in one direction, without changing the clue.
struct Reach
{
    int low = 0;
    int high = -1;

    bool contains(int position) const { return position >= low && position <= high; }
    bool isEmpty() const { return high < low; }
};

/// A run of one cell slides through its gap. A longer run moves by one, its last cell becoming its first.
Reach reachOf(const Picture &picture, Cell cell, Axis axis, int step)
{
    const Line line = lineThrough(cell, axis);
    const int length = lineLength(picture.size(), axis);
    const auto has = [&](int position, Ink ink) {
        return position >= 0 && position < length && picture[line.cell(position)] == ink;
    };
    const Ink ink = picture[cell];
    const int from = positionIn(line, cell);
    if (has(from - step, ink))
        return {};
    int nearest = from + step;
    while (has(nearest, ink))
        nearest += step;
    const auto isFree = [&](int position) {
        return has(position, backgroundInk) && !has(position + step, ink);
    };
    if (!isFree(nearest))
        return {};
    int farthest = nearest;
    while (nearest == from + step && isFree(farthest + step))
        farthest += step;
    return {std::min(nearest, farthest), std::max(nearest, farthest)};
}

/// The opposite corner of a rectangle that lies below `cell`, on the side that `step` points to.
std::optional<Cell> partnerOf(const Picture &picture, Cell cell, int step, const SwapFilter &isWanted)
{
    const Reach columns = reachOf(picture, cell, Axis::Row, step);
    if (columns.isEmpty())
        return {};
    const Reach rows = reachOf(picture, cell, Axis::Column, 1);
    for (int row = rows.low; row <= rows.high; ++row) {
        for (int column = columns.low; column <= columns.high; ++column) {
            const Cell other{row, column};
            if (picture[other] == picture[cell]
                && reachOf(picture, other, Axis::Row, -step).contains(cell.column)
                && reachOf(picture, other, Axis::Column, -1).contains(cell.row)
                && (!isWanted || isWanted({cell, other})))
                return other;
        }
    }
    return {};
}

} // namespace

void Swap::applyTo(Picture &picture) const
{
    std::swap(picture[one], picture[{one.row, other.column}]);
    std::swap(picture[other], picture[{other.row, one.column}]);
}

std::optional<Swap> findSwap(const Picture &picture, const Stop &stop, const SwapFilter &isWanted)
{
    for (int row = 0; row < picture.height() && !stop.requested(); ++row) {
        for (Cell cell{row, 0}; cell.column < picture.width(); ++cell.column) {
            if (picture[cell] == backgroundInk)
                continue;
            for (const int step : {1, -1}) {
                if (const auto partner = partnerOf(picture, cell, step, isWanted))
                    return Swap{cell, *partner};
            }
        }
    }
    return {};
}

} // namespace gridwright::solver
