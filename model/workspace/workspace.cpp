#include "model/workspace/workspace.h"

#include "model/base/files.h"

#include <QDir>
#include <QLocale>

namespace gridwright {

Result<Source> SourceFiles::read(const QString &path) const
{
    // Stamped first, so that a write during the read counts as a change.
    const Location location = Location::ofFile(path);
    const Result<QByteArray> bytes = readFile(path, sizeLimit(path));
    if (!bytes)
        return bytes.error();
    return Source{Source::Origin::File, location, *bytes, notes.read(path, *bytes)};
}

Workspace::Workspace(Reader reader, const QString &dataFolder, QObject *parent)
    : QObject(parent), m_reader(reader), m_recoveryFolder(dataFolder + "/recovery"),
      m_notes(dataFolder + "/notes"),
      m_saver(m_notes, [this](const QString &path) { return documentAt(path); })
{
    connect(&m_saver, &Saver::asked, this, &Workspace::asked);
    connect(&m_saver, &Saver::fileWanted, this, &Workspace::fileWanted);
    connect(&m_saver, &Saver::saved, this, &Workspace::fileUsed);
    // Its look may have come before the file was there.
    connect(&m_saver, &Saver::saved, &m_fileChecker, &JobRunner::cancel);
    connect(&m_saver, &Saver::failed, this,
            [this](const QString &message) { emit noticed({Tone::Error, message}); });

    // The timer only looks on a worker, since a disk may be slow to answer.
    auto *timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] {
        if (m_fileChecker.isRunning())
            return;
        QList<Location> locations;
        for (const Document *document : std::as_const(m_documents))
            locations.append(document->location());
        m_fileChecker.start(
            [locations](const JobRunner::Context &) {
                QHash<QString, bool> isMissing;
                for (const Location &location : locations)
                    isMissing.insert(location.path, location.isMissing());
                return isMissing;
            },
            [this](const QHash<QString, bool> &isMissing) {
                for (Document *document : std::as_const(m_documents))
                    document->setFileMissing(
                        isMissing.value(document->location().path, document->isFileMissing()));
            });
    });
    timer->start(std::chrono::seconds(2));
}

void Workspace::noteMissingFiles() const
{
    for (Document *document : m_documents)
        document->setFileMissing(document->location().isMissing());
}

Document *Workspace::documentAt(const QString &path) const
{
    const auto found = std::ranges::find(m_documents, fileIdentity(path),
                                         [](const Document *each) { return each->location().identity; });
    return path.isEmpty() || found == m_documents.end() ? nullptr : *found;
}

void Workspace::setCurrent(Document &document)
{
    if (std::exchange(m_current[document.game()], &document) != &document)
        emit currentChanged(&document);
}

void Workspace::present(Document &document)
{
    setCurrent(document);
    emit presented(&document);
}

Document &Workspace::add(std::unique_ptr<Document> document, Source::Origin origin, const Location &location)
{
    Document &inserted = addBehind(std::move(document), origin, location);
    present(inserted);
    return inserted;
}

Document &Workspace::addBehind(std::unique_ptr<Document> document, Source::Origin origin,
                               const Location &location)
{
    document->setOpened(origin, location);
    return insert(std::move(document));
}

Document &Workspace::insert(std::unique_ptr<Document> owned)
{
    Document *document = owned.release();
    document->setParent(this);
    const QString game = document->game();
    const QList<Document *> earlier = m_documents;
    m_documents.append(document);

    auto *keeper = new RecoveryKeeper(*document, m_recoveryFolder, document);
    m_keepers.insert(document, keeper);
    connect(keeper, &RecoveryKeeper::failed, this, [this](const Problem &problem) {
        // Said once: it would come again with every stroke.
        if (!std::exchange(m_toldOfRecoveryFailure, true)) {
            emit noticed(
                {Tone::Warning, tr("Recovery files cannot be written, so a crash would lose unsaved work. %1")
                                    .arg(problem.describe(m_recoveryFolder))});
        }
    });
    connect(document, &Document::partsChanged, this, [this, document, game] {
        Document *shown = current(game);
        if (shown && shown->parent() == document && document->indexOfPart(*shown) < 0)
            setCurrent(*document);
    });
    emit added(document);

    if (!current(game))
        setCurrent(*document);
    for (Document *other : earlier) {
        if (other->isProvisional() && other->game() == game)
            remove(*other);
    }
    return *document;
}

void Workspace::remove(Document &document)
{
    const qsizetype index = m_documents.indexOf(&document);
    if (index < 0)
        return;
    m_documents.removeAt(index);
    std::unique_ptr<RecoveryKeeper>(m_keepers.take(&document))->discard();

    const QString game = document.game();
    if (&current(game)->whole() == &document) {
        // The next one takes its place, or else the last.
        Document *neighbour = nullptr;
        for (qsizetype at = 0; at < m_documents.size() && (!neighbour || at <= index); ++at) {
            if (m_documents[at]->game() == game)
                neighbour = m_documents[at];
        }
        m_current.remove(game);
        if (neighbour)
            setCurrent(*neighbour);
    }
    emit removed(&document);
    document.deleteLater();
}

