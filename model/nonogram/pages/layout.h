#pragma once

#include "model/nonogram/pages/writing.h"

namespace gridwright::pages {

/// The writing beside one axis of the playing area.
struct ClueBand
{
    /// By line, each from the outside towards the grid.
    std::vector<std::vector<Word>> lines;
    int digitHeight = 0;
    /// Whether only spacing tells which words make one number.
    bool isRunningText = false;

    /// Of the lines, those whose number next to the grid is clear.
    double clearShare() const;
};

/// The cells of the lattice, without those that hold clues.
QRect playingArea(const Writing &writing);

/// The area with the lines next to it that have clues too, but whose cells could not be seen, and without
/// those at its edges that have neither clues nor cells.
QRect fittedToClues(const Writing &writing, QRect area);

/// Apps draw the clue of the current line the other way round, light on dark or dark on light. So a line that
/// cannot be read is looked for in `inverse`, if there is one.
ClueBand clueBand(const Writing &writing, QRect area, Axis axis, const Writing *inverse = nullptr);

} // namespace gridwright::pages
