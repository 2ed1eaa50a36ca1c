#include "widgets/nonogram/import/import_dialog.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/progress_row.h"
#include "widgets/nonogram/clues/verdict_icon.h"
#include "widgets/nonogram/import/candidate_gallery.h"
#include "widgets/nonogram/import/crop_view.h"
#include "widgets/nonogram/import/import_form.h"
#include "widgets/nonogram/import/picture_preview.h"
#include "widgets/shell/banner.h"
#include "widgets/shell/manual_dialog.h"
#include "widgets/shell/question.h"

#include <QActionGroup>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace gridwright {

ImportDialog::ImportDialog(const Source &source, QWidget *parent)
    : ImportDialog(
          [source](const JobRunner::Context &job) {
              return source.image.isNull()
                         ? loadImage(source.bytes, source.location.name, job.stop, job.progress)
                         : prepareImage(source.image);
          },
          QFileInfo(source.location.name).fileName(), parent)
{
    m_read->show();
}

ImportDialog::ImportDialog(const Loader &load, const QString &name, QWidget *parent)
    : QDialog(parent), m_banner(new Banner), m_pages(new QStackedWidget), m_gallery(new CandidateGallery),
      m_sourceView(new ImageView), m_cropView(new CropView), m_preview(new PicturePreview),
      m_form(new ImportForm), m_sourceNote(noteLabel()), m_verdictIcon(new IconLabel(22)),
      m_verdict(headingLabel({})), m_verdictNote(noteLabel())
{
    setObjectName("importDialog");
    setWindowTitle(tr("Import Image"));
    auto *loadProgress = new ProgressRow(m_loader);
    loadProgress->setText(tr("Reading the image…"));
    m_pages->addWidget(createGallery());
    m_pages->addWidget(createDetails());
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_banner);
    layout->addWidget(loadProgress);
    layout->addWidget(m_pages, 1);
    layout->addWidget(createButtons());
    resize(900, 640);
    for (QWidget *widget : std::as_const(m_needImage))
        widget->setEnabled(false);

    connect(loadProgress, &ProgressRow::cancelled, this, &QDialog::reject);
    connect(m_gallery, &CandidateGallery::choiceChanged, this, &ImportDialog::followGallery);
    // A pending Import meant the style that was chosen then.
    connect(m_gallery, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem *, const QListWidgetItem *before) { m_acceptAsked &= !before; });
    connect(m_gallery, &QListWidget::doubleClicked, this, &ImportDialog::accept);
    connect(m_cropView, &CropView::cropChanged, m_form, &ImportForm::setCrop);
    connect(m_cropView, &CropView::strokeDrawn, m_form, &ImportForm::addStroke);
    connect(m_form, &ImportForm::changed, this, &ImportDialog::convert);
    m_loader.start(
        [load](const JobRunner::Context &job) {
            const Result<SourceImage> source = load(job);
            return std::pair(source, source ? suggestedSettings(*source) : ImportSettings());
        },
        [this, name](const std::pair<Result<SourceImage>, ImportSettings> &loaded) {
            if (loaded.first)
                showSource(*loaded.first, loaded.second);
            else
                m_banner->showMessage(Tone::Error,
                                      loaded.first.error().describe(name.isEmpty() ? tr("Image") : name));
        });
}

QWidget *ImportDialog::createGallery()
{
    constexpr int sourceSide = 190;
    m_sourceView->setObjectName("source");
    m_sourceView->setAccessibleName(tr("Your image"));
    m_sourceView->setFixedSize(sourceSide, sourceSide);
    m_sourceNote->setAlignment(Qt::AlignHCenter);
    auto *source = new QVBoxLayout;
    source->addWidget(m_sourceView);
    source->addWidget(m_sourceNote);
    source->addStretch();
    auto *page = new QWidget;
    auto *layout = new QHBoxLayout(page);
    layout->setContentsMargins({});
    layout->addLayout(source);
    layout->addWidget(m_gallery, 1);
    return page;
}

