#include "model/nonogram/repair/working_picture.h"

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
//
// estimate() does start from the solved position, with the changed cell put right. All that it holds is true
// of the new picture, but may no longer follow from the clues. Knowing more never makes line logic find less,
// so this gives a lower bound on the open cells, for the cost of a few lines. That is enough to tell which
// changes deserve an exact score.

namespace gridwright::solver {

struct WorkingPicture::Evaluation
{
    std::vector<Fix> fixes;
    PerLine<char> isAffected; ///< All zero between uses.
};

WorkingPicture::WorkingPicture(const RepairRequest &request, ShapeConstraint constraint, RepairStyle style,
                               const Stop &stop)
    : m_original(request.picture), m_picture(request.picture), m_givens(request.givens),
      m_certainty(request.certainty), m_constraint(constraint),
      m_symmetry(constraint == ShapeConstraint::Symmetry ? Symmetry::of(m_picture) : Symmetry()),
      m_locked(m_picture.size()), m_frozen(m_picture.size()), m_givenUp(m_picture.size()),
      m_lines(allLines(m_picture.size())), m_board(cluesOf(m_picture, m_givens), stop, request.inkCount)
{
    if (style == RepairStyle::Smooth)
        m_thickening.emplace(m_original);
    for (const Cell cell : request.lockedCells) {
        if (m_locked.contains(cell))
            m_locked[cell] = !isGiven(m_givens, cell);
    }
    forEachCell(m_frozen.area(), [&](Cell cell) {
        const Symmetry::Orbit orbit = m_symmetry.orbitOf(cell);
        m_frozen[cell] = cell != orbit.front() || std::ranges::any_of(orbit, [&](Cell image) {
                             return !m_locked.contains(image) || m_locked[image] || isGiven(m_givens, image);
                         });
    });
}

bool WorkingPicture::allows(Change change, bool mayStartLayer)
{
    if (m_frozen[change.cell]
        || (m_thickening && !m_thickening->allows(m_picture, change.cell, change.ink, mayStartLayer)))
        return false;
    if (m_constraint == ShapeConstraint::None || m_givenUp[change.cell])
        return true;
    const Ink old = m_picture[change.cell];
    // The end of a stroke stays, and so does each cell of a small mark.
    if (change != reversal(change.cell) && sameInkNeighbourCount(m_picture, {change.cell, old}) <= 1)
        return false;
    const Symmetry::Orbit orbit = m_symmetry.orbitOf(change.cell);
    const auto isOldPaper = [&](Cell cell) {
        return !m_picture.contains(cell)
               || (m_original[cell] == backgroundInk && m_picture[cell] == backgroundInk);
    };
    const bool isGentle = std::ranges::all_of(orbit, [&](Cell cell) {
        // Otherwise a hole could wander off in small steps, or hand its cells to the next.
        const bool staysPut =
            m_original[cell] != backgroundInk || std::ranges::any_of(cell.neighbours(), isOldPaper);
        const bool keeps = staysPut && preservesTopology(m_picture, cell, change.ink);
        m_picture[cell] = change.ink;
        return keeps;
    });
    for (const Cell cell : orbit)
        m_picture[cell] = old;
    // A cell that hangs on by a corner is no new piece, but looks like one.
    const auto hasInk = [&](Cell cell) { return m_picture.contains(cell) && m_picture[cell] == change.ink; };
    return isGentle
           && (change.ink == backgroundInk || change == reversal(change.cell)
               || std::ranges::any_of(change.cell.neighbours(), hasInk));
}

bool WorkingPicture::relaxConstraints(std::span<const Cell> cells)
{
    bool isNews = m_thickening && m_thickening->reachFurther(cells);
    for (const Cell cell : m_constraint == ShapeConstraint::MostShapes ? cells : std::span<const Cell>())
        isNews = std::exchange(m_givenUp[cell], 1) == 0 || isNews;
    return isNews;
}

int WorkingPicture::blemishOf(Change change) const
{
    // One speck is worse than any number of changes on outlines that merely blend in less well.
    constexpr int speck = 1000;
    constexpr int erasure = 2;
    constexpr int certaintyPerNeighbour = 32;
    const int kin = sameInkNeighbourCount(m_picture, change);
    return (kin == 0 ? speck : neighbourCount - kin) + (change.ink == backgroundInk ? erasure : 0)
           + (m_certainty.isEmpty() ? 0 : m_certainty[change.cell] / certaintyPerNeighbour);
}

std::vector<Change> WorkingPicture::changes() const
{
    std::vector<Change> changes;
    changes.reserve(m_changed.size());
    for (const Cell cell : m_changed)
        changes.push_back({cell, m_picture[cell]});
    return changes;
}

std::vector<Change> WorkingPicture::reversals() const
{
    std::vector<Change> reversals = changes();
    for (Change &change : reversals)
        change = reversal(change.cell);
    return reversals;
}

Picture WorkingPicture::pictureWith(const std::vector<Change> &changes) const
{
    Picture picture = m_original;
    for (const Change change : changes) {
        for (const Cell cell : m_symmetry.orbitOf(change.cell))
            picture[cell] = change.ink;
    }
    return picture;
}

void WorkingPicture::apply(Change change)
{
    constexpr int work = 20;
    m_board.spend(work);
    m_solved.reset();
    if (change == reversal(change.cell))
        m_changed.erase(change.cell);
    else
        m_changed.insert(change.cell);
    for (const Cell cell : m_symmetry.orbitOf(change.cell)) {
        m_picture[cell] = change.ink;
        for (const Axis axis : axes)
            m_staleLines.insert(lineThrough(cell, axis));
    }
}

void WorkingPicture::assign(const std::vector<Change> &changes)
{
    for (const Change change : reversals())
        apply(change);
    for (const Change change : changes)
        apply(change);
}

void WorkingPicture::refreshClues()
{
    while (!m_staleLines.empty() && !m_board.spend(m_picture.width())) {
        const Line line = m_staleLines.extract(m_staleLines.begin()).value();
        Board::NumberedClue clue = m_board.numbered(clueOf(m_picture.line(line)));
        if (clue.runs != m_board.clue(line))
            m_board.swapClue(line, clue);
    }
}

/// False if stopped.
bool WorkingPicture::solve()
{
    // Even this counts as work, or a search that can change nothing would never end.
    if (m_solved)
        return !spend(std::ssize(m_lines));
    refreshClues();
    m_solved.emplace(m_board);
    for (const Line line : m_lines)
        m_board.setEnabled(line, true);
    if (m_board.propagate() == LogicOutcome::Stopped)
        m_solved.reset();
    return m_solved.has_value();
}

std::optional<std::vector<Cell>> WorkingPicture::openCells()
{
    return solve() ? std::optional(m_board.openCells()) : std::nullopt;
}

std::vector<Cell> WorkingPicture::unlockedAround(std::span<const Cell> cells) const
{
    Mask chosen(m_picture.size());
    const auto choose = [&](Cell cell) {
        if (const Cell first = m_symmetry.exists() ? m_symmetry.orbitOf(cell).front() : cell;
            chosen.contains(first))
            chosen[first] = 1;
    };
    for (const Cell cell : cells) {
        choose(cell);
        std::ranges::for_each(cell.neighbours(), choose);
    }
    return unlockedCells([&](Cell cell) { return chosen[cell] != 0; });
}

std::vector<Cell> WorkingPicture::unlockedInLineWith(std::span<const Cell> cells) const
{
    std::vector<bool> rows(m_picture.height());
    std::vector<bool> columns(m_picture.width());
    for (const Cell cell : cells)
        rows[cell.row] = columns[cell.column] = true;
    return unlockedCells([&](Cell cell) { return rows[cell.row] || columns[cell.column]; });
}

std::vector<Change> WorkingPicture::changesOf(std::span<const Cell> cells) const
{
    std::vector<Change> changes;
    for (const Cell cell : cells) {
        for (const Ink ink : InkSet::all(inkCount()).without(m_picture[cell]))
            changes.push_back({cell, ink});
    }
    return changes;
}

std::vector<Fix> WorkingPicture::evaluate(std::vector<Change> changes)
{
    m_solved.reset();
    refreshClues();
    Evaluation evaluation{.isAffected = PerLine<char>(m_picture.size())};
    for (const Line line : m_lines)
        m_board.setEnabled(line, false);
    if (!changes.empty())
        evaluateWithin(changes, m_lines, evaluation);
    return std::move(evaluation.fixes);
}

std::vector<Fix> WorkingPicture::estimate(const std::vector<Change> &changes)
{
    std::vector<Fix> fixes;
    if (!solve())
        return fixes;
    for (const Change change : changes) {
        Symmetry::Orbit ruledOut = m_symmetry.orbitOf(change.cell);
        ruledOut.removeIf([&](Cell cell) { return m_board.at(cell).contains(change.ink); });
        const auto exchange = [&] {
            for (const Cell cell : ruledOut)
                m_board.exchangeInks(cell, m_picture[cell], change.ink);
        };
        exchange();
        {
            const Board::Trial trial(m_board);
            if (const auto fix = propagateWith(change))
                fixes.push_back(*fix);
        }
        exchange();
    }
    return fixes;
}

/// Goes on with line logic under the clues that the change gives. Nothing if stopped.
std::optional<Fix> WorkingPicture::propagateWith(Change change)
{
    const Symmetry::Orbit orbit = m_symmetry.orbitOf(change.cell);
    QVarLengthArray<std::pair<Line, Board::NumberedClue>, 8> clues;
    const auto swapClues = [&] {
        for (auto &[line, clue] : clues)
            m_board.swapClue(line, clue);
    };
    const Ink ink = m_picture[change.cell];
    for (const Cell cell : orbit)
        m_picture[cell] = change.ink;
    for (const Cell cell : orbit) {
        for (const Axis axis : axes) {
            const Line line = lineThrough(cell, axis);
            if (std::ranges::any_of(clues, [&](const auto &each) { return each.first == line; }))
                continue;
            clues.emplace_back(line, m_board.numbered(clueOf(m_picture.line(line))));
            m_board.setEnabled(line, true);
            m_board.spend(lineLength(m_picture.size(), axis) / 4);
        }
    }
    for (const Cell cell : orbit)
        m_picture[cell] = ink;
    swapClues();
    const bool isStopped = m_board.propagate() == LogicOutcome::Stopped;
    swapClues();
    return isStopped ? std::nullopt : std::optional(Fix{change.cell, change.ink, m_board.openCount()});
}

void WorkingPicture::evaluateWithin(std::span<Change> changes, const std::vector<Line> &disabled,
                                    Evaluation &evaluation)
{
    m_board.spend(std::ssize(changes));
    QRect bounds;
    for (const Change &change : changes) {
        bounds |= change.cell.area();
        for (const Cell cell : m_symmetry.orbitOf(change.cell)) {
            for (const Axis axis : axes)
                evaluation.isAffected[lineThrough(cell, axis)] = 1;
        }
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
        if (const auto fix = propagateWith(changes.front()))
            evaluation.fixes.push_back(*fix);
    } else if (m_board.propagate() != LogicOutcome::Stopped) {
        const Axis axis = bounds.height() >= bounds.width() ? Axis::Row : Axis::Column;
        const Line middle = lineThrough(Cell::at(bounds.center()), axis);
        const auto isBefore = [&](Change change) { return lineThrough(change.cell, axis) <= middle; };
        // In a single cell, the changes differ in their ink alone.
        const std::size_t half =
            bounds.size() == QSize(1, 1)
                ? changes.size() / 2
                : std::partition(changes.begin(), changes.end(), isBefore) - changes.begin();
        evaluateWithin(changes.first(half), affected, evaluation);
        if (!isStopped())
            evaluateWithin(changes.subspan(half), affected, evaluation);
    }
    for (const Line line : disabled)
        m_board.setEnabled(line, false);
}

int sameInkNeighbourCount(const Picture &picture, Change change)
{
    int count = 0;
    forEachCell(change.cell.area().adjusted(-1, -1, 1, 1), [&](Cell cell) {
        const Ink ink = inkOrPaper(picture, cell);
        count += cell != change.cell && ink == change.ink ? 1 : 0;
    });
    return count;
}

} // namespace gridwright::solver
