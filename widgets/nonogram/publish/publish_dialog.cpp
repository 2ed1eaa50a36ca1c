#include "widgets/nonogram/publish/publish_dialog.h"

#include "model/base/files.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/progress_row.h"
#include "widgets/nonogram/publish/collection_preview.h"
#include "widgets/nonogram/publish/collection_table.h"
#include "widgets/nonogram/publish/printing.h"
#include "widgets/nonogram/publish/sheet_form.h"
#include "widgets/shell/banner.h"
#include "widgets/shell/file_dialogs.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>

#include <numeric>

namespace gridwright {

PublishDialog::PublishDialog(const Puzzle &puzzle, const QString &path, QWidget *parent)
    : PublishDialog(*new CollectionDocument({{std::make_shared<const Puzzle>(puzzle)}}), 0, parent)
{
    m_collection.setParent(this); // As the last child, it outlives the views.
    const QString stem = QFileInfo(path).completeBaseName();
    m_exportStem = stem.isEmpty() ? tr("puzzle", "a file's name") : stem;
}

PublishDialog::PublishDialog(CollectionDocument &collection, int selectedRow, QWidget *parent)
    : QDialog(parent), m_collection(collection),
      m_exportStem(QFileInfo(collection.suggestedTarget().path).completeBaseName()), m_banner(new Banner),
      m_table(new CollectionTable(collection)),
      m_onlySelected(new QCheckBox(tr("O&nly the selected puzzle"))),
      m_writeProgress(new ProgressRow(m_writer))
{
    setObjectName("publishDialog");
    setWindowTitle(tr("Print and Export"));
    auto *preview = new CollectionPreview(collection);
    auto *columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addLayout(makeSide(), 4);
    columns->addWidget(preview, 5);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_banner);
    layout->addLayout(columns, 1);
    layout->addWidget(m_writeProgress);
    layout->addWidget(makeButtons());
    resize(1000, 700);

    const auto followScope = [this, preview] {
        preview->select(m_table->currentRow(), m_onlySelected->isChecked());
    };
    connect(m_table, &CollectionTable::selectionEdited, preview, followScope);
    connect(m_onlySelected, &QCheckBox::toggled, preview, followScope);
    connect(&collection, &CollectionDocument::allChecked, this, [this] {
        if (const Continuation then = std::exchange(m_whenChecked, {}))
            then();
    });
    connect(this, &QDialog::finished, this, [this] {
        m_writer.cancel();
        m_whenChecked = {};
    });
    m_table->selectRows(selectedRow, 1);
    collection.resumeChecking();
}

QLayout *PublishDialog::makeSide()
{
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->horizontalHeader()->hide();
    for (const int column :
         {CollectionModel::AuthorColumn, CollectionModel::SizeColumn, CollectionModel::GradeColumn})
        m_table->hideColumn(column);
    m_onlySelected->setObjectName("onlySelected");

    auto *checking = new ProgressRow(m_collection.checker());
    checking->setText(tr("Checking…"));
    connect(checking, &ProgressRow::cancelled, this, [this] {
        m_whenChecked = {};
        m_collection.stopChecking();
    });
    auto *form = new SheetForm(printSettingsOf(m_collection));
    connect(form, &SheetForm::changed, this, [this, form] {
        constexpr int mergeId = 100;
        SetInfo info = m_collection.info();
        info.print = form->settings().storedIn(info.print);
        m_collection.setInfo(tr("Change the Print Settings"), info, mergeId);
        rememberPrintSettings(form->settings());
    });

    auto *side = new QVBoxLayout;
    side->setSpacing(6);
    side->addWidget(m_table, 1);
    side->addWidget(m_onlySelected);
    if (m_collection.partCount() == 1) {
        m_onlySelected->hide();
        side->addWidget(noteLabel(tr("To print several puzzles together, use File > New Collection.")));
    }
    side->addWidget(checking);
    side->addSpacing(8);
    side->addWidget(form);
    return side;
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
        afterWarning(tr("Print Anyway"), scope(), [this] {
            m_writeProgress->setText(tr("Laying out the pages…"));
            m_writer.start([members = chosenMembers(), settings = printSettingsOf(m_collection)](
                               const JobRunner::Context &) { return bookletOf(members, settings); },
                           [this](const Booklet &booklet) { choosePrinter(booklet); });
        });
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // A second job would cancel the first without a word.
    for (QPushButton *button : {printButton, exportButton})
        connect(&m_writer, &JobRunner::runningChanged, button, &QWidget::setDisabled);
    return buttons;
}

void PublishDialog::reject()
{
    if (m_writer.isRunning()) {
        ask(this, tr("Stop printing or exporting?"), {},
            {{tr("&Stop"), [this] { QDialog::reject(); }, Choice::Destructive}});
    } else {
        QDialog::reject();
    }
}

QList<int> PublishDialog::scope() const
{
    if (m_onlySelected->isChecked())
        return {m_table->currentRow()};
    QList<int> rows(m_collection.partCount());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

CollectionMembers PublishDialog::chosenMembers() const
{
    CollectionMembers members;
    for (const int row : scope())
        members.push_back(m_collection.member(row));
    return members;
}

void PublishDialog::afterWarning(const QString &goOnText, const QList<int> &rows, const Continuation &then)
{
    if (std::ranges::any_of(rows, [this](int row) { return !m_collection.member(row).assessment; })) {
        m_whenChecked = [=, this] { afterWarning(goOnText, rows, then); };
        return;
    }
    QStringList doubts;
    for (const int row : rows) {
        if (const Assessment &assessment = *m_collection.member(row).assessment;
            assessment.kind != Verdict::Kind::Unique)
            doubts << m_collection.nameOf(row) + " — " + assessment.verdictText;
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
    printer->setCreator(exportCreator);
    printer->setPageSize(booklet.pageLayout().pageSize());
    printer->setPageOrientation(booklet.pageLayout().orientation());

    auto *dialog = new QPrintDialog(printer.get(), this);
    dialog->setMinMax(1, booklet.pageCount());
    openDialog(dialog, [this, printer] { printOn(printer); });
}

void PublishDialog::printOn(const std::shared_ptr<QPrinter> &printer)
{
    // The system's dialog has the last word on the paper.
    PrintSettings settings = printSettingsOf(m_collection);
    SheetOptions &options = settings.sheets;
    options.pageSize = printer->pageLayout().pageSize();
    options.orientation = printer->pageLayout().orientation();
    options.blackAndWhite |= printer->colorMode() == QPrinter::GrayScale;
    m_writeProgress->setText(tr("Printing…"));
    m_writer.start(
        [members = chosenMembers(), settings, printer](const JobRunner::Context &job) {
            return sendToPrinter(bookletOf(members, settings), *printer, job.stop, job.progress);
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
    afterWarning(tr("Export Anyway"), scope(), [this, format] {
        chooseExportFile(extensionOf(format),
                         [members = chosenMembers(), settings = printSettingsOf(m_collection),
                          format](const JobRunner::Context &job) {
                             return bookletFile(bookletOf(members, settings), format, job.stop, job.progress);
                         });
    });
}

void PublishDialog::exportBarePicture()
{
    afterWarning(tr("Export Anyway"), {m_table->currentRow()}, [this] {
        const CollectionMember selected = m_collection.member(m_table->currentRow());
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
