#pragma once

#include "model/base/result.h"

#include <QByteArray>

namespace gridwright {

/// Enough of a file's state to notice that someone else wrote it.
struct FileStamp
{
    qint64 size = -1; ///< -1 if there is no such file.
    qint64 modifiedMs = 0;

    static FileStamp of(const QString &path);

    bool operator==(const FileStamp &) const = default;
};

/// Where a document belongs.
struct Location
{
    QString name; ///< What the user calls it; empty for an untitled document.
    QString path; ///< Where Save writes; empty if it has to ask.
    FileStamp stamp;

    static Location ofFile(const QString &path);

    /// Whether `other` names this very file, by whatever way.
    bool isAt(const QString &other) const;

    bool operator==(const Location &) const = default;
};

/// Content on its way into a tab.
struct Source
{
    enum class Origin {
        File,
        Example,
        Clipboard, ///< Pasted or dropped text.
        Recovery,  ///< What Document::recoveryContent() gave.
    };

    Origin origin = Origin::File;
    Location location;
    QByteArray bytes;
    QString file; ///< Where it was read from, even if Save must not write there.

    /// A resource path gives an example, which has no place to be saved to.
    static Result<Source> read(const QString &path);
};

} // namespace gridwright
