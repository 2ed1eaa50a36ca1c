#include "tests/reference/solver_reference.h"

#include <optional>

namespace gridwright::test {

namespace {

class LineWalk
{
public:
    LineWalk(const Clue &clue, const std::vector<InkSet> &cells)
        : seen(cells.size()), m_clue(clue), m_cells(cells), m_known((clue.size() + 1) * (cells.size() + 1))
    {}

    /// Whether the runs from `run` on fit the cells from `position` on.
    bool fits(std::size_t run, std::size_t position)
    {
        if (position == m_cells.size())
            return run == m_clue.size();
        std::optional<bool> &known = m_known[run * (m_cells.size() + 1) + position];
        if (!known) {
            const bool skipped = place({backgroundInk}, position, run);
            known = (run < m_clue.size() && place(cellsOf(run), position, run + 1)) || skipped;
        }
        return *known;
    }

    std::vector<InkSet> seen;

private:
    std::vector<Ink> cellsOf(std::size_t run) const
    {
        std::vector<Ink> inks(m_clue[run].length, m_clue[run].ink);
        if (run + 1 < m_clue.size() && m_clue[run + 1].ink == m_clue[run].ink)
            inks.push_back(backgroundInk);
        return inks;
    }

    bool place(const std::vector<Ink> &inks, std::size_t position, std::size_t nextRun)
    {
        for (std::size_t i = 0; i < inks.size(); ++i) {
            if (position + i >= m_cells.size() || !m_cells[position + i].contains(inks[i]))
                return false;
        }
        if (!fits(nextRun, position + inks.size()))
            return false;
        for (std::size_t i = 0; i < inks.size(); ++i)
            seen[position + i] = seen[position + i].with(inks[i]);
        return true;
    }

    const Clue &m_clue;
    const std::vector<InkSet> &m_cells;
    std::vector<std::optional<bool>> m_known;
};

/// Whether the cells can be the start of a line with this clue.
bool begins(const Clue &clue, std::span<const Ink> cells)
{
    const Clue start = clueOf(cells);
    if (start.empty() || start.size() > clue.size())
        return start.empty();
    const Run last = start.back();
    const Run wanted = clue[start.size() - 1];
    return std::equal(start.begin(), start.end() - 1, clue.begin()) && last.ink == wanted.ink
           && (cells.back() == backgroundInk ? last.length == wanted.length : last.length <= wanted.length);
}

void fillFrom(Cell cell, Picture &picture, const Clues &clues, int inkCount, std::size_t most,
              std::vector<Picture> &found)
{
    if (cell.row == picture.height()) {
        if (cluesOf(picture) == clues)
            found.push_back(picture);
        return;
    }
    const bool endsRow = cell.column + 1 == picture.width();
    for (Ink ink = 0; ink <= inkCount && found.size() < most; ++ink) {
        picture[cell] = ink;
        const std::vector<Ink> column = picture.line({Axis::Column, cell.column});
        if (begins(clues.rows[cell.row], picture.row(cell.row).first(cell.column + 1))
            && begins(clues.columns[cell.column], std::span(column).first(cell.row + 1))
            && (!endsRow || clueOf(picture.row(cell.row)) == clues.rows[cell.row])) {
            const Cell next = endsRow ? Cell{cell.row + 1, 0} : Cell{cell.row, cell.column + 1};
            fillFrom(next, picture, clues, inkCount, most, found);
        }
    }
}

} // namespace

bool plainSettleLine(const Clue &clue, std::vector<InkSet> &cells)
{
    LineWalk walk(clue, cells);
    if (!walk.fits(0, 0))
        return false;
    cells = walk.seen;
    return true;
}

bool plainLineLogic(const Clues &clues, Position &position)
{
    for (Position before; before != position;) {
        before = position;
        for (const Axis axis : axes) {
            for (Line line{axis}; line.index < lineCount(clues.size(), axis); ++line.index) {
                std::vector<InkSet> cells = position.line(line);
                if (!plainSettleLine(clues[line], cells))
                    return false;
                for (int i = 0; const InkSet inks : cells)
                    position[line.cell(i++)] = inks;
            }
        }
    }
    return true;
}

bool plainLookahead(const Clues &clues, Position &position)
{
    bool holds = plainLineLogic(clues, position);
    for (Position before; holds && before != position;) {
        before = position;
        forEachCell(position.area(), [&](Cell cell) {
            if (!holds || position[cell].isSettled())
                return;
            Position possible(position.size());
            for (const Ink ink : position[cell]) {
                Position assumed = position;
                assumed[cell] = InkSet::only(ink);
                if (plainLineLogic(clues, assumed))
                    std::ranges::transform(possible.values(), assumed.values(), possible.values().begin(),
                                           std::bit_or());
            }
            position = possible;
            holds = plainLineLogic(clues, position);
        });
    }
    return holds;
}

int openCount(const Picture &picture, int inkCount)
{
    Position position(picture.size(), InkSet::all(inkCount));
    plainLineLogic(cluesOf(picture), position);
    return gridwright::openCount(position);
}

std::vector<Picture> bruteForce(const Clues &clues, int inkCount, std::size_t most)
{
    std::vector<Picture> found;
    Picture picture(clues.size());
    fillFrom({0, 0}, picture, clues, inkCount, most, found);
    return found;
}

Clues mismatchedClues(Random &random, Picture picture)
{
    Clues clues = cluesOf(picture);
    const std::span<Ink> cells = picture.values();
    const int first = random.below(static_cast<int>(cells.size()));
    std::swap(cells[first], cells[random.below(static_cast<int>(cells.size()))]);
    clues.columns = cluesOf(picture).columns;
    return clues;
}

Picture dominoes(int count)
{
    const int side = 2 * count + 1;
    Picture picture({side, side});
    for (int i = 0; i < count; ++i) {
        const int right = side - 1 - 2 * i;
        for (int step = 0; step < 3; ++step)
            picture[{2 * i, right - step}] = 1;
        picture[{2 * i + 1, right}] = 1;
        picture[{2 * i + 2, right}] = 1;
    }
    return picture;
}

} // namespace gridwright::test
