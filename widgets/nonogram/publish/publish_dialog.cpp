#include "widgets/nonogram/publish/publish_dialog.h"

#include "model/base/files.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/progress_row.h"
#include "widgets/nonogram/publish/booklet_list.h"
#include "widgets/nonogram/publish/page_preview.h"
#include "widgets/nonogram/publish/printing.h"
#include "widgets/nonogram/publish/sheet_form.h"
#include "widgets/shell/banner.h"
#include "widgets/shell/file_dialogs.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QMenu>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>

namespace gridwright {

namespace {

constexpr Seconds timePerPuzzle(10);

} // namespace

PublishDialog::PublishDialog(std::vector<Puzzle> puzzles, const QString &documentPath, QWidget *parent)
    : QDialog(parent), m_exportStem(QFileInfo(documentPath).completeBaseName()),
      m_model(new PuzzleListModel(timePerPuzzle, PuzzleListModel::Thumbnails::Hidden, this)),
      m_banner(new Banner), m_list(new BookletList(*m_model)), m_form(new SheetForm),
      m_preview(new PagePreview), m_writeProgress(new ProgressRow(m_writer))
{
    setObjectName("publishDialog");
    setWindowTitle(tr("Print and Export"));
    if (m_exportStem.isEmpty())
        m_exportStem = tr("puzzle", "a file's name");
    auto *checkProgress = new ProgressRow(m_model->checker());
    checkProgress->setText(tr("Checking…"));

    auto *side = new QVBoxLayout;
    side->addWidget(m_list, 1);
    side->addWidget(checkProgress);
    side->addSpacing(8);
    side->addWidget(m_form);
    auto *columns = new QHBoxLayout;
    columns->setSpacing(16);
    side->setSpacing(6);
    columns->addLayout(side, 2);
    columns->addWidget(m_preview, 3);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_banner);
    layout->addLayout(columns, 1);
    layout->addWidget(m_writeProgress);
    layout->addWidget(makeButtons());
    resize(960, 700);

    // Verdicts can arrive by the hundred, and one layout serves all that came in the meantime.
    m_refreshDelay.setSingleShot(true);
    m_refreshDelay.setInterval(40);
    connect(&m_refreshDelay, &QTimer::timeout, this, &PublishDialog::refreshPreview);
    const auto refreshSoon = [this] {
        if (!m_refreshDelay.isActive())
            m_refreshDelay.start();
    };
    connect(m_model, &PuzzleListModel::changed, this, refreshSoon);
    connect(m_form, &SheetForm::changed, this, refreshSoon);
    connect(m_list, &BookletList::currentChanged, this, refreshSoon);
    connect(m_model, &PuzzleListModel::allChecked, this, [this] {
        if (const Continuation then = std::exchange(m_whenChecked, {}))
            then();
    });
    connect(checkProgress, &ProgressRow::cancelled, this, [this] {
        m_whenChecked = {};
        m_model->stopChecking();
    });
    connect(m_list, &BookletList::problemsFound, this, [this](const QStringList &problems) {
        m_banner->showMessage(Tone::Warning, firstFew(problems));
    });
    connect(this, &QDialog::finished, this, [this] {
        m_model->checker().cancel();
        m_list->stopReading();
        m_writer.cancel();
        m_whenChecked = {};
        m_wantsPrinter = false;
    });
    m_model->append(std::move(puzzles));
    m_inEditor = m_model->items().first().puzzle;
}

QWidget *PublishDialog::makeButtons()
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    QPushButton *printButton = buttons->addButton(tr("&Print…"), QDialogButtonBox::AcceptRole);
    printButton->setObjectName("print");
    printButton->setDefault(true);
    QPushButton *exportButton = buttons->addButton(tr("&Export"), QDialogButtonBox::ActionRole);
    exportButton->setObjectName("export");

    auto *menu = new QMenu(exportButton);
    const auto addExport = [&](const QString &name, const QString &text, const Continuation &start) {
        QAction *action = makeAction(this, name, text);
        connect(action, &QAction::triggered, this, start);
        menu->addAction(action);
    };
    addExport("exportPdf", tr("&PDF…"), [this] { exportSheets(SheetFormat::Pdf); });
    addExport("exportSvg", tr("&SVG…"), [this] { exportSheets(SheetFormat::Svg); });
    addExport("exportPngSheet", tr("P&NG of the Sheet…"), [this] { exportSheets(SheetFormat::Png); });
    addExport("exportPngPicture", tr("PNG of the &Bare Picture…"), [this] { exportBarePicture(); });
    exportButton->setMenu(menu);

    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        afterWarning(tr("Print Anyway"), Scope::AllPuzzles, [this] {
            m_wantsPrinter = true;
            refreshPreview();
        });
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // A second job would cancel the first without a word.
    for (QPushButton *button : {printButton, exportButton})
        connect(&m_writer, &JobRunner::runningChanged, button, &QWidget::setDisabled);
    return buttons;
}

void PublishDialog::follow(const Puzzle &opened)
{
    const auto found =
        std::ranges::find_if(m_model->items(), [&](const auto &item) { return *item.puzzle == opened; });
    m_inEditor = found == m_model->items().end() ? nullptr : found->puzzle;
}

void PublishDialog::resume(Puzzle puzzle)
{
    const QList<PuzzleListModel::Item> &items = m_model->items();
    const auto row = static_cast<int>(std::ranges::find(items, m_inEditor, &PuzzleListModel::Item::puzzle)
                                      - items.begin());
    if (row < puzzleCount())
        m_model->replace(row, std::move(puzzle));
    else
        m_model->append(std::vector{std::move(puzzle)});
    m_inEditor = items[row].puzzle;
    m_banner->hide();
    showDialog(this);
}

