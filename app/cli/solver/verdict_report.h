#pragma once

#include "app/cli/command.h"
#include "model/nonogram/solver/verdict.h"

#include <QJsonObject>

namespace gridwright::cli {

/// Sets `verdict`, and whichever of `logic`, `reason` and `explanation` goes with it.
void addVerdict(QJsonObject &record, const Verdict &verdict);

/// For people: the verdict after `label`, and on a line of its own why there is no solution.
QString verdictLines(const QString &label, const Verdict &verdict);

ExitCode exitCodeOf(const Verdict &verdict);

} // namespace gridwright::cli
