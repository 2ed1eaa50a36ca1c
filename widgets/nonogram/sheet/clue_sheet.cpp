#include "widgets/nonogram/sheet/clue_sheet.h"

#include "model/nonogram/editing/page_reading.h"
#include "model/nonogram/editing/pasted_clues.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/panels.h"
#include "widgets/nonogram/play/mark_bar.h"
#include "widgets/nonogram/sheet/page_view.h"
#include "widgets/nonogram/sheet/review_box.h"
#include "widgets/nonogram/sheet/sheet_view.h"
#include "widgets/nonogram/sheet/source_view.h"
#include "widgets/shell/manual_dialog.h"
#include "widgets/shell/question.h"

#include <QColorDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

namespace gridwright {

ClueSheet::ClueSheet(CluesDocument &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_view(new SheetView(document)),
      m_review(new ReviewBox(document, *m_view)), m_title(new QLineEdit),
      m_totals{plainLabel(), plainLabel()}, m_inks(new QWidget),
      m_play(new QPushButton(icon("media-play"), tr("Pla&y"))),
      m_showPicture(new QPushButton(tr("Show Pict&ure")))
{
    setManualPage(*this, "clue-sheet.md");
    QLabel *advice = plainLabel(m_view->advice());
    advice->setObjectName("advice");
    advice->setContentsMargins(spacing::wide, spacing::normal, spacing::wide, spacing::narrow);
    advice->setAlignment(Qt::AlignTop);
    auto *sheet = new QWidget;
    auto *column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(advice);
    column->addWidget(m_view, 1);

    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    if (const std::optional<DoubtfulSource> &source = document.draft().source)
        splitter->addWidget(sourcePane(*source));
    if (document.reading()) {
        splitter->addWidget(pagePane());
        splitter->setStretchFactor(0, 1);
        sheet->setMinimumWidth(200); // The two share the room in the ratio of their least widths.
    }
    splitter->addWidget(sheet);
    splitter->addWidget(createPanel());
    splitter->setStretchFactor(splitter->indexOf(sheet), 1);
    splitter->setSizes(QList<int>(splitter->count(), 1));
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins({});
    layout()->addWidget(splitter);

    const auto leadOn = [this] {
        m_leadsOnAt = m_document.revision();
        followReview();
    };
    connect(m_view, &SheetView::finished, this, leadOn);
    connect(m_review, &ReviewBox::corrected, this, leadOn);
    connect(m_review, &ReviewBox::changed, this, &ClueSheet::followReview);
    connect(m_view, &SheetView::moved, this, [this, advice] {
        m_leadsOnAt.reset();
        // It never shrinks, or the sheet would move under the pointer.
        advice->setMinimumHeight(isVisible() ? std::min(advice->height(), 3 * fontMetrics().height()) : 0);
        advice->setText(m_view->advice());
    });
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString &title) {
        ClueDraft draft = m_document.draft();
        draft.title = title;
        m_document.edit(tr("Typing"), draft, 0);
    });
    connect(m_play, &QPushButton::clicked, this, [this] { emit accepted(solvingMode); });
    connect(m_showPicture, &QPushButton::clicked, this, [this] { emit accepted({}); });
    connect(&document, &Document::changed, this, &ClueSheet::follow);
    follow();
    followReview();
    if (const auto &reading = document.reading(); reading && !reading->page.isCertain())
        m_view->goToDoubt(reading->page.doubtfulLines.front());
}

ClueSheet::~ClueSheet()
{
    m_view->disconnect(); // It reports losing the focus as it goes.
}

QWidget *ClueSheet::sourcePane(const DoubtfulSource &source)
{
    const auto leftOver = static_cast<int>(source.leftOverLines.size());
    QLabel *heading = plainLabel(leftOver == 0 ? tr("The file:")
                                               : tr("The file, with %n unused line(s):", nullptr, leftOver));
    auto *text = new SourceView(source);
    text->setAccessibleName(heading->text());
    auto *pane = new QWidget;
    pane->setMinimumWidth(200);
    auto *layout = new QVBoxLayout(pane);
    layout->setContentsMargins(spacing::normal, spacing::normal, 0, 0);
    layout->addWidget(heading);
    layout->addWidget(text, 1);
    return pane;
}

QWidget *ClueSheet::pagePane()
{
    auto *image = new PageView(m_document);
    auto *pane = new QScrollArea;
    pane->setAccessibleName(tr("The image"));
    pane->setFrameShape(QFrame::NoFrame);
    pane->setFocusPolicy(Qt::TabFocus);
    pane->setMinimumWidth(200);
    pane->setWidgetResizable(true);
    pane->setWidget(image);
    const auto reveal = [image, pane] {
        const QRect numbers = image->litNumbers();
        pane->ensureVisible(numbers.center().x(), numbers.center().y(), numbers.width() / 2 + 20,
                            numbers.height() / 2 + 20);
    };
    connect(image, &PageView::clicked, m_view, &SheetView::goTo);
    connect(image, &ImageView::resized, this, reveal, Qt::QueuedConnection); // Once the scroll bars know.
    connect(m_view, &SheetView::moved, this, [this, image, reveal] {
        image->light(m_view->line());
        reveal();
    });
    return pane;
}

