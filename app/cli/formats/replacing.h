#pragma once

#include "model/base/result.h"

#include <QByteArray>
#include <QStringList>

namespace gridwright::cli {

/// Whether `-o *.pbn` would give this output and these inputs.
bool isFirstOfWildcard(const QString &output, const QStringList &inputs);

/// Refuses to replace the file at `path`, if there is one, by anything but its like: a puzzle by a puzzle, a
/// set by a set, an export of ours by an export. If it `mayComeFromWildcard`, only by a version of the same
/// puzzles.
Result<> checkReplacing(const QString &path, const QByteArray &bytes, bool mayComeFromWildcard);

} // namespace gridwright::cli
