#include "model/nonogram/solver/nearby.h"

#include "model/nonogram/solver/lookahead.h"

// Looking for a second solution close to a known one.
//
// When a drawing is ambiguous, the other solution usually differs in one small area. So we fix every open
// cell outside a window to its ink in the known solution. Line logic then settles most of the window too,
// and what is left is small enough for a depth-first search with lookahead. Fixing cells to a real solution
// can never cause a contradiction, and anything found solves the whole puzzle.
//
// The windows come from halving the bounding box of the open cells along its longer side. A third window
// straddles the cut, for an ambiguity that the cut would split. Each is divided further before it is
// searched, so the cheap searches come first. While the user draws, the last check's second solution is the
// best clue of all, since most strokes leave its ambiguity where it was: searchAroundHint() uses it as the
// window.
//
// All of this runs on a budget of work. If it finds nothing, the complete stages follow.

namespace gridwright::solver {

namespace {

// Budgets of work, for each open cell.
constexpr std::int64_t workInOneWindow = 300;
constexpr std::int64_t workInAllWindows = 600;
// A window with more open cells is only divided, which also bounds the depth of the recursion.
constexpr std::size_t mostCellsToSearch = 400;
constexpr std::size_t fewestCellsToDivide = 40;

/// Depth-first, from a position where lookahead is stuck.
void branch(Board &board, Solutions &solutions, const Lookahead &stuck, std::int64_t workLimit)
{
    const auto [cell, ink] = stuck.bestBranch();
    for (const InkSet inks : {InkSet::only(ink), board.at(cell).without(ink)}) {
        if (solutions.areEnough() || board.work() > workLimit || board.spend(0))
            return;
        const Board::Trial trial(board);
        Lookahead lookahead = stuck;
        const LogicOutcome outcome = lookahead.assume(cell, inks);
        if (outcome == LogicOutcome::Solved)
            solutions.offer(board.picture());
        else if (outcome == LogicOutcome::Stuck)
            branch(board, solutions, lookahead, workLimit);
    }
}

void searchOpenCells(Board &board, Solutions &solutions)
{
    const std::int64_t workLimit = board.work() + workInOneWindow * board.surplus();
    Lookahead lookahead(board, &solutions);
    if (lookahead.run() == LogicOutcome::Stuck)
        branch(board, solutions, lookahead, workLimit);
}

/// Gives the cells that are not free their inks in the first solution. Returns those that stay open.
template <typename IsFree>
std::vector<Cell> holdOthers(Board &board, const Picture &solution, const std::vector<Cell> &open,
                             IsFree isFree)
{
    for (const Cell cell : open) {
        if (!isFree(cell))
            board.keep(cell, InkSet::only(solution[cell]));
        if (board.spend(1))
            return {};
    }
    return board.propagate() == LogicOutcome::Stuck ? board.openCells() : std::vector<Cell>();
}

void searchParts(Board &board, Solutions &solutions, const std::vector<Cell> &open, std::int64_t workLimit)
{
    QRect bounds;
    for (const Cell cell : open)
        bounds |= cell.area();
    const bool isWide = bounds.width() > bounds.height();
    const int length = isWide ? bounds.width() : bounds.height();
    const int half = (length + 1) / 2;
    for (const int offset : {0, length - half, (length - half) / 2}) {
        if (solutions.areEnough() || board.work() > workLimit)
            return;
        const QRect window = isWide ? QRect(bounds.left() + offset, bounds.top(), half, bounds.height())
                                    : QRect(bounds.left(), bounds.top() + offset, bounds.width(), half);
        const Board::Trial trial(board);
        const std::vector<Cell> rest = holdOthers(board, solutions.first(), open,
                                                  [&](Cell cell) { return window.contains(cell.point()); });
        if (rest.size() >= fewestCellsToDivide)
            searchParts(board, solutions, rest, workLimit);
        if (!rest.empty() && rest.size() <= mostCellsToSearch && !solutions.areEnough())
            searchOpenCells(board, solutions);
    }
}

} // namespace

void searchAroundHint(Board &board, Solutions &solutions, const Picture &hint)
{
    const Picture &solution = solutions.first();
    if (hint.size() != solution.size())
        return;
    const auto differs = [&](Cell cell) { return hint.contains(cell) && hint[cell] != solution[cell]; };
    const Board::Trial trial(board);
    const std::vector<Cell> rest = holdOthers(board, solution, board.openCells(), [&](Cell cell) {
        return differs(cell) || std::ranges::any_of(cell.neighbours(), differs);
    });
    if (!rest.empty() && rest.size() <= mostCellsToSearch)
        searchOpenCells(board, solutions);
}

void searchWindows(Board &board, Solutions &solutions)
{
    const std::vector<Cell> open = board.openCells();
    if (open.size() >= fewestCellsToDivide)
        searchParts(board, solutions, open, board.work() + workInAllWindows * std::ssize(open));
    else if (const Board::Trial trial(board); !open.empty())
        searchOpenCells(board, solutions);
}

} // namespace gridwright::solver
