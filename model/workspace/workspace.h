#pragma once

#include "model/workspace/reader.h"
#include "model/workspace/recovery.h"
#include "model/workspace/saver.h"

namespace gridwright {

/// Owns the open documents, and loads, saves, recovers and closes them. It knows neither game, and shows
/// nothing: what it wants of the user leaves through its signals.
///
/// A file is open once at most, and only a provisional document ever gives way to another.
class Workspace : public QObject
{
    Q_OBJECT

public:
    /// A file to read, or else a source that is at hand.
    struct Request
    {
        QString path;
        Source source; ///< With a path, only its origin and its game count.
        QString mode;  ///< For Document::setMode(), if it is not empty.
        /// Gets the document, whether it is new or was open already.
        std::function<void(Document &)> opened;
    };

    /// Recovery files and private notes go below `dataFolder`.
    Workspace(Reader reader, const QString &dataFolder, QObject *parent = nullptr);

    /// The wholes, in the order of opening.
    const QList<Document *> &documents() const { return m_documents; }
    Document *documentAt(const QString &path) const;
    /// What the tab of this game shows, which may be a part. Null while the game has no document.
    Document *current(const QString &game) const { return m_current.value(game); }
    void setCurrent(Document &document);
    /// Makes it current, and has the window turn to it.
    void present(Document &document);

    /// Takes a document that was made by other means than reading, and presents it.
    Document &add(std::unique_ptr<Document> document, Source::Origin origin, const Location &location = {});
    /// The same, but the window stays where it is.
    Document &addBehind(std::unique_ptr<Document> document, Source::Origin origin,
                        const Location &location = {});
    /// Reads in the background, after any earlier requests. `finished` runs unless the user cancels.
    void open(const QList<Request> &requests, const Continuation &finished = {});
    /// Presents the first of them that opens.
    void openFiles(const QStringList &paths, const QString &game = {}, const QString &mode = {},
                   const Continuation &finished = {});
    void openSource(const Source &source, const QString &mode = {});
    /// Reads a file for importWanted(), whatever it holds.
    void importFile(const QString &game, const QString &path);
    SourceFiles files() const { return {m_reader.sizeLimit, m_notes}; }
    JobQueue &loader() { return m_loader; }

    void notify(const Notice &notice) { emit noticed(notice); }
    Saver &saver() { return m_saver; }

    /// Asks about unsaved work first.
    void close(Document &document);
    /// Closes at once, for a document whose content lives on in another.
    void remove(Document &document);
    /// Whether quitting now would lose nothing.
    bool isSafe() const;
    /// Runs `then` once every document is saved, or the user has let its changes go.
    void confirmQuit(const Continuation &then);

    /// Asks about the work that crashed copies left behind.
    void offerRecovery();
    /// For a window that closes with the user's consent.
    void discardRecovery();

signals:
    void added(gridwright::Document *document);
    /// It is no longer listed, and is deleted once control returns to the event loop.
    void removed(gridwright::Document *document);
    void currentChanged(gridwright::Document *document);
    void presented(gridwright::Document *document);
    /// A file was opened or saved.
    void fileUsed(const QString &path);
    void importWanted(const QString &game, const gridwright::Source &source);
    void asked(const gridwright::Question &question);
    void fileWanted(const gridwright::FileQuestion &question);
    void noticed(const gridwright::Notice &notice);

private:
    /// The documents whose changes the user has let go, at the revision that they were asked about.
    using Waived = QHash<Document *, quint64>;

    void chooseFactory(const Request &request, const QList<DocumentFactory> &factories);
    void take(const Request &request, const DocumentFactory &factory);
    void takeDerived(const Request &request, const DocumentFactory &factory);
    Document &insert(std::unique_ptr<Document> owned);
    void confirmClosing(const QList<QPointer<Document>> &documents, const Waived &waived,
                        const Continuation &then);
    void noteMissingFiles() const;
    void recover(const QList<Orphan> &orphans);

    Reader m_reader;
    QString m_recoveryFolder;
    NoteStore m_notes;
    QList<Document *> m_documents;
    QHash<Document *, RecoveryKeeper *> m_keepers;
    QHash<QString, QPointer<Document>> m_current;
    JobQueue m_loader;
    JobRunner m_orphanFinder;
    JobRunner m_fileChecker;
    Saver m_saver;
    int m_closeRequests = 0;
    bool m_toldOfRecoveryFailure = false;
};

} // namespace gridwright
