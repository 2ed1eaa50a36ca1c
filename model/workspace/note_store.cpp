#include "model/workspace/note_store.h"

#include "model/base/files.h"

#include <QCryptographicHash>
#include <QDir>

// A file is named PATH-SIZE-CONTENT.notes, with hashes for the path and the content.

namespace gridwright {

namespace {

QString shortHash(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(20));
}

QString pathKey(const QString &path)
{
    return shortHash(fileIdentity(path).toUtf8());
}

QString contentKey(const QByteArray &content)
{
    return QString("-%1-%2.notes").arg(content.size()).arg(shortHash(content));
}

} // namespace

QStringList NoteStore::filesLike(const QString &pattern) const
{
    QStringList paths;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({pattern}, QDir::Files, QDir::Time))
        paths << file.filePath();
    return paths;
}

QStringList NoteStore::filesOfContent(const QByteArray &content) const
{
    // The size spares nearly every file the hashing.
    const bool mayExist = !filesLike(QString("*-%1-*.notes").arg(content.size())).isEmpty();
    return mayExist ? filesLike(u'*' + contentKey(content)) : QStringList();
}

QByteArray NoteStore::read(const QString &path, const QByteArray &content) const
{
    QStringList files = filesLike(pathKey(path) + "-*.notes");
    if (files.isEmpty())
        files = filesOfContent(content);
    const Result<QByteArray> notes =
        files.isEmpty() ? Problem{} : readFile(files.first(), limits::ownFileBytes);
    return notes ? *notes : QByteArray();
}

Result<> NoteStore::write(const QString &path, const QByteArray &content, const QByteArray &notes) const
{
    QStringList outdated = filesLike(pathKey(path) + "-*.notes");
    // Even no notes take a file, if those of an equal file would be found otherwise.
    if (!notes.isEmpty() || !filesOfContent(content).isEmpty()) {
        const QString file = QDir(m_folder).filePath(pathKey(path) + contentKey(content));
        QDir().mkpath(m_folder); // If this fails, writing tells why.
        if (Result<> written = writeFile(file, notes); !written)
            return written;
        outdated.removeAll(file);
    }
    for (const QString &file : std::as_const(outdated))
        QFile::remove(file);
    return {};
}

} // namespace gridwright