QWidget *ClueSheet::createPanel()
{
    auto *panel = new SidePanel;
    QVBoxLayout *layout = &panel->column();
    m_title->setObjectName("title");
    m_totals[0]->setObjectName("rowsTotal");
    m_totals[1]->setObjectName("columnsTotal");
    auto *form = new QFormLayout;
    form->setVerticalSpacing(spacing::narrow);
    form->addRow(tr("T&itle:"), m_title);
    form->addRow(tr("Rows:"), m_totals[0]);
    form->addRow(tr("Columns:"), m_totals[1]);
    layout->addLayout(form);
    auto *inks = new QGridLayout(m_inks);
    inks->setContentsMargins({});
    inks->setSpacing(0);
    inks->setAlignment(Qt::AlignLeft);
    layout->addWidget(m_inks);
    addTools(layout);
    layout->addWidget(m_review, 1);

    markAsPrimary(m_play)->setObjectName("play");
    m_play->setToolTip(tr("Solve it yourself, with hints if you want them"));
    m_play->setDefault(true);
    m_showPicture->setObjectName("showPicture");
    m_showPicture->setToolTip(tr("Find the picture, and open it in the editor"));
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_play, 1);
    buttons->addWidget(m_showPicture);
    layout->addLayout(buttons);
    return panel;
}

void ClueSheet::addTools(QBoxLayout *layout)
{
    auto *tools = new QHBoxLayout;
    const auto add = [&](QAction *action, const QString &shortText, const Continuation &run) {
        action->setIconText(shortText);
        connect(action, &QAction::triggered, this, run);
        addAction(action);
        QToolButton *button = panelButton(action);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        tools->addWidget(button);
    };
    add(makeAction(this, "insertLine", tr("Insert a Line"), Qt::Key_Insert), tr("Insert Line"),
        [this] { m_view->insertLine(); });
    add(makeAction(this, "deleteLine", tr("Delete the Line"), tr("Ctrl+Del")), tr("Delete Line"),
        [this] { m_view->deleteLine(); });
    add(makeAction(this, "swapClues", tr("Swap Rows and Columns")), tr("Swap"),
        [this] { m_document.edit(tr("Swap Rows and Columns"), transposed(m_document.draft())); });
    layout->addLayout(tools);

    QAction *findings = makeAction(this, "showFindings", tr("Go to the Corrections"), Qt::Key_F7);
    connect(findings, &QAction::triggered, m_review, &ReviewBox::focusFindings);
    addAction(findings);
}

bool ClueSheet::isPlayable() const
{
    return m_review->isPlayable();
}

void ClueSheet::focusClues()
{
    m_view->goToDoubt(m_view->line());
}

bool ClueSheet::paste(const QMimeData &mime)
{
    if (!mime.hasText() || mime.hasUrls())
        return false;
    m_paster.start([draft = m_document.draft(), line = m_view->line(), text = mime.text()](
                       const JobRunner::Context &) { return withPastedText(draft, line, text); },
                   [this](const ClueDraft &pasted) {
                       m_document.edit(tr("Paste"), pasted);
                       const bool lacksColumns = m_document.typed().count(Axis::Column) == 0
                                                 && m_document.typed().count(Axis::Row) > 1;
                       m_view->goTo(lacksColumns ? Line{Axis::Column, 0} : m_view->line());
                   });
    return true;
}

void ClueSheet::follow()
{
    m_paster.cancel(); // Its result would undo this change.
    if (m_title->text() != m_document.draft().title)
        m_title->setText(m_document.draft().title);
    const TypedClues &typed = m_document.typed();
    for (const Axis axis : axes)
        m_totals[static_cast<int>(axis)]->setText(
            tr("%1, with %n filled cell(s)", nullptr, typed.total(axis)).arg(typed.count(axis)));
    if (const std::pair inks(typed.letters(), typed.palette()); std::exchange(m_shownInks, inks) != inks)
        showInks();
}

void ClueSheet::showInks()
{
    qDeleteAll(m_inks->findChildren<QToolButton *>());
    const auto &[letters, colors] = m_shownInks;
    m_inks->setVisible(colors != Palette());
    constexpr int perRow = 9;
    QWidget *previous = m_title;
    for (int index = 0; index < letters.size(); ++index) {
        const QChar letter = letters[index];
        const QColor color = colors.inks[letter.unicode() - u'a'];
        auto *button = new QToolButton;
        button->setObjectName(QString("ink-") + letter);
        button->setText(tr("Choose the colour of “%1”").arg(letter));
        button->setToolTip(button->text());
        button->setIcon(inkIcon(color, letter));
        button->setIconSize({22, 22});
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this, [this, letter, color] { chooseColor(letter, color); });
        static_cast<QGridLayout *>(m_inks->layout())->addWidget(button, index / perRow, index % perRow);
        setTabOrder(std::exchange(previous, button), button);
    }
}

void ClueSheet::chooseColor(QChar letter, const QColor &old)
{
    auto *dialog = new QColorDialog(old, this);
    openDialog(dialog, [this, dialog, letter] {
        ClueDraft draft = m_document.draft();
        draft.colors[letter] = dialog->currentColor();
        m_document.edit(tr("Change a Colour"), draft);
    });
}

void ClueSheet::followReview()
{
    for (QPushButton *button : {m_play, m_showPicture})
        button->setEnabled(isPlayable());
    emit reviewed();
    if (m_review->isChecking() || std::exchange(m_leadsOnAt, std::nullopt) != m_document.revision())
        return;
    if (!m_review->focusFindings() && isPlayable())
        m_play->setFocus();
}

} // namespace gridwright
