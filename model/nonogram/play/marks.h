#pragma once

#include "model/grid/cell_model.h"
#include "model/nonogram/puzzle/clue_model.h"
#include "model/nonogram/puzzle/puzzle.h"
#include "model/nonogram/solver/ink_set.h"

namespace gridwright {

/// What a player has put in a cell: nothing, a cross, or else an ink.
using Mark = CellValue;
using Marks = CellGrid;

constexpr Mark noMark = 0;
constexpr Mark crossMark = 255;

constexpr Mark markFor(Ink ink)
{
    return ink == backgroundInk ? crossMark : ink;
}

/// An unmarked cell counts as empty.
constexpr Ink inkOf(Mark mark)
{
    return mark == crossMark ? backgroundInk : mark;
}

/// `open` is what an unmarked cell may be.
constexpr InkSet inksOf(Mark mark, InkSet open)
{
    return mark == noMark ? open : InkSet::only(inkOf(mark));
}

Position positionOf(const Marks &marks, const Clues &clues);
Picture pictureOf(const Marks &marks);
bool hasMarks(const Marks &marks);
Marks withGivens(Marks marks, const Clues &clues);
/// The player's own marks.
Marks withoutGivens(Marks marks, const Clues &clues);

/// The marks of one puzzle on a correction of it, whose inks may have been renumbered, or its rows and
/// columns swapped. Empty if most of its lines are other ones.
Marks carriedOver(Marks marks, const Puzzle &from, const Puzzle &to);

/// Whether the filled cells are exactly the clue's runs. Crosses are not needed.
bool meetsClue(std::span<const Mark> marks, const Clue &clue);
/// A run is finished when it is filled in, and the line allows it no other place.
LineState lineStateOf(std::span<const Mark> marks, const Clue &clue);

/// A player's marks. Crosses have the colour of the paper, and are drawn by a layer.
class MarksModel : public CellModel
{
    Q_OBJECT

public:
    MarksModel(Palette palette, QUndoStack &undoStack, QObject *parent = nullptr);

    QColor color(CellValue value) const override { return m_palette.color(inkOf(value)); }
    QString valueName(CellValue value) const override;

private:
    Palette m_palette;
};

} // namespace gridwright
