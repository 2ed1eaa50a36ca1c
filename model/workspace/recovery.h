#pragma once

#include "model/base/job_runner.h"
#include "model/workspace/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <atomic>
#include <mutex>

namespace gridwright {

/// The content of a recovery file; see docs/stored-files.md.
struct RecoveredWork
{
    Source source;
    QDateTime time;
    QString title; ///< As the window named it. Older files have none.
    QString mode;  ///< See Document::mode().
};

/// Not damage: such a file is left to the version that can read it.
Problem writtenByNewerVersion();

QByteArray writeRecovery(const RecoveredWork &work);
Result<RecoveredWork> readRecovery(const QByteArray &bytes);

/// A recovery file, locked so that no other running copy takes it. It stays on disk until discarded.
class RecoveryFile : public std::enable_shared_from_this<RecoveryFile>
{
public:
    explicit RecoveryFile(const QString &path) : m_path(path), m_lock(path + ".lock") {}

    const QString &path() const { return m_path; }
    /// Takes the lock, unless a running copy holds it.
    bool claim();
    Result<RecoveredWork> read() const;
    /// Takes the lock, and returns a writer for any thread. What it writes never outlives a later discard().
    std::function<Result<>(const QByteArray &)> writer();
    /// Does not wait for a writer.
    void discard();

private:
    QString m_path;
    QLockFile m_lock;
    std::mutex m_writing;
    std::atomic<int> m_discards = 0;
};

/// Work whose owner no longer runs.
struct Orphan
{
    std::shared_ptr<RecoveryFile> file;
    RecoveredWork work;
};

struct Orphans
{
    QList<Orphan> sound;  ///< Oldest first.
    QStringList problems; ///< One "FILE: cause" for each damaged file.
};

/// `check` tells whether the content makes a document. A damaged file is renamed, so that it is reported
/// once.
Orphans claimOrphans(const QString &folder, const std::function<Result<>(const Source &)> &check = {});

/// Writes a modified document aside shortly after each change, and tidies up once it is saved.
class RecoveryKeeper : public QObject
{
    Q_OBJECT

public:
    RecoveryKeeper(const Document &document, const QString &folder, QObject *parent = nullptr);

    /// Goes on with the file that the document was recovered from, so that the work is never without one.
    void adopt(std::shared_ptr<RecoveryFile> file);
    /// For work that the user chose to drop.
    void discard();

signals:
    void failed(const gridwright::Problem &problem);

private:
    void onDocumentChanged();
    void write();

    const Document &m_document;
    std::shared_ptr<RecoveryFile> m_file;
    QTimer m_delay;
    std::chrono::seconds m_nextDelay;
    JobRunner m_writer;
};

} // namespace gridwright
