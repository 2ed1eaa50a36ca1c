#include "widgets/nonogram/import/import_dialog.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/progress_row.h"
#include "widgets/nonogram/clues/verdict_icon.h"
#include "widgets/nonogram/import/crop_view.h"
#include "widgets/nonogram/import/import_form.h"
#include "widgets/nonogram/import/picture_preview.h"
#include "widgets/shell/banner.h"
#include "widgets/shell/question.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QPushButton>

namespace gridwright {

namespace {

constexpr Seconds checkTime(5);
constexpr Seconds repairTime(10);

} // namespace

ImportDialog::ImportDialog(const QByteArray &fileBytes, const QString &fileName, QWidget *parent)
    : ImportDialog(Loader([=](const JobRunner::Context &job) {
                       return loadImage(fileBytes, fileName, job.stop, job.progress);
                   }),
                   QFileInfo(fileName).fileName(), parent)
{}

ImportDialog::ImportDialog(const QImage &image, QWidget *parent)
    : ImportDialog(Loader([image](const JobRunner::Context &) { return prepareImage(image); }), {}, parent)
{}

ImportDialog::ImportDialog(const Loader &load, const QString &name, QWidget *parent)
    : QDialog(parent), m_banner(new Banner), m_content(new QWidget), m_cropView(new CropView),
      m_preview(new PicturePreview), m_form(new ImportForm),
      m_repair(new QCheckBox(tr("&Repair as it imports"))), m_sourceNote(noteLabel()),
      m_verdictIcon(new IconLabel(22)), m_verdict(headingLabel({})), m_verdictNote(noteLabel())
{
    setObjectName("importDialog");
    setWindowTitle(tr("Import Image"));
    auto *loadProgress = new ProgressRow(m_loader);
    loadProgress->setText(tr("Reading the image…"));
    buildLayout(loadProgress);
    for (QWidget *widget : std::as_const(m_needImage))
        widget->setEnabled(false);

    connect(loadProgress, &ProgressRow::cancelled, this, &QDialog::reject);
    connect(m_cropView, &CropView::cropChanged, m_form, &ImportForm::setCrop);
    connect(m_form, &ImportForm::changed, this, &ImportDialog::convert);
    connect(m_repair, &QCheckBox::clicked, this, &ImportDialog::convert);
    m_loader.start(load, [this, name](Result<SourceImage> source) {
        const QString shownName = name.isEmpty() ? tr("Image") : name;
        if (!source) {
            m_banner->showMessage(Tone::Error, source.error().describe(shownName));
            return;
        }
        showSource(*std::move(source));
    });
}

void ImportDialog::buildLayout(QWidget *loadProgress)
{
    m_preview->setAccessibleName(tr("Preview of the puzzle"));
    m_verdict->setObjectName("verdict");
    m_verdictNote->setObjectName("verdictNote");
    m_repair->setObjectName("repair");
    m_repair->setToolTip(tr("Changes a few cells, so that line logic alone solves the puzzle."));
    m_sourceNote->setWordWrap(false);
    auto *uncrop = new QPushButton(tr("&Whole Image"));
    uncrop->setObjectName("uncrop");
    uncrop->setAutoDefault(false);
    connect(uncrop, &QPushButton::clicked, this, [this] { m_cropView->setCrop(m_source.pixels.rect()); });
    auto *solveProgress = new ProgressRow(m_solver);
    connect(solveProgress, &ProgressRow::cancelled, this, &ImportDialog::stopWork);

    auto *sourceRow = new QHBoxLayout;
    sourceRow->addWidget(m_sourceNote, 1);
    sourceRow->addWidget(uncrop);
    auto *verdictRow = new QHBoxLayout;
    verdictRow->setSpacing(6);
    verdictRow->addWidget(m_verdictIcon);
    verdictRow->addWidget(m_verdict, 1);
    auto *repairColumn = new QVBoxLayout;
    repairColumn->addWidget(m_repair);
    repairColumn->addWidget(m_verdictNote);
    repairColumn->addWidget(solveProgress);
    repairColumn->addStretch();

    auto *grid = new QGridLayout(m_content);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(16);
    grid->addWidget(m_cropView, 0, 0);
    grid->addWidget(m_preview, 0, 1);
    grid->addLayout(sourceRow, 1, 0);
    grid->addLayout(verdictRow, 1, 1);
    grid->addWidget(m_form, 2, 0, Qt::AlignTop);
    grid->addLayout(repairColumn, 2, 1);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    QDialogButtonBox *buttons = dialogButtons(this, QDialogButtonBox::Cancel);
    buttons->setParent(this); // A default button must know its dialog.
    QPushButton *importButton = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    importButton->setObjectName("import");
    importButton->setDefault(true);
    QPushButton *traceButton = buttons->addButton(tr("Trace &Over It"), QDialogButtonBox::ActionRole);
    traceButton->setObjectName("trace");
    traceButton->setToolTip(
        tr("Starts an empty picture of this size, with the image faintly under the grid."));
    connect(traceButton, &QPushButton::clicked, this, &ImportDialog::trace);
    m_needImage = {m_content, importButton, traceButton};

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_banner);
    layout->addWidget(loadProgress);
    layout->addWidget(m_content, 1);
    layout->addWidget(buttons);
    resize(880, 550);
}

