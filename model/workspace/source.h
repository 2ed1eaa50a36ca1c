#pragma once

#include "model/base/result.h"

#include <QByteArray>
#include <QImage>

namespace gridwright {

/// Enough of a file's state to notice that someone else wrote it.
struct FileStamp
{
    qint64 size = -1; ///< -1 if there is no such file.
    qint64 modifiedMs = 0;

    static FileStamp of(const QString &path);
    bool exists() const { return size >= 0; }
    bool operator==(const FileStamp &) const = default;
};

/// The same for every name of one file. Empty for an empty path.
QString fileIdentity(const QString &path);

/// Where a document belongs.
struct Location
{
    QString name; ///< What the user calls it; empty for an untitled document.
    QString path; ///< Empty if it has no file.
    FileStamp stamp;
    QString identity; ///< See fileIdentity().

    static Location ofFile(const QString &path);
    /// Examples are built into the program, so nothing can be saved over them.
    bool isExample() const;
    bool isUsersFile() const { return !path.isEmpty() && !isExample(); }
    /// Whether it names a file that is not there now.
    bool isMissing() const { return !path.isEmpty() && !FileStamp::of(path).exists(); }
    bool isAt(const QString &other) const { return !path.isEmpty() && identity == fileIdentity(other); }
    bool operator==(const Location &) const = default;
};

/// Content on its way into the workspace.
struct Source
{
    enum class Origin {
        File,
        New,       ///< Empty so far.
        Pasted,    ///< It exists nowhere else, so it counts as unsaved work.
        Generated, ///< It can be had again, so it gives way to the next document until it is edited.
        Recovery,
    };

    Origin origin = Origin::File;
    Location location;
    QByteArray bytes;
    QByteArray notes; ///< See Document::privateNotes().
    QString kind;     ///< Of recovered work; see Document::kind().
    QString game;     ///< The one that gets content which suits either; see Document::game().
    QImage image;     ///< In place of `bytes`, from a clipboard that offers only pixels.

    /// What a message calls it.
    QString label() const;
};

} // namespace gridwright