void Workspace::openFiles(const QStringList &paths, const QString &game, const QString &mode,
                          const Continuation &finished)
{
    const auto presentFirst = [this, first = std::make_shared<bool>(true)](Document &document) {
        if (std::exchange(*first, false))
            present(document);
    };
    QList<Request> requests;
    for (const QString &path : paths)
        requests.append({.path = path, .source = {.game = game}, .mode = mode, .opened = presentFirst});
    open(requests, finished);
}

void Workspace::openSource(const Source &source, const QString &mode)
{
    open({{.source = source, .mode = mode, .opened = [this](Document &document) { present(document); }}});
}

void Workspace::importFile(const QString &game, const QString &path)
{
    m_loader.add([path, files = files()](const JobRunner::Context &) { return files.read(path); },
                 [this, game, path](const Result<Source> &source) {
                     if (source)
                         emit importWanted(game, *source);
                     else
                         emit noticed({Tone::Error, source.error().describe(QDir::toNativeSeparators(path))});
                 });
}

void Workspace::open(const QList<Request> &requests, const Continuation &finished)
{
    const auto work = [this, requests, reader = m_reader, files = files()](const JobRunner::Context &job) {
        QStringList problems;
        for (qsizetype index = 0; index < requests.size() && !job.stop.cancelled(); ++index) {
            Request request = requests[index];
            if (!request.path.isEmpty()) {
                Result<Source> source = files.read(request.path);
                if (!source) {
                    problems << source.error().describe(QDir::toNativeSeparators(request.path));
                    continue;
                }
                source->origin = request.source.origin;
                source->game = request.source.game;
                request.source = *std::move(source);
            }
            if (Result<QList<DocumentFactory>> factories = reader.read(request.source, job.stop))
                job.post([this, request, found = *std::move(factories)] { chooseFactory(request, found); });
            else
                problems << factories.error().describe(request.source.label());
            if (requests.size() > 1)
                job.progress(static_cast<double>(index + 1) / static_cast<double>(requests.size()));
        }
        return problems;
    };
    m_loader.add(work, [this, finished](const QStringList &problems) {
        if (!problems.isEmpty())
            emit noticed({Tone::Error, truncatedList(problems)});
        if (finished)
            finished();
    });
}

void Workspace::chooseFactory(const Request &request, const QList<DocumentFactory> &factories)
{
    if (const QString &game = factories.first().importer; !game.isEmpty()) {
        emit importWanted(game, request.source);
        return;
    }
    if (factories.first().isDerived) {
        takeDerived(request, factories.first());
        return;
    }
    const Document *open = documentAt(request.path);
    if (factories.size() == 1 || (open && open->location().stamp == request.source.location.stamp)) {
        take(request, factories.first());
        return;
    }
    QList<Choice> choices;
    for (const DocumentFactory &factory : factories)
        choices.append({factory.label, [this, request, factory] { take(request, factory); }});
    emit asked({tr("“%1” could be a puzzle in more than one format.").arg(request.source.label()),
                tr("Which is it?"), choices});
}

void Workspace::take(const Request &request, const DocumentFactory &factory)
{
    const Source &source = request.source;
    const bool recovering = source.origin == Source::Origin::Recovery;
    Document *document = documentAt(source.location.path);
    if (document)
        document->setFileMissing(document->location().isMissing());
    // An open document stays, unless it has no work of its own and there is something newer.
    const bool isOutdated = document && !document->isModified() && !m_saver.isBusy()
                            && (recovering || document->location().stamp != source.location.stamp)
                            && (recovering || FileStamp::of(source.location.path) == source.location.stamp);
    if (!document || isOutdated || recovering) {
        std::unique_ptr<Document> made = factory.make();
        made->setOpened(source.origin,
                        document && !isOutdated ? Location{source.location.name} : source.location);
        made->setMode(request.mode.isEmpty() && document && !recovering ? document->mode() : request.mode);
        QStringList warnings;
        for (const Problem &warning : factory.warnings)
            warnings << warning.describe(source.label());
        made->setWarnings(warnings);

        Document *outdated = isOutdated ? document : nullptr;
        document = &insert(std::move(made));
        if (outdated) {
            if (&current(outdated->game())->whole() == outdated)
                setCurrent(*document);
            remove(*outdated);
        }
    } else if (!request.mode.isEmpty()) {
        document->setMode(request.mode);
    }
    if (source.origin == Source::Origin::File && !source.location.isExample())
        emit fileUsed(source.location.path);
    if (request.opened)
        request.opened(*document);
}

void Workspace::takeDerived(const Request &request, const DocumentFactory &factory)
{
    const Location &location = request.source.location;
    Document &document =
        addBehind(factory.make(), Source::Origin::Pasted, {QFileInfo(location.name).completeBaseName()});
    if (request.source.origin == Source::Origin::File)
        emit fileUsed(location.path);
    if (request.opened)
        request.opened(document);
}

