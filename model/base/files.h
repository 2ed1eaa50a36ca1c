#pragma once

#include "model/base/limits.h"
#include "model/base/result.h"

#include <QByteArray>

class QIODevice;

namespace gridwright {

/// Refuses more than `maxBytes`, naming the limit.
Result<> checkFileSize(qint64 size, qint64 maxBytes = limits::fileBytes);

/// Reads to the end of an open device, refusing more than `maxBytes`.
Result<QByteArray> readAll(QIODevice &device, qint64 maxBytes = limits::fileBytes);

Result<QByteArray> readFile(const QString &path, qint64 maxBytes = limits::fileBytes);

/// Atomic: after a failure, the old file is still whole. Pipes and devices are written directly.
Result<> writeFile(const QString &path, const QByteArray &bytes);

} // namespace gridwright
