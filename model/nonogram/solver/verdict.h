#pragma once

#include "model/base/stop.h"
#include "model/nonogram/puzzle/puzzle.h"

#include <optional>

namespace gridwright {

/// For the work on one puzzle, unless the user asks for more. Help texts and the manual name it.
constexpr Seconds usualTimeLimit(10);

/// How many solutions a puzzle's clues have.
struct Verdict
{
    enum class Kind { Unique, Ambiguous, None, Undecided };
    /// The simplest method that solves a unique puzzle.
    enum class Logic { Line, Lookahead, Search };
    /// Why a puzzle is undecided. A cancelled check counts as a timeout.
    enum class Reason { Timeout, TooLarge };

    Kind kind = Kind::Undecided;
    Logic logic = Logic::Line;       ///< When unique.
    Reason reason = Reason::Timeout; ///< When undecided.
    /// Each was checked against the clues: one when unique, two when ambiguous, and when undecided
    /// one if any is known. A picture that was given comes first.
    std::vector<Picture> solutions;
    /// The cells that line logic leaves open. Missing when there is no solution, and when the verdict
    /// came before line logic had finished; openCells() supplies it then.
    std::optional<Mask> open;
    /// When there is no solution, why not: a translated sentence.
    QString explanation;
};

/// Solves from nothing.
Verdict checkClues(const Clues &clues, const Stop &stop = {});

/// Looks for a second solution, near the picture first. `lastWitness` is the second solution of an
/// earlier version of the picture; it is only a hint, so any picture of any size will do.
Verdict checkPicture(const Picture &picture, const Stop &stop = {}, const Picture &lastWitness = {},
                     const Givens &givens = {});

/// By its picture if it has one, which is far quicker than by its clues.
Verdict checkPuzzle(const Puzzle &puzzle, const Stop &stop = {});

struct SolutionCount
{
    std::vector<Picture> solutions; ///< The puzzle's own picture comes first.
    bool areAll = false;            ///< Whether it is proven that there are no others.
};

/// Ends at `most` solutions, or once they have 200 million cells together.
SolutionCount countSolutions(const Puzzle &puzzle, int most, const Stop &stop = {});
/// Such as "Exactly 6 solutions", translated.
QString countText(const SolutionCount &count);

/// The cells that line logic leaves open; nothing if it is stopped or meets a contradiction.
std::optional<Mask> openCells(const Clues &clues, const Stop &stop = {});

/// The cells in which the two solutions of an ambiguous verdict differ; otherwise none.
std::vector<Cell> differingCells(const Verdict &verdict);

/// Stable ids, for JSON.
QString idOf(Verdict::Kind kind);
QString idOf(Verdict::Logic logic);
QString idOf(Verdict::Reason reason);

/// One short translated sentence without a full stop, such as "Unique by line logic".
QString verdictText(const Verdict &verdict);

} // namespace gridwright