QLayout *ImportDialog::createSourceTools()
{
    auto *row = new QHBoxLayout;
    auto *tools = new QActionGroup(this);
    for (const auto &[tool, name, text] : {std::tuple(CropView::Tool::Frame, "frameTool", tr("Frame")),
                                           {CropView::Tool::Keep, "keepTool", tr("Keep")},
                                           {CropView::Tool::Remove, "removeTool", tr("Remove")}}) {
        QAction *action = tools->addAction(makeAction(this, name, text));
        action->setCheckable(true);
        action->setChecked(tool == CropView::Tool::Frame);
        connect(action, &QAction::triggered, this, [this, chosen = tool] { m_cropView->setTool(chosen); });
        row->addWidget(toolButton(action, Qt::ToolButtonTextOnly));
    }
    QAction *undo = makeAction(this, "undoStroke", tr("Undo Stroke"), QKeySequence::Undo, "undo");
    connect(undo, &QAction::triggered, m_form, &ImportForm::removeLastStroke);
    connect(m_form, &ImportForm::changed, this, [=, this] {
        const ImportSettings settings = m_form->settings();
        undo->setEnabled(!settings.cutOut.strokes.isEmpty());
        m_cropView->showStrokes(settings.cutOut.strokes);
    });
    undo->setEnabled(false);
    row->addWidget(toolButton(undo));
    QAction *uncrop = makeAction(this, "uncrop", tr("Whole Image"));
    connect(uncrop, &QAction::triggered, this, [this] { m_cropView->setCrop(m_source.pixels.rect()); });
    row->addStretch();
    row->addWidget(toolButton(uncrop, Qt::ToolButtonTextOnly));
    return row;
}

QWidget *ImportDialog::createDetails()
{
    m_preview->setAccessibleName(tr("Preview of the puzzle"));
    m_verdict->setObjectName("verdict");
    m_verdictNote->setObjectName("verdictNote");
    auto *progress = new ProgressRow(m_converter);
    connect(progress, &ProgressRow::cancelled, m_form, &ImportForm::stopRepairing);

    auto *verdictRow = new QHBoxLayout;
    verdictRow->setSpacing(spacing::normal);
    verdictRow->addWidget(m_verdictIcon);
    verdictRow->addWidget(m_verdict, 1);
    auto *notes = new QVBoxLayout;
    notes->addWidget(m_verdictNote);
    notes->addWidget(progress);
    notes->addStretch();

    auto *details = new QWidget;
    auto *grid = new QGridLayout(details);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(spacing::wide);
    grid->addWidget(m_cropView, 0, 0);
    grid->addWidget(m_preview, 0, 1);
    grid->addLayout(createSourceTools(), 1, 0);
    grid->addLayout(verdictRow, 1, 1);
    grid->addWidget(m_form, 2, 0, Qt::AlignTop);
    grid->addLayout(notes, 2, 1);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    return details;
}

QWidget *ImportDialog::createButtons()
{
    QDialogButtonBox *buttons = dialogButtons(this, QDialogButtonBox::Cancel);
    addManualButton(*buttons, "images.md");
    buttons->setParent(this); // A default button must know its dialog.
    const auto add = [&](const char *name, const QString &text, QDialogButtonBox::ButtonRole role,
                         const QString &tip) {
        QPushButton *button = buttons->addButton(text, role);
        button->setObjectName(name);
        button->setToolTip(tip);
        m_needImage << button;
        return button;
    };
    add("import", tr("&Import"), QDialogButtonBox::AcceptRole, {})->setDefault(true);
    QPushButton *adjust =
        add("adjust", tr("Ad&just"), QDialogButtonBox::ResetRole, tr("Crop, size, inks and background"));
    adjust->setCheckable(true);
    adjust->setAutoDefault(false);
    connect(adjust, &QPushButton::toggled, this, &ImportDialog::showDetails);
    connect(add("trace", tr("Trace &Over It"), QDialogButtonBox::ActionRole,
                tr("Starts an empty picture of this size, with the image shown faintly under the grid for "
                   "tracing.")),
            &QPushButton::clicked, this, &ImportDialog::trace);
    m_read = add("readAsPuzzle", tr("Read It as a Pu&zzle…"), QDialogButtonBox::ResetRole,
                 tr("For a photo or a screenshot of a nonogram"));
    m_read->setAutoDefault(false);
    m_read->hide();
    connect(m_read, &QPushButton::clicked, this, [this] {
        m_acceptAsked = false;
        emit readingWanted();
    });
    m_needImage << m_pages;
    return buttons;
}

