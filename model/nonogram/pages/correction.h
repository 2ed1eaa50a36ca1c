#pragma once

#include "model/nonogram/pages/clue_guesses.h"

namespace gridwright::pages {

/// One guess for each line.
struct Correction
{
    std::map<Line, ClueGuess> chosen;
    Clues clues;
    /// None only if the clues have a solution, and no other reading nearly as likely has one.
    std::vector<Line> doubtfulLines;
    Picture solution; ///< May be empty.
};

/// Lets the puzzle choose among the guesses.
Correction correct(const PuzzleGuesses &guesses, const Stop &stop);

} // namespace gridwright::pages
