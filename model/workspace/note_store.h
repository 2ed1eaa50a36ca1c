#pragma once

#include "model/workspace/source.h"

namespace gridwright {

/// Keeps Document::privateNotes() in a folder of the user's own, apart from the files that they belong to.
/// Notes are found by their file's path or else by its content, so they survive both an edit by another
/// program and a move. Safe on any thread.
class NoteStore
{
public:
    explicit NoteStore(QString folder) : m_folder(std::move(folder)) {}

    /// Empty if there are none.
    QByteArray read(const QString &path, const QByteArray &content) const;
    Result<> write(const QString &path, const QByteArray &content, const QByteArray &notes) const;

private:
    QStringList filesLike(const QString &pattern) const;
    QStringList filesOfContent(const QByteArray &content) const;

    QString m_folder;
};

} // namespace gridwright
