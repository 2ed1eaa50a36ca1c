#pragma once

#include "model/base/result.h"

#include <QByteArray>

namespace gridwright::cli {

/// Refuses to replace the file at `path`, if there is one, by anything but its like: a puzzle by a puzzle, a
/// set by a set, an export of ours by an export. A slip such as `convert -o *.pbn` then destroys nothing.
Result<> checkReplacing(const QString &path, const QByteArray &bytes);

} // namespace gridwright::cli
