#pragma once

#include "model/blocks/diagnosis.h"
#include "model/blocks/timeline.h"

#include <functional>

/// The game in words. Rows, columns and steps are shown counting from 1.
namespace gridwright {

/// One word, as in the strip of phases.
QString phaseName(Phase phase);
/// What the phase does, as a heading.
QString phaseDescription(Phase phase);

QString cellText(Cell cell);
/// Its colour, size, rainbows and anchor.
QString groupText(const Group &group);

/// The rule that makes the first of the ranked groups beat the second.
QString choiceReason(std::span<const Group> ranked);

/// Whether the score is right, and how many known mistakes give it.
QString diagnosisText(const Diagnosis &diagnosis, qint64 score);
/// Where and how a mistaken game leaves the right one.
QString divergenceText(const Divergence &divergence);

/// Hands `write` a heading and the board for the start and for every phase, a step at a time, because the
/// trace of a large game takes gigabytes. Gives up when `write` returns false.
void writeTrace(const Timeline &timeline, int colors, const std::function<bool(const QString &)> &write);

} // namespace gridwright
