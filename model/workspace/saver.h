#pragma once

#include "model/workspace/document.h"
#include "model/workspace/job_queue.h"
#include "model/workspace/note_store.h"

#include <QPointer>

namespace gridwright {

/// Saves documents: plan, ask if something would be lost, write. Plans and writes run in the background, one
/// at a time, so an older save never lands on top of a newer one. Each `saved` runs only after success.
class Saver : public QObject
{
    Q_OBJECT

public:
    /// `openAt` finds the open document of a file, if there is one.
    Saver(NoteStore notes, std::function<Document *(const QString &path)> openAt);

    void save(Document &document, const Continuation &saved = {});
    void saveAs(Document &document, const Continuation &saved = {});
    /// Writes something that is not a document.
    void writeCopy(const QString &path, const Encoder &encode);
    /// False, with a message, for the file of an open document.
    bool mayWriteCopy(const QString &path);

    bool isBusy() const { return m_queue.isBusy(); }
    /// Runs `then` when nothing is left to write, which may be at once. If a save fails or asks a question,
    /// it never runs, because the user has to see that before anything closes.
    void whenIdle(const Continuation &then);

signals:
    void asked(const gridwright::Question &question);
    void fileWanted(const gridwright::FileQuestion &question);
    void failed(const QString &message);
    void saved(const QString &path);

private:
    /// One save, from its target to its file.
    struct Attempt
    {
        QPointer<Document> document;
        QString path;
        Continuation saved;
        quint64 revision = 0;
        Encoder notes;
        SavePlan plan;
    };

    void chooseTarget(Document *document, const SaveTarget &suggestion, const Continuation &saved);
    void plan(Document *document, const SaveTarget &target, const Continuation &saved);
    void confirmOverwriting(const Attempt &attempt, FileStamp stampNow);
    void confirmLosses(const Attempt &attempt);
    void write(const Attempt &attempt);
    Choice saveElsewhere(Document &document, const Continuation &saved);
    void ask(const Question &question);
    void fail(const QString &path, const Problem &problem);

    NoteStore m_notes;
    std::function<Document *(const QString &)> m_openAt;
    JobQueue m_queue;
    QList<Continuation> m_laterSaves;
    /// Its last save was not written, so a queued one would only ask again.
    QPointer<Document> m_interrupted;
    QList<Continuation> m_waiters;
    /// By fileIdentity(): what the user agreed to lose in the last save, so that Save does not ask every
    /// time.
    QHash<QString, std::pair<QPointer<Document>, QStringList>> m_acceptedLosses;
};

} // namespace gridwright
