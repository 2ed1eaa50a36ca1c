#include "model/workspace/saver.h"

#include "model/base/files.h"

#include <QDir>
#include <QFileInfo>

namespace gridwright {

Saver::Saver(NoteStore notes, std::function<Document *(const QString &)> openAt)
    : m_notes(std::move(notes)), m_openAt(std::move(openAt))
{
    connect(&m_queue, &JobQueue::idle, this, [this] {
        for (QList<Continuation> *queue : {&m_laterSaves, &m_waiters}) {
            while (!isBusy() && !queue->isEmpty())
                queue->takeFirst()();
        }
    });
}

void Saver::whenIdle(const Continuation &then)
{
    if (isBusy())
        m_waiters.append(then);
    else
        then();
}

void Saver::save(Document &document, const Continuation &saved)
{
    if (isBusy()) {
        // A running Save As is about to move the document, and may leave nothing more to save.
        m_laterSaves.append([this, document = QPointer(&document), saved] {
            if (document && document->isModified() && document != m_interrupted)
                save(*document, saved);
            else if (saved && (!document || !document->isModified()))
                saved();
        });
    } else if (document.savesInPlace()) {
        plan(&document, {document.location().path}, saved);
    } else {
        saveAs(document, saved);
    }
}

void Saver::saveAs(Document &document, const Continuation &saved)
{
    chooseTarget(&document, document.suggestedTarget(), saved);
}

void Saver::chooseTarget(Document *document, const SaveTarget &suggestion, const Continuation &saved)
{
    if (!document)
        return;
    emit fileWanted({document->saveFilters(), suggestion,
                     [this, document = QPointer(document), saved](const SaveTarget &target) {
                         plan(document, target, saved);
                     }});
}

Choice Saver::saveElsewhere(Document &document, const Continuation &saved)
{
    return {tr("Save &As…"), [this, document = QPointer(&document), saved] {
                if (document)
                    saveAs(*document, saved);
            }};
}

void Saver::plan(Document *document, const SaveTarget &target, const Continuation &saved)
{
    if (!document)
        return;
    m_interrupted = document;
    if (const Document *other = m_openAt(target.path); other && other != document) {
        ask({tr("“%1” is open.").arg(other->displayName()),
             tr("Choose another name, or close it before you save over it."),
             {saveElsewhere(*document, saved)}});
        return;
    }
    m_queue.add([planner = document->planSave(target), path = target.path](
                    const JobRunner::Context &) { return std::pair(planner(), FileStamp::of(path)); },
                [this, attempt = Attempt{document, target.path, saved, document->revision(),
                                         document->privateNotes()}](
                    std::pair<Result<SavePlan>, FileStamp> planned) mutable {
                    if (!planned.first) {
                        fail(attempt.path, planned.first.error());
                    } else if (attempt.document) {
                        attempt.plan = *std::move(planned.first);
                        confirmOverwriting(attempt, planned.second);
                    }
                });
}

void Saver::confirmOverwriting(const Attempt &attempt, FileStamp stampNow)
{
    const Location &own = attempt.document->location();
    if (!own.isAt(attempt.path) || !stampNow.exists() || stampNow == own.stamp) {
        confirmLosses(attempt);
        return;
    }
    ask({tr("“%1” has changed on disk since it was opened.").arg(own.name),
         tr("Overwriting it loses the changes that were made outside this window."),
         {saveElsewhere(*attempt.document, attempt.saved),
          {tr("&Overwrite"), [this, attempt] { confirmLosses(attempt); }, Choice::Destructive}}});
}

void Saver::confirmLosses(const Attempt &attempt)
{
    const SavePlan &plan = attempt.plan;
    const auto accepted = m_acceptedLosses.value(fileIdentity(attempt.path));
    const auto isAccepted = [&](const QString &loss) {
        return accepted.first == attempt.document && accepted.second.contains(loss);
    };
    if (std::ranges::all_of(plan.losses, isAccepted)) {
        write(attempt);
        return;
    }
    QList<Choice> choices{{tr("Save &Anyway"), [this, attempt] { write(attempt); }, Choice::Destructive}};
    if (plan.lossless) {
        // In the same format, another name only spares what the old file holds.
        const QString suffix = QFileInfo(plan.lossless->path).suffix();
        choices.prepend(
            {suffix == QFileInfo(attempt.path).suffix() ? tr("&Keep the Old File, and Save As…")
                                                        : tr("Save as .&%1…").arg(suffix),
             [this, attempt] { chooseTarget(attempt.document, *attempt.plan.lossless, attempt.saved); }});
    }
    QStringList items = plan.losses;
    for (QString &item : items)
        item.prepend("• ");
    ask({tr("Saving as %1 drops:").arg(plan.formatName), truncatedList(items, 15), choices});
}

void Saver::write(const Attempt &attempt)
{
    struct Written
    {
        Result<> file;
        Result<> notes;
        Location location;
    };
    m_queue.add(
        [store = m_notes, path = attempt.path, bytes = attempt.plan.bytes,
         encodeNotes = attempt.notes](const JobRunner::Context &) -> Written {
            const QString outdated = store.presentEntry(path);
            if (Result<> file = writeFile(path, bytes); !file)
                return {file};
            const Location location = Location::ofFile(path);
            const Result<QByteArray> notes = encodeNotes();
            return {{}, notes ? store.write(path, bytes, *notes, outdated) : notes.error(), location};
        },
        [this, attempt](const Written &written) {
            if (!written.file) {
                fail(attempt.path, written.file.error());
                return;
            }
            if (!attempt.document)
                return;
            m_interrupted.clear();
            m_acceptedLosses[written.location.identity] = {attempt.document, attempt.plan.losses};
            if (attempt.plan.written)
                attempt.plan.written();
            // Without its notes, the document still holds something that is stored nowhere.
            attempt.document->setSaved(written.location, written.notes ? attempt.revision : ~quint64{0});
            emit saved(attempt.path);
            if (!written.notes) {
                m_waiters.clear();
                emit failed(tr("“%1” was saved, but the extra data that Gridwright stores separately, such "
                               "as an image to trace, was not: %2")
                                .arg(written.location.name, written.notes.error().cause));
            } else if (attempt.saved) {
                attempt.saved();
            }
        });
}

bool Saver::mayWriteCopy(const QString &path)
{
    const bool isOpen = m_openAt(path) != nullptr;
    if (isOpen)
        fail(path, {tr("the file is open; choose another name, or close it first")});
    return !isOpen;
}

void Saver::writeCopy(const QString &path, const Encoder &encode)
{
    if (!mayWriteCopy(path))
        return;
    m_queue.add(
        [path, encode](const JobRunner::Context &) -> Result<> {
            const Result<QByteArray> bytes = encode();
            return bytes ? writeFile(path, *bytes) : bytes.error();
        },
        [this, path](const Result<> &written) {
            if (!written)
                fail(path, written.error());
        });
}

void Saver::ask(const Question &question)
{
    m_waiters.clear();
    emit asked(question);
}

void Saver::fail(const QString &path, const Problem &problem)
{
    m_waiters.clear();
    emit failed(tr("Nothing was saved. %1").arg(problem.describe(QDir::toNativeSeparators(path))));
}

} // namespace gridwright