void ImportDialog::showSource(SourceImage source, ImportSettings suggested)
{
    m_source = std::move(source);
    const QSize size = m_source.isPixelArt ? m_source.pixels.size() : m_source.originalSize;
    m_sourceNote->setText((m_source.isPixelArt ? tr("Pixel art, %1 × %2") : tr("%1 × %2 pixels"))
                              .arg(size.width())
                              .arg(size.height()));
    if (!m_source.warning.isEmpty())
        m_banner->showMessage(Tone::Warning, m_source.warning);
    m_sourceView->setImage(m_source.pixels);
    m_cropView->setImage(m_source.pixels);
    for (QWidget *widget : std::as_const(m_needImage))
        widget->setEnabled(true);
    if (m_longerSide && !m_source.isPixelArt)
        suggested.size = scaledToLongerSide(suggested.crop.size(), *m_longerSide);
    m_gallery->offer(m_source, galleryFor(m_source, suggested));
    m_gallery->setFocus();
}

void ImportDialog::showDetails(bool shown)
{
    m_pages->setCurrentIndex(shown ? 1 : 0);
    (shown ? static_cast<QWidget *>(m_cropView) : m_gallery)->setFocus();
    if (shown) {
        convert();
    } else if (const ImportSettings settings = m_form->settings(); settings != m_gallery->currentSettings()) {
        m_gallery->offer(m_source, galleryFor(m_source, settings));
    } else {
        followGallery();
    }
}

void ImportDialog::followGallery()
{
    if (m_pages->currentIndex() != 0)
        return;
    m_converter.cancel();
    m_form->setSettings(m_gallery->currentSettings());
    const QSignalBlocker showingOnly(m_cropView);
    m_cropView->setCrop(m_gallery->currentSettings().crop);
    showCandidate(m_gallery->currentCandidate());
}

void ImportDialog::convert()
{
    m_acceptAsked = false;
    showCandidate(nullptr);
    m_converter.start(
        [this, source = m_source, settings = m_form->settings()](const JobRunner::Context &job) {
            // The repair may take a while, and the picture should follow the controls at once.
            const ImportedPicture drawn = importPicture(source, settings);
            job.post([this, drawn] {
                m_preview->setPicture(drawn.picture, drawn.palette, {});
                m_cropView->setSubject(drawn.subjectMask);
            });
            return candidateOf(drawn, settings, job.stop.within(usualTimeLimit), job.progress);
        },
        [this](const Candidate &candidate) {
            m_form->showOutcome(candidate);
            showCandidate(&candidate);
        });
}

void ImportDialog::showCandidate(const Candidate *candidate)
{
    m_candidate = candidate ? std::optional(*candidate) : std::nullopt;
    m_verdictIcon->setIcon(candidate ? verdictIcon(candidate->verdict) : icon("waiting"));
    m_verdict->setText(candidate ? verdictText(candidate->verdict) : tr("Checking…"));
    m_verdictNote->clear();
    if (!candidate)
        return;
    m_preview->setPicture(*candidate->puzzle.picture, candidate->puzzle.palette, candidate->repairedCells);
    if (const int changes = static_cast<int>(candidate->repairedCells.size()); candidate->lacksRepair()) {
        m_acceptAsked = false; // The user asked for a repaired picture, and has to see that this is none.
        m_verdictNote->setText(tr("No repair was found in time. Try a smaller size, or no dithering."));
    } else if (candidate->settings.repairs) {
        m_verdictNote->setText(changes == 0 ? tr("Nothing needed repair.")
                                            : tr("Repair changed %n cell(s).", nullptr, changes));
    } else if (candidate->verdict.kind != Verdict::Kind::Unique) {
        m_verdictNote->setText(tr("Change the settings, or let Repair change a few cells."));
    }
    if (m_acceptAsked)
        accept();
}

void ImportDialog::accept()
{
    m_acceptAsked = true;
    if (!m_candidate)
        return;
    m_outcome = {m_candidate->puzzle, {}};
    QDialog::accept();
}

void ImportDialog::trace()
{
    const ImportSettings settings = m_form->settings();
    // The image's inks are what the user will want to trace with.
    const Palette colors = m_candidate ? m_candidate->puzzle.palette : Palette();
    m_outcome = {Puzzle::fromPicture(Picture(settings.size), colors), m_source.pixels.copy(settings.crop)};
    QDialog::accept();
}

void ImportDialog::done(int result)
{
    m_loader.cancel();
    m_converter.cancel();
    m_gallery->stop();
    QDialog::done(result);
}

} // namespace gridwright
