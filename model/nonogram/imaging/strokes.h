#pragma once

#include "model/nonogram/imaging/fields.h"
#include "model/nonogram/imaging/import.h"

/// From shares of cells to whole cells.

namespace gridwright {

/// The share of each cell that each ink covers, the background first.
using InkCoverage = std::vector<Field>;

/// For one ink, from samples that are 1 where they are inked.
InkCoverage inkCoverageOf(const Field &inked, int side);

/// Each cell takes the ink that covers most of it, except that a thin stroke or a small mark takes the cells
/// it passes through. `thinnest` tells by ink how thin a stroke may be, in cells.
Picture cellsOf(const InkCoverage &shares, const std::vector<float> &thinnest);

/// The cells that the subject takes, thin legs included.
Mask subjectCells(const Field &inside, int side);

/// Those of the subject that touch a cell outside it, or the edge. Corners count, since an outline whose
/// cells share sides looks firmer and needs far less repair.
std::vector<Cell> outlineOf(const Mask &subject);

/// Without specks, and with the certainty of each cell.
ImportedPicture finalizedPicture(Picture picture, const InkCoverage &shares, bool isMirrored);

} // namespace gridwright
