#include "widgets/nonogram/publish/publish_page.h"

#include "model/base/files.h"
#include "model/nonogram/publish/output.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/panels.h"
#include "widgets/controls/progress_row.h"
#include "widgets/nonogram/draw/new_puzzle.h"
#include "widgets/nonogram/publish/collection_preview.h"
#include "widgets/nonogram/publish/print_preferences.h"
#include "widgets/nonogram/publish/sheet_form.h"
#include "widgets/shell/banner.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/manual_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

#include <numeric>

namespace gridwright {

QAction *makePublishMode(QObject *parent)
{
    QAction *action = makeAction(parent, "publishMode", PublishPage::tr("Pu&blish"), {}, "print");
    action->setCheckable(true);
    return action;
}

PublishPage::PublishPage(CollectionDocument &collection, const Document &named, Banner &banner)
    : m_collection(collection), m_named(named), m_banner(banner),
      m_publisher(new Publisher(
          collection, [this](const Exporter &exporter) { return selectionFor(exporter); }, banner, this)),
      m_preview(new CollectionPreview(collection)), m_form(new SheetForm(&named == &collection)),
      m_onlySelected(new QCheckBox(tr("Only the selected puzzle"))), m_flaws(new QListWidget),
      m_smaller(new QPushButton(tr("Redraw Smaller"))), m_print(makeAction(this, "printPages", tr("Print…"))),
      m_export(new QMenu(tr("Expor&t"), this))
{
    setObjectName("publishPage");
    setManualPage(*this, "publishing.md");
    auto *pages = new QVBoxLayout;
    pages->setContentsMargins(spacing::normal, spacing::narrow, spacing::normal, spacing::normal);
    pages->addWidget(m_preview, 1);
    pages->addWidget(makeCheck());
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(pages, 1);
    layout->addWidget(divider(Qt::Vertical));
    layout->addWidget(makeSide());

    connect(m_print, &QAction::triggered, this, &PublishPage::print);
    for (const Exporter &exporter : allExporters()) {
        QAction *action = makeAction(this, "export-" + exporter.id, exporter.name);
        connect(action, &QAction::triggered, this, [this, exporter] { m_publisher->exportAs(exporter); });
        m_export->addAction(action);
    }
    connect(m_form, &SheetForm::edited, this, [this](int field) { takeOptions(m_form->options(), field); });
    connect(m_form, &SheetForm::coverShown, m_preview, &PagePreview::showCover);
    connect(m_form, &SheetForm::coverImageWanted, this, &PublishPage::chooseCoverImage);
    connect(m_onlySelected, &QCheckBox::toggled, this, [this] { select(m_row); });
    connect(&collection, &Document::changed, this, &PublishPage::refresh);
    connect(&m_publisher->writer(), &JobRunner::runningChanged, this, &PublishPage::refresh);
    refresh();
}

QWidget *PublishPage::makeCheck()
{
    m_flaws->setObjectName("flaws");
    m_flaws->setAccessibleName(tr("To check before publishing"));
    m_flaws->setWordWrap(true);
    m_flaws->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_smaller->setObjectName("redrawSmaller");
    m_smaller->setToolTip(tr("Redraws the puzzles that are too large, so that each fits one page."));
    connect(m_preview, &CollectionPreview::flawsFound, this, &PublishPage::listFlaws);
    connect(m_flaws, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        if (item)
            emit flawChosen(item->data(Qt::UserRole).toInt());
    });
    connect(m_smaller, &QPushButton::clicked, this, [this] { m_redraw(m_tooLarge); });
    // Until the next check, the rows may be other puzzles.
    connect(&m_collection, &Document::partsChanged, m_smaller, &QWidget::hide);

    m_check = new QWidget;
    auto *layout = new QHBoxLayout(m_check);
    layout->setContentsMargins({});
    layout->addWidget(m_flaws, 1);
    layout->addWidget(m_smaller, 0, Qt::AlignTop);
    m_check->hide();
    return m_check;
}

