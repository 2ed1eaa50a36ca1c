#pragma once

#include "model/nonogram/hints/difficulty.h"
#include "model/nonogram/repair/repair.h"

namespace gridwright {

/// A few changes that respect the drawing, the locks and the givens, and leave a unique picture of exactly
/// this grade. The picture may be ambiguous. Nothing if the grade is out of reach, or if stopped first.
std::optional<Repair> regrade(const RepairRequest &request, Grade target, const Stop &stop,
                              const Progress &progress = {});

/// A unique picture of blobs in one ink that has this grade. Nothing if the size does not allow the grade, or
/// if stopped first.
std::optional<Picture> randomPuzzle(QSize size, Grade grade, int seed, const Stop &stop);

} // namespace gridwright
