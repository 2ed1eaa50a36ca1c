#pragma once

#include "model/nonogram/hints/step.h"
#include "model/nonogram/puzzle/clues.h"

/// Brute force, which shares no code with the solver or the hints.
namespace gridwright::test {

struct Arrangement
{
    std::vector<Ink> inks;
    std::vector<Span> runs;
};

std::vector<Arrangement> arrangementsOf(const Clue &clue, const std::vector<InkSet> &cells);
std::vector<Picture> solutionsOf(const Clues &clues, const Position &position);

/// The first claim of the deduction that some arrangement refutes; empty if all of it is true.
QString flawIn(const LineDeduction &deduction, const Clue &clue, const std::vector<InkSet> &cells);
/// The same for each note, link and case of a step, using only what the step has shown before it.
QString flawIn(const Step &step, const Clues &clues, Position position);

} // namespace gridwright::test