QWidget *PublishPage::makeSide()
{
    m_onlySelected->setObjectName("onlySelected");
    auto *checking = new ProgressRow(m_collection.checker());
    checking->setText(tr("Checking…"));
    connect(checking, &ProgressRow::cancelled, this, [this] {
        m_publisher->stopWaiting();
        m_collection.stopChecking();
    });
    auto *writing = new ProgressRow(m_publisher->writer());
    writing->setText(tr("Laying out the pages…"));
    auto *exportButton = new QPushButton(m_export->menuAction()->iconText());
    exportButton->setObjectName("export");
    exportButton->setMenu(m_export);
    connect(m_export->menuAction(), &QAction::enabledChanged, exportButton, &QWidget::setEnabled);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(actionButton(m_print));
    buttons->addWidget(markAsPrimary(exportButton));

    auto *side = new SidePanel;
    QVBoxLayout *layout = &side->column();
    layout->addWidget(m_form, 1);
    layout->addWidget(m_onlySelected);
    layout->addWidget(checking);
    layout->addWidget(writing);
    layout->addLayout(buttons);
    return side;
}

QAction *PublishPage::exportMenu() const
{
    return m_export->menuAction();
}

void PublishPage::showEvent(QShowEvent *)
{
    m_collection.resumeChecking();
    refresh(); // The user may have printed something else meanwhile.
}

void PublishPage::focusSettings()
{
    m_form->setFocus();
}

void PublishPage::select(int row)
{
    m_row = row;
    m_preview->select(row, m_onlySelected->isChecked());
}

Publisher::Selection PublishPage::selectionFor(const Exporter &exporter) const
{
    Publisher::Selection selection{.settings = m_form->options(),
                                   .fileStem = QFileInfo(m_named.suggestedTarget().path).completeBaseName()};
    if (selection.fileStem.isEmpty() || selection.settings.keepsTitlesSecret())
        selection.fileStem = tr("puzzle", "a file's name");
    if (m_onlySelected->isChecked() || exporter.scope == Exporter::Scope::One) {
        selection.rows = {std::min(m_row, m_collection.partCount() - 1)};
    } else {
        selection.rows.resize(m_collection.partCount());
        std::iota(selection.rows.begin(), selection.rows.end(), 0);
    }
    selection.members = m_collection.members(selection.rows);
    return selection;
}

void PublishPage::takeOptions(const SheetOptions &options, int field)
{
    if (options.author != m_collection.info().author)
        lastAuthor.set(options.author);
    rememberPrintSettings(options);
    m_collection.setInfo(tr("Change the Print Settings"), withOptions(m_collection.info(), options), field);
    refresh();
}

void PublishPage::chooseCoverImage()
{
    const QString filter = tr("Images (%1)").arg("*." + imageSuffixes().join(" *."));
    chooseFileToOpen(this, tr("Choose the Cover Image"), {filter}, [this](const QString &path) {
        m_imageReader.start([path](const JobRunner::Context &job) { return loadCoverImage(path, job.stop); },
                            [this, name = QFileInfo(path).fileName()](const Result<QByteArray> &image) {
                                if (!image) {
                                    m_banner.showMessage(Tone::Error, image.error().describe(name));
                                    return;
                                }
                                SheetOptions options = m_form->options();
                                options.cover.image = *image;
                                takeOptions(options);
                            });
    });
}

void PublishPage::listFlaws(QList<Flaw> flaws)
{
    std::ranges::stable_sort(flaws, {}, &Flaw::kind);
    m_flaws->clear();
    m_tooLarge.clear();
    const QIcon sign = toneIcon(Tone::Warning);
    for (const Flaw &flaw : flaws) {
        (new QListWidgetItem(sign, m_publisher->flawText(flaw), m_flaws))
            ->setData(Qt::UserRole, flaw.entry.value_or(-1));
        if (flaw.kind == Flaw::Kind::TooLarge && flaw.entry && *flaw.entry < m_collection.partCount())
            m_tooLarge << *flaw.entry;
    }
    m_check->setVisible(!flaws.isEmpty());
    if (flaws.isEmpty())
        return;
    // Half a row shows that there are more.
    const double rows = std::clamp(static_cast<double>(flaws.size()), 1.5, 3.5);
    m_flaws->setFixedHeight(qRound(rows * m_flaws->sizeHintForRow(0)) + 2 * m_flaws->frameWidth());
    m_smaller->setVisible(m_redraw && !m_tooLarge.isEmpty());
}

void PublishPage::refresh()
{
    const SheetOptions options = printSettingsOf(m_collection);
    m_form->setOptions(options);
    m_preview->setOptions(options);
    const bool canChoose = m_collection.partCount() > 1 && !options.book;
    m_onlySelected->setVisible(canChoose);
    m_onlySelected->setChecked(canChoose && m_onlySelected->isChecked());
    for (QAction *action : {m_print, exportMenu()})
        action->setEnabled(m_collection.partCount() > 0 && !isWriting());
    findChild<QAction *>("export-cover")->setVisible(options.book);
}

} // namespace gridwright
