#pragma once

#include "model/base/stop.h"
#include "model/nonogram/puzzle/picture.h"

// Proofs that no change of the unlocked cells can help.
namespace gridwright::solver {

/// Whether line logic would stay stuck even if it were told all unlocked cells and the clue of every
/// stretch of locked ones. `open` is what line logic leaves open now. False if stopped.
bool locksBlockLineLogic(const Picture &picture, int inkCount, const Mask &locked,
                         const std::vector<Cell> &open, const Stop &stop);

/// Whether `other`, a second solution, differs in locked cells only, and keeps the clues whatever the
/// unlocked ones hold. Then every repair has such a twin.
bool locksForceAmbiguity(const Picture &picture, const Picture &other, int inkCount, const Mask &locked);

/// Whether some swap gives such a second solution. False if stopped.
bool locksForceASwap(const Picture &picture, int inkCount, const Mask &locked, const Stop &stop);

} // namespace gridwright::solver
