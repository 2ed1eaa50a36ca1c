#pragma once

#include "model/nonogram/pages/layout.h"
#include "model/nonogram/puzzle/clues.h"

namespace gridwright::pages {

struct ClueGuess
{
    Clue clue;
    std::vector<cv::Rect> boxes; ///< One for each run.
    float cost = 0;
    /// Leaving a number out of both its row and its column keeps a puzzle sound, so the solver cannot vouch
    /// for it.
    bool omitsNumber = false;
    int stains = 0; ///< How many words it leaves out, legible or not.
};

/// The ways to read one line that fit into it, the likeliest first. There is always one.
using LineGuesses = std::vector<ClueGuess>;

struct PuzzleGuesses
{
    QSize size;
    std::map<Line, LineGuesses> lines;

    const LineGuesses &operator[](Line line) const { return lines.at(line); }
    int inkCount() const;
    /// By how much the totals of the likeliest rows and columns differ, ink by ink.
    int imbalance() const;
    /// Takes in another reading of the same lines.
    void add(const PuzzleGuesses &other);
};

/// All in the first ink. If the puzzle `mayHaveColors`, runs need no gaps to fit.
PuzzleGuesses guessClues(const ClueBand &rows, const ClueBand &columns, bool mayHaveColors = false);

/// Gives each run the ink of its box, and drops the guesses that then do not fit.
PuzzleGuesses withInks(PuzzleGuesses puzzle, const std::function<Ink(cv::Rect)> &inkOf);

} // namespace gridwright::pages
