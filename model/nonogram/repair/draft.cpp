#include "model/nonogram/repair/draft.h"

#include "model/nonogram/solver/positions.h"

// Scoring many one-cell changes of a picture, each by the number of cells that line logic would leave open.
//
// Solving the puzzle from nothing for each change would repeat nearly all of the work, because a change
// alters only two clues. But deductions made from the old clues of those two lines would be wrong for the
// new picture, so we cannot start from the solved position either.
//
// Instead, take a group of changes and switch off every line that any of them touches. What the remaining
// lines imply holds for each change in the group, so it is deduced once. Then split the group in two by row
// or by column. Each half touches fewer lines, so it switches more of them on and continues from the shared
// position, inside a Trial. For a single change, its two new clues go in and line logic runs to the end.
//
// The invariant is that the board holds only what follows from clues that the current group leaves alone.
// Line logic reaches the same result in any order, so the scores are exact.

namespace gridwright::solver {

struct Draft::Evaluation
{
    std::vector<Fix> fixes;
    std::size_t total;
    const Progress &progress;
    PerLine<char> isAffected; ///< All zero between uses.
};

Draft::Draft(const Picture &picture, int inkCount, const std::vector<Cell> &lockedCells, const Stop &stop)
    : m_original(picture), m_picture(picture), m_locked(picture.size()), m_lines(allLines(picture.size())),
      m_board(cluesOf(picture), stop, inkCount)
{
    for (const Cell cell : lockedCells) {
        if (m_locked.contains(cell))
            m_locked[cell] = 1;
    }
}

std::vector<Change> Draft::changes() const
{
    std::vector<Change> changes;
    changes.reserve(m_changed.size());
    for (const Cell cell : m_changed)
        changes.push_back({cell, m_picture[cell]});
    return changes;
}

std::vector<Change> Draft::reversals() const
{
    std::vector<Change> reversals = changes();
    for (Change &change : reversals)
        change = reversal(change.cell);
    return reversals;
}

void Draft::apply(Change change)
{
    constexpr int work = 20;
    m_board.spend(work);
    m_picture[change.cell] = change.ink;
    if (change == reversal(change.cell))
        m_changed.erase(change.cell);
    else
        m_changed.insert(change.cell);
    for (const Axis axis : axes)
        m_staleLines.insert(lineThrough(change.cell, axis));
}

void Draft::assign(const std::vector<Change> &changes)
{
    for (const Change change : reversals())
        apply(change);
    for (const Change change : changes)
        apply(change);
}

void Draft::refreshClues()
{
    while (!m_staleLines.empty() && !m_board.spend(m_picture.width())) {
        const Line line = m_staleLines.extract(m_staleLines.begin()).value();
        Board::NumberedClue clue = m_board.numbered(clueOf(m_picture.line(line)));
        if (clue.runs != m_board.clue(line))
            m_board.swapClue(line, clue);
    }
}

std::optional<std::vector<Cell>> Draft::openCells()
{
    refreshClues();
    const Board::Trial trial(m_board);
    for (const Line line : m_lines)
        m_board.setEnabled(line, true);
    if (m_board.propagate() == LogicOutcome::Stopped)
        return {};
    return m_board.openCells();
}

std::vector<Cell> Draft::unlockedAround(std::span<const Cell> cells) const
{
    Mask chosen(m_picture.size());
    for (const Cell cell : cells) {
        chosen[cell] = 1;
        for (const Cell neighbour : cell.neighbours()) {
            if (chosen.contains(neighbour))
                chosen[neighbour] = 1;
        }
    }
    return unlockedCells([&](Cell cell) { return chosen[cell] != 0; });
}

std::vector<Cell> Draft::unlockedInLineWith(std::span<const Cell> cells) const
{
    std::vector<bool> rows(m_picture.height());
    std::vector<bool> columns(m_picture.width());
    for (const Cell cell : cells)
        rows[cell.row] = columns[cell.column] = true;
    return unlockedCells([&](Cell cell) { return rows[cell.row] || columns[cell.column]; });
}

std::vector<Change> Draft::changesOf(std::span<const Cell> cells) const
{
    std::vector<Change> changes;
    for (const Cell cell : cells) {
        for (const Ink ink : InkSet::all(inkCount()).without(m_picture[cell]))
            changes.push_back({cell, ink});
    }
    return changes;
}

std::vector<Fix> Draft::evaluate(std::vector<Change> changes, const Progress &progress)
{
    refreshClues();
    Evaluation evaluation{
        .total = changes.size(), .progress = progress, .isAffected = PerLine<char>(m_picture.size())};
    for (const Line line : m_lines)
        m_board.setEnabled(line, false);
    if (!changes.empty())
        evaluateWithin(changes, m_lines, evaluation);
    return std::move(evaluation.fixes);
}

void Draft::evaluateOne(Change change, Evaluation &evaluation)
{
    std::array<Board::NumberedClue, 2> clues;
    const auto swapClues = [&] {
        for (const Axis axis : axes)
            m_board.swapClue(lineThrough(change.cell, axis), clues[static_cast<int>(axis)]);
    };
    const Ink ink = std::exchange(m_picture[change.cell], change.ink);
    for (const Axis axis : axes) {
        const Line line = lineThrough(change.cell, axis);
        clues[static_cast<int>(axis)] = m_board.numbered(clueOf(m_picture.line(line)));
        m_board.setEnabled(line, true);
        m_board.spend(lineLength(m_picture.size(), axis) / 4);
    }
    m_picture[change.cell] = ink;

    swapClues();
    if (m_board.propagate() != LogicOutcome::Stopped)
        evaluation.fixes.push_back({change.cell, change.ink, m_board.openCount()});
    swapClues();
    if (evaluation.progress)
        evaluation.progress(static_cast<double>(evaluation.fixes.size()) / evaluation.total);
}

void Draft::evaluateWithin(std::span<Change> changes, const std::vector<Line> &disabled,
                           Evaluation &evaluation)
{
    m_board.spend(std::ssize(changes));
    for (const Change &change : changes) {
        for (const Axis axis : axes)
            evaluation.isAffected[lineThrough(change.cell, axis)] = 1;
    }
    const Board::Trial trial(m_board);
    std::vector<Line> affected;
    affected.reserve(disabled.size());
    for (const Line line : disabled) {
        if (std::exchange(evaluation.isAffected[line], 0) != 0)
            affected.push_back(line);
        else
            m_board.setEnabled(line, true);
    }

    if (changes.size() == 1) {
        evaluateOne(changes.front(), evaluation);
    } else if (m_board.propagate() != LogicOutcome::Stopped) {
        const auto rows = std::ranges::count(affected, Axis::Row, &Line::axis);
        const std::span<const Line> longer = 2 * rows >= std::ssize(affected)
                                                 ? std::span(affected).first(rows)
                                                 : std::span(affected).subspan(rows);
        const Line middle = longer[longer.size() / 2];
        const auto isBefore = [&](Change change) { return lineThrough(change.cell, middle.axis) < middle; };
        // With one line on each axis, the changes differ in their ink alone.
        const std::size_t half =
            longer.size() == 1 ? changes.size() / 2
                               : std::partition(changes.begin(), changes.end(), isBefore) - changes.begin();
        evaluateWithin(changes.first(half), affected, evaluation);
        if (!isStopped())
            evaluateWithin(changes.subspan(half), affected, evaluation);
    }
    for (const Line line : disabled)
        m_board.setEnabled(line, false);
}

int kinship(const Picture &picture, Change change)
{
    int count = 0;
    forEachCell(change.cell.area().adjusted(-1, -1, 1, 1), [&](Cell cell) {
        const Ink ink = picture.contains(cell) ? picture[cell] : backgroundInk;
        count += cell != change.cell && ink == change.ink ? 1 : 0;
    });
    return count;
}

} // namespace gridwright::solver
