#include "model/base/files.h"

#include "model/base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace gridwright {

Result<> checkFileSize(qint64 size, qint64 maxBytes)
{
    if (size > maxBytes)
        return Problem{Tr::tr("the file is larger than the limit of %1 MiB").arg(maxBytes >> 20)};
    return {};
}

Result<QByteArray> readAll(QIODevice &device, qint64 maxBytes)
{
    if (const auto checked = checkFileSize(device.isSequential() ? 0 : device.size(), maxBytes); !checked)
        return checked.error();

    // Pipes and special files have no size, so the limit is also checked on the way.
    QByteArray bytes;
    QByteArray chunk(1 << 16, Qt::Uninitialized);
    for (;;) {
        const qint64 count = device.read(chunk.data(), chunk.size());
        if (count < 0)
            return Problem{Tr::tr("cannot read the file: %1").arg(device.errorString())};
        if (count == 0)
            return bytes;
        if (const auto checked = checkFileSize(bytes.size() + count, maxBytes); !checked)
            return checked.error();
        bytes.append(chunk.constData(), count);
    }
}

Result<QByteArray> readFile(const QString &path, qint64 maxBytes)
{
    if (QFileInfo(path).isDir())
        return Problem{Tr::tr("this is a folder; expected a file")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Problem{Tr::tr("cannot read the file: %1").arg(file.errorString())};
    return readAll(file, maxBytes);
}

Result<> writeFile(const QString &path, const QByteArray &bytes)
{
    const auto failure = [](const QFileDevice &file) {
        return Problem{Tr::tr("cannot write the file: %1").arg(file.errorString())};
    };
    // Renaming over a pipe or a device would destroy it.
    if (const QFileInfo target(path); target.exists() && !target.isFile() && !target.isDir()) {
        QFile stream(path);
        if (!stream.open(QIODevice::WriteOnly) || stream.write(bytes) != bytes.size() || !stream.flush())
            return failure(stream);
        return {};
    }
    QSaveFile file(path);
    // Flushed separately, because commit() in Qt 6.4 misses a failure of its own last write.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()
        || !file.commit())
        return failure(file);
    return {};
}

} // namespace gridwright
