#pragma once

#include "model/nonogram/puzzle/picture.h"

namespace gridwright {

struct Run
{
    int length = 0;
    Ink ink = 1;

    bool operator==(const Run &) const = default;
};

/// A line's runs in order; none for an empty line.
using Clue = std::vector<Run>;

/// A cell that the solver is shown from the start.
struct Given
{
    Cell cell;
    Ink ink = backgroundInk;

    auto operator<=>(const Given &) const = default;
};

/// In reading order, each cell once.
using Givens = std::vector<Given>;

/// All that a solver is told.
struct Clues
{
    std::vector<Clue> rows;
    std::vector<Clue> columns;
    Givens givens;

    QSize size() const { return {static_cast<int>(columns.size()), static_cast<int>(rows.size())}; }

    std::vector<Clue> &along(Axis axis) { return axis == Axis::Row ? rows : columns; }
    const std::vector<Clue> &along(Axis axis) const { return axis == Axis::Row ? rows : columns; }
    Clue &operator[](Line line) { return along(line.axis)[line.index]; }
    const Clue &operator[](Line line) const { return along(line.axis)[line.index]; }

    bool operator==(const Clues &) const = default;
};

Clue clueOf(std::span<const Ink> cells);
/// The cells of `givens` are given, with the inks that they have in the picture.
Clues cluesOf(const Picture &picture, Givens givens = {});
bool isSolution(const Picture &picture, const Clues &clues);
bool isGiven(const Givens &givens, Cell cell);

/// For finding duplicates.
size_t hashOfRuns(const Clues &clues);

/// The fewest cells that hold the clue: runs of one ink need a gap, different inks may touch.
int minimumLength(const Clue &clue);

/// How many cells the runs fill.
int totalOf(const Clue &clue);
int totalOf(const std::vector<Clue> &clues);

struct ClueStyle
{
    QChar separator = u' ';
    QStringView empty = u"0";
    bool inkLetters = false;
};

QString clueText(const Clue &clue, const ClueStyle &style);

/// The judge's output. With several inks, each length is followed by its ink's letter.
QString judgeText(const Clues &clues, int inkCount);

} // namespace gridwright