void Workspace::close(Document &document)
{
    confirmClosing({&document}, {}, [this, document = QPointer(&document)] {
        if (document)
            remove(*document);
    });
}

bool Workspace::isSafe() const
{
    noteMissingFiles();
    return !m_saver.isBusy() && std::ranges::none_of(m_documents, &Document::isModified);
}

void Workspace::confirmQuit(const Continuation &then)
{
    const QList<Document *> asked = m_documents;
    confirmClosing({asked.begin(), asked.end()}, {}, [this, asked, then] {
        // Something may have finished opening while the user was answering.
        const auto isCovered = [&](Document *each) { return !each->isModified() || asked.contains(each); };
        if (std::ranges::all_of(m_documents, isCovered))
            then();
        else
            confirmQuit(then);
    });
}

void Workspace::confirmClosing(const QList<QPointer<Document>> &documents, const Waived &waived,
                               const Continuation &then)
{
    const Continuation again = [=, this] { confirmClosing(documents, waived, then); };
    if (m_saver.isBusy()) {
        // Only the newest wish counts, or their questions would pile up.
        m_saver.whenIdle([this, again, turn = ++m_closeRequests] {
            if (turn == m_closeRequests)
                again();
        });
        return;
    }
    noteMissingFiles();
    QList<QPointer<Document>> unsaved = documents;
    unsaved.removeIf([&](const QPointer<Document> &each) {
        return !m_documents.contains(each) || !each->isModified()
               || (waived.contains(each) && waived[each] == each->revision());
    });
    if (unsaved.isEmpty()) {
        then();
        return;
    }
    const auto waive = [&](qsizetype count) -> Continuation {
        Waived more = waived;
        for (const QPointer<Document> &each : unsaved.first(count))
            more.insert(each, each->revision());
        return [=, this] { confirmClosing(documents, more, then); };
    };
    const QPointer<Document> first = unsaved.first();
    const Continuation save = [this, first, again] {
        if (first)
            m_saver.save(*first, again);
    };
    QList<Choice> choices{{tr("&Save"), save}, {tr("&Discard"), waive(1), Choice::Destructive}};
    QString details = first->isFileMissing()
                          ? tr("Its file has been deleted or moved, so this may be the only copy.")
                          : tr("Otherwise they will be lost.");
    if (const auto others = static_cast<int>(unsaved.size()) - 1; others > 0) {
        choices.append({tr("Discard A&ll"), waive(unsaved.size()), Choice::Destructive});
        details += u' ' + tr("%n other document(s) have unsaved changes too.", nullptr, others);
    }
    Document *shown = current(first->game());
    present(&shown->whole() == first ? *shown : *first);
    emit asked({tr("Save the changes to “%1”?").arg(first->displayName()), details, choices});
}

void Workspace::offerRecovery()
{
    const auto offer = [this](const Orphans &found) {
        if (!found.problems.isEmpty())
            emit noticed({.tone = Tone::Error, .text = truncatedList(found.problems), .keepsEarlier = true});
        const QList<Orphan> &orphans = found.sound;
        if (orphans.isEmpty())
            return;
        QStringList lines;
        for (const Orphan &orphan : orphans) {
            const QString &name =
                orphan.work.title.isEmpty() ? orphan.work.source.location.name : orphan.work.title;
            lines << QString("• %1 (%2)")
                         .arg(name.isEmpty() ? tr("Untitled") : name,
                              QLocale().toString(orphan.work.time.toLocalTime(), QLocale::ShortFormat));
        }
        const Continuation drop = [orphans] {
            for (const Orphan &orphan : orphans)
                orphan.file->discard();
        };
        emit asked({tr("Gridwright did not close properly. Recover the unsaved work?"),
                    truncatedList(lines),
                    {{tr("&Recover"), [this, orphans] { recover(orphans); }},
                     {tr("&Discard"), drop, Choice::Destructive},
                     {tr("Ask &Next Time"), {}, Choice::Reject}}});
    };
    m_orphanFinder.start(
        [folder = m_recoveryFolder, reader = m_reader](const JobRunner::Context &) {
            // Never stopped, or a sound file could pass for damaged.
            return claimOrphans(folder, [&](const Source &source) {
                const auto factories = reader.read(source, {});
                return factories ? Result<>() : factories.error();
            });
        },
        offer);
}

void Workspace::recover(const QList<Orphan> &orphans)
{
    QList<Request> requests;
    for (const Orphan &orphan : orphans) {
        // The file is given up only when its document is really there.
        requests.append({.source = orphan.work.source,
                         .mode = orphan.work.mode,
                         .opened = [this, file = orphan.file](Document &document) {
                             m_keepers[&document]->adopt(file);
                             present(document);
                         }});
    }
    open(requests);
}

void Workspace::discardRecovery()
{
    for (RecoveryKeeper *keeper : std::as_const(m_keepers))
        keeper->discard();
}

} // namespace gridwright
