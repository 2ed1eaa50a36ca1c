#include "widgets/shell/editor_tab.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/progress_row.h"
#include "widgets/shell/banner.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDir>

namespace gridwright {

EditorTab::EditorTab(QWidget *parent) : QWidget(parent), m_banner(new Banner)
{
    m_banner->setObjectName("tabBanner");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    for (JobRunner *runner : {&m_fileReader, &m_parser}) {
        auto *progress = new ProgressRow(*runner);
        progress->setText(tr("Reading the file…"));
        progress->setContentsMargins(12, 6, 6, 6);
        layout->addWidget(progress);
    }
    connect(&m_writes, &WriteQueue::finished, this, &EditorTab::showWritten);
}

void EditorTab::setContent(QWidget *content)
{
    static_cast<QVBoxLayout *>(layout())->addWidget(content, 1);
}

void EditorTab::setStatus(const QString &status)
{
    if (std::exchange(m_status, status) != status)
        emit statusChanged();
}

void EditorTab::showProblem(const QString &file, const Problem &problem)
{
    m_banner->showMessage(Tone::Error, problem.describe(file.isEmpty() ? tr("Pasted text") : file));
}

void EditorTab::readFile(const QString &path, const SourceHandler &then)
{
    m_fileReader.start([path](const JobRunner::Context &) { return Source::read(path); },
                       [this, path, then](const Result<Source> &source) {
                           if (source)
                               then(*source);
                           else
                               showProblem(QDir::toNativeSeparators(path), source.error());
                       });
}

void EditorTab::replaceDocument(const Source &source, const Warnings &warnings, const Continuation &replace,
                                const SourceHandler &reload)
{
    // An open dialog is about the document as it is now. One may also open while a save is waited for.
    const auto waitsForDialog = [=, this] {
        auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        if (dialog == m_openingDialog || !findChildren<QDialog *>().contains(dialog))
            return false;
        connect(
            dialog, &QDialog::finished, this,
            [=, this] { replaceDocument(source, warnings, replace, reload); },
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        return true;
    };
    if (waitsForDialog())
        return;
    const Continuation goOn = [=, this] {
        if (waitsForDialog())
            return;
        const Location &own = document().location();
        if (source.origin == Source::Origin::File && own.isAt(source.location.path)
            && FileStamp::of(own.path) != source.location.stamp) {
            readFile(own.path, reload ? reload : [this](const Source &fresh) { load(fresh); });
            return;
        }
        m_banner->hide();
        QStringList lines;
        for (const Problem &warning : warnings)
            lines << warning.describe(source.location.name.isEmpty() ? tr("Pasted text")
                                                                     : source.location.name);
        if (!lines.isEmpty())
            m_banner->showMessage(Tone::Warning, firstFew(lines));
        replace();
        document().setOpened(source);
        emit opened(source);
    };
    if (!isWriting() && givesWayTo(source))
        goOn();
    else
        confirmDiscard(goOn);
}

void EditorTab::confirmDiscard(const Continuation &then)
{
    if (isWriting()) {
        // Only the newest wish counts, or their questions would pile up.
        m_writes.whenIdle([this, then, turn = ++m_discardRequests] {
            if (turn == m_discardRequests)
                confirmDiscard(then);
        });
        return;
    }
    if (!document().isModified()) {
        then();
        return;
    }
    // Edits made while the file was being written are asked about again.
    const Continuation saveFirst = [this, then] { save([this, then] { confirmDiscard(then); }); };
    ask(this, tr("Save the changes to “%1”?").arg(document().displayName()),
        tr("Otherwise they will be lost."),
        {{tr("&Save"), saveFirst}, {tr("&Discard"), then, QMessageBox::DestructiveRole}});
}

void EditorTab::save(const Continuation &saved)
{
    if (isWriting()) {
        // A running Save As is about to move the document, and may leave nothing more to save.
        m_writes.whenIdle([this, saved] {
            if (document().isModified())
                save(saved);
            else if (saved)
                saved();
        });
        return;
    }
    if (const QString &path = document().location().path; path.isEmpty())
        saveAs(saved);
    else
        confirmTarget({path, {}}, saved);
}

void EditorTab::saveAs(const Continuation &saved)
{
    saveAs(suggestedTarget(), saved);
}

void EditorTab::saveAs(const SaveTarget &suggestion, const Continuation &saved)
{
    chooseFileToSave(this, tr("Save As"), saveFilters(), suggestion,
                     [this, saved](const SaveTarget &target) { confirmTarget(target, saved); });
}

void EditorTab::confirmTarget(const SaveTarget &target, const Continuation &saved)
{
    const Continuation goOn = [this, target, saved] { saveTo(target, saved); };
    if (isWriting() || !document().location().isAt(target.path) || !document().changedOnDisk()) {
        goOn();
        return;
    }
    ask(this, tr("“%1” has changed on disk since it was opened.").arg(document().displayName()),
        tr("Overwriting it loses the other changes."),
        {{tr("Save &As…"), [this, saved] { saveAs(saved); }},
         {tr("&Overwrite"), goOn, QMessageBox::DestructiveRole}});
}

void EditorTab::writeDocument(const QString &path, const Encoder &encode, const Continuation &saved)
{
    writeCopy(path, encode, [this, path, saved, revision = document().revision()] {
        document().setSaved(Location::ofFile(path), revision);
        emit this->saved(path);
        if (saved)
            saved();
    });
}

void EditorTab::writeCopy(const QString &path, const Encoder &encode, const Continuation &written)
{
    m_writes.add(path, encode, written);
}

void EditorTab::showWritten(const QString &path, const Result<> &result)
{
    if (m_banner->text() == m_writeFailure)
        m_banner->hide();
    if (result)
        return;
    m_writeFailure = tr("Nothing was saved. %1").arg(result.error().describe(QDir::toNativeSeparators(path)));
    m_banner->showMessage(Tone::Error, m_writeFailure);
}

} // namespace gridwright
