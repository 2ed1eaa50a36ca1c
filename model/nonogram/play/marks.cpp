#include "model/nonogram/play/marks.h"

#include "model/base/limits.h"
#include "model/grid/transforms.h"
#include "model/nonogram/hints/packing.h"
#include "model/nonogram/puzzle/ink_names.h"
#include "model/nonogram/solver/positions.h"

namespace gridwright {

Position positionOf(const Marks &marks, const Clues &clues)
{
    Position position = blankPosition(clues);
    std::ranges::transform(marks.values(), position.values(), position.values().begin(), inksOf);
    return position;
}

Picture pictureOf(const Marks &marks)
{
    Picture picture(marks.size());
    std::ranges::transform(marks.values(), picture.values().begin(), inkOf);
    return picture;
}

bool hasMarks(const Marks &marks)
{
    return std::ranges::any_of(marks.values(), [](Mark mark) { return mark != noMark; });
}

Marks withGivens(Marks marks, const Clues &clues)
{
    for (const Given given : clues.givens)
        marks[given.cell] = markFor(given.ink);
    return marks;
}

Marks withoutGivens(Marks marks, const Clues &clues)
{
    for (const Given given : clues.givens)
        marks[given.cell] = noMark;
    return marks;
}

Marks carriedOver(Marks marks, const Puzzle &from, const Puzzle &to)
{
    const std::vector<Line> lines = allLines(to.size());
    const auto linesAlike = [&](const Clues &clues) {
        return std::ranges::count_if(lines, [&](Line line) {
            return clues.size() == to.size()
                   && std::ranges::equal(clues[line], to.clues[line], {}, &Run::length, &Run::length);
        });
    };
    const auto upright = linesAlike(from.clues);
    const auto swapped = linesAlike({from.clues.columns, from.clues.rows});
    if (marks.size() != from.size() || 2 * std::max(upright, swapped) < std::ssize(lines))
        return {};
    for (Mark &mark : marks.values()) {
        if (mark != noMark && mark != crossMark && from.palette.inkCount() != to.palette.inkCount())
            mark = static_cast<Mark>(1 + to.palette.inks.indexOf(from.palette.color(mark)));
    }
    return swapped > upright ? transposed(marks) : marks;
}

bool meetsClue(std::span<const Mark> marks, const Clue &clue)
{
    std::vector<Ink> inks(marks.size());
    std::ranges::transform(marks, inks.begin(), inkOf);
    return clueOf(inks) == clue;
}

LineState lineStateOf(std::span<const Mark> marks, const Clue &clue)
{
    std::vector<InkSet> cells(marks.size());
    std::ranges::transform(marks, cells.begin(),
                           [](Mark mark) { return inksOf(mark, InkSet::all(limits::inks)); });
    const auto places = placesOf(clue, cells);
    if (!places)
        return {.broken = true};
    LineState state{std::vector<bool>(clue.size())};
    std::transform(places->begin(), places->end(), state.finishedRuns.begin(), isFinished);
    return state;
}

MarksModel::MarksModel(Palette palette, QUndoStack &undoStack, QObject *parent)
    : CellModel(undoStack, parent), m_palette(std::move(palette))
{}

QString MarksModel::valueName(CellValue value) const
{
    if (value == noMark)
        return tr("unmarked");
    if (value == crossMark)
        return tr("crossed out");
    return m_palette.inkCount() == 1 ? tr("filled") : inkText(m_palette, value);
}

} // namespace gridwright