void ImportDialog::showSource(SourceImage source)
{
    m_source = std::move(source);
    const QSize size = m_source.isPixelArt ? m_source.pixels.size() : m_source.originalSize;
    m_sourceNote->setText(
        (m_source.isPixelArt ? tr("Pixel art, %1 × %2. Drag to crop.") : tr("%1 × %2 pixels. Drag to crop."))
            .arg(size.width())
            .arg(size.height()));
    m_form->reset(m_source);
    m_cropView->setImage(m_source.pixels);
    m_cropView->setCrop(m_source.pixels.rect());
    for (QWidget *widget : std::as_const(m_needImage))
        widget->setEnabled(true);
    m_cropView->setFocus();
}

void ImportDialog::convert()
{
    m_picture.reset();
    m_acceptAsked = false;
    m_awaitsRepair = m_repair->isChecked();
    m_solver.cancel();
    showVerdict(icon("waiting"), tr("Checking…"));
    m_converter.start([source = m_source, settings = m_form->settings()](
                          const JobRunner::Context &) { return importPicture(source, settings); },
                      [this](ImportedPicture picture) { showPicture(std::move(picture)); });
}

void ImportDialog::showPicture(ImportedPicture picture)
{
    m_picture = std::move(picture);
    m_preview->setPicture(m_picture->picture, m_picture->palette, {});
    if (m_picture->threshold)
        m_form->showThreshold(*m_picture->threshold);
    if (m_awaitsRepair)
        repairPicture();
    else
        check();
    acceptIfAsked();
}

void ImportDialog::check()
{
    m_solver.start(
        [picture = m_picture->picture](const JobRunner::Context &job) {
            return checkPicture(picture, job.stop.within(checkTime));
        },
        [this](const Verdict &verdict) {
            QString note;
            if (m_repair->isChecked())
                note = tr("No repair was found in time. Try a smaller size, or no dithering.");
            else if (verdict.kind != Verdict::Kind::Unique)
                note = tr("Change the settings, or let Repair change a few cells.");
            showVerdict(verdictIcon(verdict.kind), verdictText(verdict), note);
        });
}

void ImportDialog::repairPicture()
{
    showVerdict(icon("waiting"), tr("Repairing…"));
    m_solver.start(
        [request = RepairRequest{m_picture->picture, m_picture->palette.inkCount()}](
            const JobRunner::Context &job) {
            return repair(request, job.stop.within(repairTime), job.progress);
        },
        [this](Repair repaired) { showRepair(std::move(repaired)); });
}

void ImportDialog::showRepair(Repair repaired)
{
    m_awaitsRepair = false;
    if (repaired.outcome != Repair::Outcome::Repaired) {
        // The user asked for a repaired picture, and has to see that this is none.
        m_acceptAsked = false;
        showVerdict(icon("waiting"), tr("Checking…"));
        check();
        return;
    }
    const int changes = static_cast<int>(repaired.changed.size());
    const Verdict verdict{.kind = Verdict::Kind::Unique, .logic = repaired.logic};
    showVerdict(verdictIcon(verdict.kind), verdictText(verdict),
                changes == 0 ? tr("Nothing needed repair.")
                             : tr("Repair changed %n cell(s).", nullptr, changes));
    m_picture->picture = std::move(repaired.picture);
    m_preview->setPicture(m_picture->picture, m_picture->palette, std::move(repaired.changed));
    acceptIfAsked();
}

void ImportDialog::showVerdict(const QIcon &symbol, const QString &text, const QString &note)
{
    m_verdictIcon->setIcon(symbol);
    m_verdict->setText(text);
    m_verdictNote->setText(note);
}

void ImportDialog::stopWork()
{
    m_awaitsRepair = false;
    m_acceptAsked = false;
    m_repair->setChecked(false);
    showVerdict(verdictIcon(Verdict::Kind::Undecided), tr("Undecided: stopped"));
}

void ImportDialog::accept()
{
    m_acceptAsked = true;
    acceptIfAsked();
}

void ImportDialog::acceptIfAsked()
{
    if (!m_acceptAsked || !m_picture || m_awaitsRepair)
        return;
    m_outcome = {Puzzle::fromPicture(m_picture->picture, m_picture->palette), {}};
    QDialog::accept();
}

void ImportDialog::trace()
{
    const ImportSettings settings = m_form->settings();
    // The image's inks are what the user will want to trace with.
    const Palette colors = m_picture ? m_picture->palette : Palette();
    m_outcome = {Puzzle::fromPicture(Picture(settings.size), colors), m_source.pixels.copy(settings.crop)};
    QDialog::accept();
}

void ImportDialog::done(int result)
{
    for (JobRunner *runner : {&m_loader, &m_converter, &m_solver})
        runner->cancel();
    QDialog::done(result);
}

} // namespace gridwright
