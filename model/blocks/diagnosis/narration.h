#pragma once

#include "model/blocks/diagnosis/diagnosis.h"

/// The game in words. Rows, columns and steps are shown counting from 1.
namespace gridwright {

/// One word, as in the strip of phases.
QString phaseName(Phase phase);
/// What the phase does, as a heading.
QString phaseDescription(Phase phase);
/// What happens in a phase after `group` has been chosen, as a sentence.
QString phaseCaption(const Group &group, Phase phase);

QString cellText(Cell cell);
/// Its colour, size, rainbows and anchor.
QString groupText(const Group &group);

/// A to Z, then AA. Not a number, which would be taken for a colour.
QString groupLetter(int rank);

/// What groups are compared by, in order.
enum class Criterion { Size, Rainbows, AnchorRow, AnchorColumn };

/// The first in which two groups of one board differ.
Criterion decidingCriterion(const Group &first, const Group &second);
/// Rows and columns count from `origin`.
int criterionValue(const Group &group, Criterion criterion, int origin);

/// The rule that makes the first of the ranked groups beat the second. Rows and columns count from `origin`.
QString choiceReason(std::span<const Group> ranked, int origin = 1);

/// Whether the score is right, and how many known mistakes give it.
QString diagnosisText(const Diagnosis &diagnosis, qint64 score);
/// Where and how a mistaken game leaves the right one.
QString divergenceText(const Divergence &divergence);

} // namespace gridwright
