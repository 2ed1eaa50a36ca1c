#include "model/solver/draft.h"

namespace gridwright::solver {

namespace {

std::vector<Line> allLines(QSize size)
{
    std::vector<Line> lines;
    for (const Axis axis : axes) {
        for (int index = 0; index < lineCount(size, axis); ++index)
            lines.push_back({axis, index});
    }
    return lines;
}

} // namespace

struct Draft::Evaluation
{
    std::vector<Fix> fixes;
    std::size_t total;
    const Progress &progress;
    std::array<std::vector<std::uint8_t>, 2> isAffected; ///< By axis and index; all zero between uses.

    std::uint8_t &affected(Line line) { return isAffected[static_cast<int>(line.axis)][line.index]; }
};

Draft::Draft(const Picture &picture, int inkCount, const std::vector<Cell> &lockedCells, const Stop &stop)
    : m_picture(picture), m_locked(picture.size()), m_board(cluesOf(picture), stop, inkCount)
{
    for (const Cell cell : lockedCells) {
        if (m_locked.contains(cell))
            m_locked[cell] = 1;
    }
}

Board::NumberedClue Draft::clueAfter(Change change, Axis axis)
{
    std::vector<Ink> cells = m_picture.line(lineThrough(change.cell, axis));
    cells[axis == Axis::Row ? change.cell.column : change.cell.row] = change.ink;
    m_board.spend(std::ssize(cells) / 8);
    return m_board.numbered(clueOf(cells));
}

void Draft::apply(Change change)
{
    for (const Axis axis : axes) {
        Board::NumberedClue clue = clueAfter(change, axis);
        m_board.swapClue(lineThrough(change.cell, axis), clue);
    }
    m_picture[change.cell] = change.ink;
}

std::optional<std::vector<Cell>> Draft::openCells()
{
    const Board::Trial trial(m_board);
    for (const Line line : allLines(m_picture.size()))
        m_board.setEnabled(line, true);
    if (m_board.propagate() == LogicOutcome::Stopped)
        return {};
    return m_board.openCells();
}

std::vector<Change> Draft::changesAround(const std::vector<Cell> &cells) const
{
    Mask chosen(m_picture.size());
    for (const Cell cell : cells) {
        chosen[cell] = 1;
        for (const Cell neighbour : cell.neighbours()) {
            if (chosen.contains(neighbour))
                chosen[neighbour] = 1;
        }
    }
    std::vector<Change> changes;
    forEachCell(chosen.area(), [&](Cell cell) {
        for (Ink ink = 0; chosen[cell] && !m_locked[cell] && ink <= inkCount(); ++ink) {
            if (ink != m_picture[cell])
                changes.push_back({cell, ink});
        }
    });
    return changes;
}

std::vector<Fix> Draft::evaluate(std::vector<Change> changes, const Progress &progress)
{
    Evaluation evaluation{.total = changes.size(), .progress = progress};
    for (const Axis axis : axes)
        evaluation.isAffected[static_cast<int>(axis)].resize(lineCount(m_picture.size(), axis));
    const std::vector<Line> lines = allLines(m_picture.size());
    for (const Line line : lines)
        m_board.setEnabled(line, false);
    if (!changes.empty())
        evaluateWithin(changes, lines, evaluation);
    return std::move(evaluation.fixes);
}

// A change alters two clues only. So what follows from the lines that none of a group of changes
// touches is deduced once for the whole group, which is then halved.
void Draft::evaluateWithin(std::span<Change> changes, const std::vector<Line> &disabled,
                           Evaluation &evaluation)
{
    for (const Change &change : changes) {
        for (const Axis axis : axes)
            evaluation.affected(lineThrough(change.cell, axis)) = 1;
    }
    const Board::Trial trial(m_board);
    std::vector<Line> affected;
    affected.reserve(disabled.size());
    for (const Line line : disabled) {
        if (std::exchange(evaluation.affected(line), 0) != 0)
            affected.push_back(line);
        else
            m_board.setEnabled(line, true);
    }

    if (changes.size() == 1) {
        const Change change = changes.front();
        std::array clues{clueAfter(change, Axis::Row), clueAfter(change, Axis::Column)};
        for (int i = 0; const Line line : affected) {
            m_board.swapClue(line, clues[i++]);
            m_board.setEnabled(line, true);
        }
        if (m_board.propagate() != LogicOutcome::Stopped)
            evaluation.fixes.push_back({change.cell, change.ink, m_board.openCount()});
        for (int i = 0; const Line line : affected)
            m_board.swapClue(line, clues[i++]);
        if (evaluation.progress)
            evaluation.progress(static_cast<double>(evaluation.fixes.size()) / evaluation.total);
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
