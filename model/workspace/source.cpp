#include "model/workspace/source.h"

#include "model/base/files.h"
#include "model/base/tr.h"

#include <QDateTime>
#include <QFileInfo>

namespace gridwright {

FileStamp FileStamp::of(const QString &path)
{
    const QFileInfo info(diskPath(path));
    return info.exists() ? FileStamp{info.size(), info.lastModified().toMSecsSinceEpoch()} : FileStamp{};
}

QString fileIdentity(const QString &path)
{
    const QFileInfo info(diskPath(path));
    return info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
}

Location Location::ofFile(const QString &path)
{
    const QFileInfo info(diskPath(path));
    Location location{info.fileName(), info.absoluteFilePath(), FileStamp::of(path), fileIdentity(path)};
    if (location.isExample())
        location.name = location.name.section(u'-', 1); // Without the number that orders it.
    return location;
}

bool Location::isExample() const
{
    return path.startsWith(":/examples/");
}

QString Source::label() const
{
    return location.name.isEmpty() ? Tr::tr("Pasted text") : location.name;
}

} // namespace gridwright