void PublishDialog::reject()
{
    if (m_writer.isRunning()) {
        ask(this, tr("Stop printing or exporting?"), {},
            {{tr("&Stop"), [this] { QDialog::reject(); }, QMessageBox::DestructiveRole}});
    } else {
        QDialog::reject();
    }
}

PublishDialog::BookletMaker PublishDialog::bookletMaker(const SheetOptions &options) const
{
    return [items = m_model->items(), options, withGrades = m_form->showsDifficulty()] {
        QList<SheetEntry> entries;
        for (const PuzzleListModel::Item &item : items) {
            const bool graded = withGrades && item.findings && item.findings->grade;
            entries << SheetEntry{*item.puzzle, item.picture(),
                                  graded ? gradeName(*item.findings->grade) : QString()};
        }
        return Booklet(std::move(entries), options);
    };
}

void PublishDialog::refreshPreview()
{
    m_planner.start([make = bookletMaker(m_form->options())](const JobRunner::Context &) { return make(); },
                    [this, row = m_list->currentRow()](const Booklet &booklet) {
                        m_preview->setBooklet(booklet, row);
                        if (std::exchange(m_wantsPrinter, false))
                            choosePrinter(booklet);
                    });
}

void PublishDialog::afterWarning(const QString &goOnText, Scope scope, const Continuation &then)
{
    if (m_list->isReading()) {
        m_banner->showMessage(Tone::Info, tr("Files are still being read."));
        return;
    }
    if (m_model->isChecking()) {
        m_whenChecked = [=, this] { afterWarning(goOnText, scope, then); };
        return;
    }
    QStringList doubts;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const PuzzleListModel::Findings &findings = *m_model->items()[row].findings;
        const bool goesOut = scope == Scope::AllPuzzles || row == m_list->currentRow();
        if (goesOut && findings.kind != Verdict::Kind::Unique)
            doubts << m_model->items()[row].name + " — " + findings.verdictText;
    }
    if (doubts.isEmpty()) {
        then();
        return;
    }
    ask(this, tr("%n puzzle(s) may not be fit to publish:", nullptr, static_cast<int>(doubts.size())),
        firstFew(doubts), {{goOnText, then}});
}

void PublishDialog::choosePrinter(const Booklet &booklet)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(m_exportStem);
    printer->setPageSize(booklet.pageLayout().pageSize());
    printer->setPageOrientation(booklet.pageLayout().orientation());

    auto *dialog = new QPrintDialog(printer.get(), this);
    dialog->setMinMax(1, booklet.pageCount());
    openDialog(dialog, [this, printer] { printOn(printer); });
}

void PublishDialog::printOn(const std::shared_ptr<QPrinter> &printer)
{
    // The system's dialog has the last word on the paper.
    SheetOptions options = m_form->options();
    options.pageSize = printer->pageLayout().pageSize();
    options.orientation = printer->pageLayout().orientation();
    options.blackAndWhite |= printer->colorMode() == QPrinter::GrayScale;
    m_writeProgress->setText(tr("Printing…"));
    m_writer.start(
        [make = bookletMaker(options), printer](const JobRunner::Context &job) {
            return sendToPrinter(make(), *printer, job.stop, job.progress);
        },
        [this, path = printer->outputFileName()](const Result<> &printed) {
            if (!path.isEmpty())
                showWritten(path, printed);
            else if (printed)
                accept();
            else
                m_banner->showMessage(Tone::Error, printed.error().describe(tr("Printer")));
        });
}

void PublishDialog::exportSheets(SheetFormat format)
{
    afterWarning(tr("Export Anyway"), Scope::AllPuzzles, [this, format] {
        chooseExportFile(extensionOf(format),
                         [make = bookletMaker(m_form->options()), format](const JobRunner::Context &job) {
                             return bookletFile(make(), format, job.stop, job.progress);
                         });
    });
}

void PublishDialog::exportBarePicture()
{
    afterWarning(tr("Export Anyway"), Scope::SelectedPuzzle, [this] {
        const PuzzleListModel::Item selected = m_model->items()[m_list->currentRow()];
        if (!selected.picture()) {
            m_banner->showMessage(Tone::Error, tr("This puzzle has no picture, and no solution was found."));
            return;
        }
        chooseExportFile("png", [selected](const JobRunner::Context &) {
            return picturePng(*selected.picture(), selected.puzzle->palette);
        });
    });
}

void PublishDialog::chooseExportFile(const QString &extension, const ExportJob &encode)
{
    chooseFileToSave(this, tr("Export"), {QStringLiteral("%1 (*.%2)").arg(extension.toUpper(), extension)},
                     {m_exportStem + u'.' + extension},
                     [this, encode](const SaveTarget &target) { exportTo(target.path, encode); });
}

void PublishDialog::exportTo(const QString &path, const ExportJob &encode)
{
    m_writeProgress->setText(tr("Exporting…"));
    m_writer.start(
        [path, encode](const JobRunner::Context &job) -> Result<> {
            const Result<QByteArray> bytes = encode(job);
            if (!bytes)
                return bytes.error();
            return job.stop.cancelled() ? Result<>() : writeFile(path, *bytes);
        },
        [this, path](const Result<> &written) { showWritten(path, written); });
}

void PublishDialog::showWritten(const QString &path, const Result<> &written)
{
    const QString name = QFileInfo(path).fileName();
    if (written)
        m_banner->showMessage(Tone::Success, tr("Exported %1.").arg(name));
    else
        m_banner->showMessage(Tone::Error, written.error().describe(name));
}

} // namespace gridwright
