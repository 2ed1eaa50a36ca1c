#include "model/workspace/source.h"

#include "model/base/files.h"

#include <QDateTime>
#include <QFileInfo>
#include <QImageReader>

namespace gridwright {

FileStamp FileStamp::of(const QString &path)
{
    const QFileInfo info(path);
    return info.exists() ? FileStamp{info.size(), info.lastModified().toMSecsSinceEpoch()} : FileStamp{};
}

Location Location::ofFile(const QString &path)
{
    const QFileInfo info(path);
    return {info.fileName(), info.absoluteFilePath(), FileStamp::of(path)};
}

bool Location::isAt(const QString &other) const
{
    // QFileInfo takes any two missing files for the same.
    const QFileInfo own(path);
    return !path.isEmpty()
           && (own.exists() ? own == QFileInfo(other) : path == QFileInfo(other).absoluteFilePath());
}

Result<Source> Source::read(const QString &path)
{
    // Stamped first, so that a write during the read counts as a change.
    Source source{Origin::File, Location::ofFile(path)};
    source.file = source.location.path;
    if (path.startsWith(":/"))
        source = {Origin::Example,
                  {source.location.name.section(u'-', 1)}}; // Without the number that orders it.
    const bool largeImage =
        source.location.stamp.size > limits::fileBytes && !QImageReader::imageFormat(path).isEmpty();
    Result<QByteArray> bytes = readFile(path, largeImage ? limits::imageFileBytes : limits::fileBytes);
    if (!bytes)
        return bytes.error();
    source.bytes = *std::move(bytes);
    return source;
}

} // namespace gridwright
