#include "widgets/nonogram/publish/publisher.h"

#include "model/base/files.h"
#include "model/nonogram/publish/output.h"
#include "widgets/nonogram/publish/printing.h"
#include "widgets/shell/banner.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/question.h"

#include <QFileInfo>
#include <QPrintDialog>
#include <QPrinter>

namespace gridwright {

Publisher::Publisher(CollectionDocument &collection, Selector selector, Banner &banner, QWidget *page)
    : QObject(page), m_collection(collection), m_select(std::move(selector)), m_banner(banner), m_page(page)
{
    connect(&collection, &CollectionDocument::allChecked, this, [this] {
        if (const Continuation then = std::exchange(m_whenChecked, {}))
            then();
    });
}

QString Publisher::flawText(const Flaw &flaw) const
{
    return flaw.entry && *flaw.entry < m_collection.partCount()
               ? m_collection.nameOf(*flaw.entry) + " — " + flaw.text
               : flaw.text;
}

void Publisher::print()
{
    afterWarning(tr("Print Anyway"), allExporters().first(), [this](const Selection &selection) {
        m_writer.start([=](const JobRunner::Context &) { return Booklet(selection.edition()); },
                       [=, this](const Booklet &booklet) { choosePrinter(booklet, selection); });
    });
}

void Publisher::exportAs(const Exporter &exporter)
{
    afterWarning(tr("Export Anyway"), exporter, [this, exporter](const Selection &selection) {
        const QString name = exporter.scope == Exporter::Scope::Cover
                                 ? tr("%1-cover", "a file's name").arg(selection.fileStem)
                                 : selection.fileStem;
        const QString filter =
            QStringLiteral("%1 (*.%2)").arg(exporter.extension.toUpper(), exporter.extension);
        chooseFileToSave(m_page, tr("Export"), {filter}, {name + u'.' + exporter.extension},
                         [=, this](const SaveTarget &target) { exportTo(target.path, exporter, selection); });
    });
}

void Publisher::afterWarning(const QString &goOnText, const Exporter &exporter,
                             const std::function<void(const Selection &)> &then)
{
    // A second job would cancel the first without a word.
    if (m_collection.partCount() == 0 || m_writer.isRunning())
        return;
    const Selection selection = m_select(exporter);
    if (std::ranges::any_of(selection.members,
                            [](const CollectionMember &each) { return !each.assessment; })) {
        m_whenChecked = [=, this] { afterWarning(goOnText, exporter, then); };
        return;
    }
    m_writer.start(
        [=](const JobRunner::Context &) { return exporter.flawsOf(selection.edition()); },
        [=, this](QList<Flaw> flaws) {
            // Only the first few are shown.
            std::ranges::stable_sort(flaws, {}, &Flaw::kind);
            QStringList doubts;
            for (const Flaw &flaw : std::as_const(flaws))
                doubts << flawText(
                    {flaw.entry ? std::optional(selection.rows[*flaw.entry]) : std::nullopt, flaw.text});
            const Continuation goOn = [=] { then(selection); };
            if (doubts.isEmpty())
                goOn();
            else
                ask(m_page, tr("Check these problems before you publish:"), truncatedList(doubts),
                    {{goOnText, goOn}});
        });
}

void Publisher::choosePrinter(const Booklet &booklet, const Selection &selection)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(selection.fileStem);
    printer->setCreator(exportCreator);
    printer->setPageSize(booklet.pageLayout().pageSize());
    printer->setPageOrientation(booklet.pageLayout().orientation());

    auto *dialog = new QPrintDialog(printer.get(), m_page);
    dialog->setMinMax(1, booklet.pageCount());
    // Qt refuses whatever is typed into this field. "Pages from" does the same job.
    for (const char *name : {"pagesRadioButton", "pagesLineEdit"}) {
        if (auto *control = dialog->findChild<QWidget *>(name))
            control->hide();
    }
    openDialog(dialog, [=, this] { printOn(printer, selection); });
}

void Publisher::printOn(const std::shared_ptr<QPrinter> &printer, Selection selection)
{
    // The system's dialog has the last word on the paper.
    selection.settings.pageSize = printer->pageLayout().pageSize();
    selection.settings.orientation = printer->pageLayout().orientation();
    selection.settings.blackAndWhite |= printer->colorMode() == QPrinter::GrayScale;
    m_writer.start(
        [selection, printer](const JobRunner::Context &job) {
            return sendToPrinter(Booklet(selection.edition()), *printer, job.stop, job.progress);
        },
        [this, path = printer->outputFileName()](const Result<> &printed) {
            if (!path.isEmpty())
                showWritten(path, printed);
            else if (printed) // Qt does not tell whether the print server took the job.
                m_banner.showMessage(
                    Tone::Info,
                    tr("The pages were handed to the print system. If none come out, look at its queue."));
            else
                m_banner.showMessage(Tone::Error, printed.error().describe(tr("Printer")));
        });
}

void Publisher::exportTo(const QString &path, const Exporter &exporter, const Selection &selection)
{
    m_writer.start(
        [=](const JobRunner::Context &job) -> Result<> {
            const Result<QByteArray> bytes = exporter.write(selection.edition(), job.stop, job.progress);
            if (!bytes)
                return bytes.error();
            return job.stop.cancelled() ? Result<>() : writeFile(path, *bytes);
        },
        [this, path, lacksCover = selection.settings.book && exporter.id == u"pdf"](const Result<> &written) {
            showWritten(path, written, lacksCover);
        });
}

void Publisher::showWritten(const QString &path, const Result<> &written, bool lacksCover)
{
    const QString name = QFileInfo(path).fileName();
    const QString success =
        lacksCover ? tr("Exported %1. The cover is a separate file: choose Export > Cover as PDF.")
                   : tr("Exported %1.");
    if (written)
        m_banner.showMessage(Tone::Success, success.arg(name));
    else
        m_banner.showMessage(Tone::Error, written.error().describe(name));
}

} // namespace gridwright
