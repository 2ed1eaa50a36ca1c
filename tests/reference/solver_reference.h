#pragma once

#include "model/base/random.h"
#include "model/nonogram/solver/logic.h"
#include "model/nonogram/solver/positions.h"

// Slow, plain versions of what the solver does, to test it against.
namespace gridwright::test {

/// As settleLine(), by a walk over every placement of each run.
bool plainSettleLine(const Clue &clue, std::vector<InkSet> &cells);
/// These return false for a contradiction.
bool plainLineLogic(const Clues &clues, Position &position);
bool plainLookahead(const Clues &clues, Position &position);

/// The cells that plain line logic leaves open in a picture's own puzzle.
int openCount(const Picture &picture, int inkCount);

/// Up to `most` solutions, by trying every filling of every row.
std::vector<Picture> bruteForce(const Clues &clues, int inkCount, std::size_t most);

/// Clues with equal totals that seldom have a solution: a picture's rows, and the columns of the same
/// picture after two cells have changed places.
Clues mismatchedClues(Random &random, Picture picture);

/// The n-Dom puzzle, a staircase of hooks. It is unique, and from n = 5 only search can show that.
Picture dominoes(int count);

} // namespace gridwright::test
