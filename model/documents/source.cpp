#include "model/documents/source.h"

#include <QDateTime>
#include <QFileInfo>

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

} // namespace gridwright
