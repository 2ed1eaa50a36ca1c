#pragma once

#include "model/nonogram/pages/clue_guesses.h"
#include "model/nonogram/puzzle/palette.h"

namespace gridwright::pages {

/// The guesses in several inks.
struct Coloring
{
    PuzzleGuesses guesses;
    QList<QColor> inks;
};

/// The ways to take the colours of the numbers, or of their boxes, for inks, under which the rows and the
/// columns have about as much of each. Those with the most inks come first. None for a puzzle in one ink.
std::vector<Coloring> coloringsOf(const Writing &writing, const PuzzleGuesses &guesses);

} // namespace gridwright::pages
