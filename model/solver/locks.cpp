#include "model/solver/locks.h"

#include "model/solver/logic.h"

namespace gridwright::solver {

namespace {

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
    for (const Axis axis : axes) {
        for (Line line{axis}; line.index < lineCount(locked.size(), axis); ++line.index) {
            for (int position = 0; position < lineLength(locked.size(), axis); ++position) {
                if (!locked[line.cell(position)])
                    continue;
                if (position == 0 || !locked[line.cell(position - 1)])
                    stretches.push_back({line, position, 0});
                ++stretches.back().length;
            }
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

bool locksKeepAmbiguity(const Picture &picture, const Picture &other, const Mask &locked)
{
    bool isDeep = true;
    forEachCell(picture.area(), [&](Cell cell) {
        isDeep = isDeep && (picture[cell] == other[cell] || isDeeplyLocked(locked, cell));
    });
    return isDeep && std::ranges::all_of(stretchesOf(locked), [&](const Stretch &stretch) {
               return clueOf(stretch.in(picture)) == clueOf(stretch.in(other));
           });
}

} // namespace gridwright::solver
