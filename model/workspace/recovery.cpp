#include "model/workspace/recovery.h"

#include "model/base/files.h"
#include "model/base/tr.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace gridwright {

namespace {

constexpr int formatVersion = 2;
constexpr auto formatName = "gridwright-recovery";
constexpr auto fileSuffix = ".recovery";
constexpr std::chrono::seconds writeDelay(1);

QString freshPathIn(const QString &folder)
{
    return QDir(folder).filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + fileSuffix);
}

/// A large collection must not be written every second.
std::chrono::seconds delayAfter(qsizetype writtenBytes)
{
    constexpr qsizetype bytesPerSecond = 4 << 20;
    return std::clamp(std::chrono::seconds(writtenBytes / bytesPerSecond), writeDelay, 10 * writeDelay);
}

} // namespace

Problem writtenByNewerVersion()
{
    return {Tr::tr("A newer Gridwright wrote this recovery file.")};
}

// A line of JSON, then the content and the private notes as they are.
QByteArray writeRecovery(const RecoveredWork &work)
{
    const Location &location = work.source.location;
    const QJsonObject header{{"format", formatName},
                             {"version", formatVersion},
                             {"kind", work.source.kind},
                             {"time", work.time.toUTC().toString(Qt::ISODate)},
                             {"name", location.name},
                             {"title", work.title},
                             {"mode", work.mode},
                             {"path", location.path},
                             {"notesSize", work.source.notes.size()},
                             {"fileSize", location.stamp.size},
                             {"fileModified", location.stamp.modifiedMs}};
    return QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' + work.source.bytes
           + work.source.notes;
}

Result<RecoveredWork> readRecovery(const QByteArray &bytes)
{
    const qsizetype headerEnd = bytes.indexOf('\n');
    const QJsonObject header = QJsonDocument::fromJson(bytes.left(headerEnd)).object();
    if (headerEnd < 0 || header["format"] != formatName)
        return Problem{Tr::tr("This is not a recovery file."), 1};
    if (header["version"].toInt() > formatVersion)
        return writtenByNewerVersion();
    const qsizetype notesStart = bytes.size() - header["notesSize"].toInteger();
    if (notesStart <= headerEnd || notesStart > bytes.size())
        return Problem{Tr::tr("The recovery file is damaged.")};
    const QString path = header["path"].toString();
    const Location location{header["name"].toString(),
                            path,
                            {header["fileSize"].toInteger(), header["fileModified"].toInteger()},
                            fileIdentity(path)};
    return RecoveredWork{{Source::Origin::Recovery, location, bytes.first(notesStart).sliced(headerEnd + 1),
                          bytes.sliced(notesStart), header["kind"].toString()},
                         QDateTime::fromString(header["time"].toString(), Qt::ISODate),
                         header["title"].toString(),
                         header["mode"].toString()};
}

Orphans claimOrphans(const QString &folder, const std::function<Result<>(const Source &)> &check)
{
    Orphans orphans;
    const QFileInfoList entries =
        QDir(folder).entryInfoList({QString("*") + fileSuffix}, QDir::Files, QDir::Time | QDir::Reversed);
    for (const QFileInfo &entry : entries) {
        auto file = std::make_shared<RecoveryFile>(entry.filePath());
        if (!file->claim() || !QFile::exists(file->path()))
            continue;
        Result<RecoveredWork> work = file->read();
        if (const Result<> read = !work ? work.error() : check ? check(work->source) : Result<>()) {
            orphans.sound.append({std::move(file), *std::move(work)});
        } else if (read.error() != writtenByNewerVersion()) {
            const QString aside = file->path() + ".damaged";
            const Problem problem{
                Tr::tr("the recovery file is damaged, so its unsaved work cannot be restored")};
            orphans.problems << problem.describe(
                QDir::toNativeSeparators(QFile::rename(file->path(), aside) ? aside : file->path()));
        }
    }
    return orphans;
}

bool RecoveryFile::claim()
{
    return claimLock(m_lock);
}

Result<RecoveredWork> RecoveryFile::read() const
{
    const Result<QByteArray> bytes = readFile(m_path, limits::ownFileBytes);
    return bytes ? readRecovery(*bytes) : bytes.error();
}

std::function<Result<>(const QByteArray &)> RecoveryFile::writer()
{
    // Without the folder, the write fails and names the cause. Without the lock, it is still worth having.
    QDir().mkpath(QFileInfo(m_path).path());
    if (!m_lock.isLocked())
        claim();
    return [self = shared_from_this(), discards = m_discards.load()](const QByteArray &bytes) -> Result<> {
        const std::scoped_lock guard(self->m_writing);
        if (self->m_discards != discards)
            return {};
        Result<> result = writeFile(self->m_path, bytes);
        if (self->m_discards != discards)
            QFile::remove(self->m_path);
        return result;
    };
}

void RecoveryFile::discard()
{
    ++m_discards;
    QFile::remove(m_path);
    m_lock.unlock();
}

RecoveryKeeper::RecoveryKeeper(const Document &document, const QString &folder, QObject *parent)
    : QObject(parent), m_document(document), m_file(std::make_shared<RecoveryFile>(freshPathIn(folder))),
      m_nextDelay(writeDelay)
{
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &RecoveryKeeper::write);
    connect(&document, &Document::changed, this, &RecoveryKeeper::onDocumentChanged);
    if (document.isModified())
        onDocumentChanged();
}

void RecoveryKeeper::adopt(std::shared_ptr<RecoveryFile> file)
{
    discard();
    m_file = std::move(file);
}

void RecoveryKeeper::discard()
{
    m_delay.stop();
    m_nextDelay = writeDelay;
    m_writer.cancel();
    m_file->discard();
}

void RecoveryKeeper::onDocumentChanged()
{
    // A running timer is left alone: steady painting must not put the write off for ever.
    if (!m_document.isModified())
        discard();
    else if (!m_delay.isActive())
        m_delay.start(m_nextDelay);
}

void RecoveryKeeper::write()
{
    if (m_writer.isRunning()) {
        m_delay.start(m_nextDelay); // Cancelling a slow write for a newer one might never let any finish.
        return;
    }
    m_writer.start(
        [store = m_file->writer(), kind = m_document.kind(), location = m_document.location(),
         title = m_document.displayName(), mode = m_document.mode(), encode = m_document.recoveryContent(),
         encodeNotes = m_document.privateNotes()](const JobRunner::Context &) -> Result<qsizetype> {
            const Result<QByteArray> content = encode();
            if (!content)
                return content.error();
            const Result<QByteArray> notes = encodeNotes();
            const Source source{Source::Origin::Recovery, location, *content, notes ? *notes : QByteArray(),
                                kind};
            if (const Result<> stored =
                    store(writeRecovery({source, QDateTime::currentDateTimeUtc(), title, mode}));
                !stored)
                return stored.error();
            return source.bytes.size() + source.notes.size();
        },
        [this](const Result<qsizetype> &written) {
            if (written)
                m_nextDelay = delayAfter(*written);
            else
                emit failed(written.error());
        });
}

} // namespace gridwright
