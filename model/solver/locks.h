#pragma once

#include "model/base/stop.h"
#include "model/nonogram/picture.h"

// Proofs that no change of the unlocked cells can help. Both look at the stretches of locked cells in
// each line: a stretch that is rearranged, keeping its own clue and the inks of the cells that touch
// unlocked ones, keeps the line's clue whatever the rest of the line holds.
namespace gridwright::solver {

/// Whether line logic would stay stuck even if it were told all unlocked cells and the clue of every
/// stretch. `open` is what line logic leaves open now. False if stopped.
bool locksBlockLineLogic(const Picture &picture, int inkCount, const Mask &locked,
                         const std::vector<Cell> &open, const Stop &stop);

/// Whether `other`, a second solution, only rearranges stretches, and so has a twin in every repair.
bool locksKeepAmbiguity(const Picture &picture, const Picture &other, const Mask &locked);

} // namespace gridwright::solver
