#include "widgets/nonogram/sheet/review_box.h"

#include "model/nonogram/editing/page_reading.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/speech.h"
#include "widgets/nonogram/sheet/sheet_view.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>

namespace gridwright {

namespace {

/// Enter and Space count as a click. Some styles emit activated() for a click too, which would apply two
/// changes.
class FindingList : public QListWidget
{
protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter && event->key() != Qt::Key_Space)
            QListWidget::keyPressEvent(event);
        else if (count() > 0)
            emit clicked(model()->index(std::max(0, currentRow()), 0));
    }

    /// The second click would land on whatever has taken the applied change's place.
    void mouseDoubleClickEvent(QMouseEvent *) override {}
};

} // namespace

ReviewBox::ReviewBox(CluesDocument &document, SheetView &view, QWidget *parent)
    : QWidget(parent), m_document(document), m_view(view), m_card(new Card("review")), m_list(new FindingList)
{
    m_list->setObjectName("findings");
    m_list->setAccessibleName(tr("Faults and corrections"));
    m_list->setMouseTracking(true);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(spacing::tight);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_list->setMinimumHeight(3 * fontMetrics().height());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_card);
    layout->addWidget(m_list, 1);
    layout->addStretch();

    connect(&document, &Document::changed, this, &ReviewBox::check);
    connect(&view, &SheetView::moved, this, &ReviewBox::check);
    const auto reveal = [this](int row) {
        if (row >= 0 && row < std::ssize(m_findings) && !m_findings[row].lines.empty())
            m_view.reveal(m_findings[row].lines.front());
    };
    connect(m_list, &QListWidget::currentRowChanged, this, reveal);
    connect(m_list, &QListWidget::entered, this, [reveal](const QModelIndex &index) { reveal(index.row()); });
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex &index) { choose(index.row()); });
    check();
}

bool ReviewBox::focusFindings()
{
    if (m_findings.empty())
        return false;
    m_list->setFocus();
    m_list->setCurrentRow(0);
    return true;
}

void ReviewBox::check()
{
    const TypedClues &typed = m_document.typed();
    const std::optional<Axis> growing = m_view.growing();
    const std::tuple state(m_document.draft().lists, m_document.draft().givens, growing);
    if (std::exchange(m_checked, state) == state)
        return;
    m_runner.cancel();
    const std::vector<ClueFinding> faults = faultyLines(typed, growing);
    const int lacking = typed.total(Axis::Row) - typed.total(Axis::Column);
    m_isPlayable = typed.isReadable() && faults.empty() && lacking == 0;
    const bool isUnfinished = typed.size().isEmpty() || (growing && lacking != 0);
    if (typed.isReadable() && !isUnfinished) {
        m_runner.start(
            [draft = m_document.draft(), ofPicture = m_document.cluesOfPicture()](
                const JobRunner::Context &job) { return reviewOf(TypedClues(draft), job.stop, ofPicture); },
            [this, faults](const ClueReview &review) { showReview(review, faults); });
        report(Tone::Neutral, m_isPlayable ? tr("Checking…") : tr("Looking for the typo…"), {}, faults);
    } else if (!faults.empty()) {
        report(Tone::Error, tr("%n line(s) to correct", nullptr, static_cast<int>(faults.size())), {},
               faults);
    } else if (typed.size().isNull()) {
        report(Tone::Info, tr("Type or paste the clues"),
               tr("The grid grows as you go. In colour, put a letter after each number: “3r 1b”."));
    } else {
        report(Tone::Info, tr("Not finished yet"),
               tr("The rows and the columns must come to the same total."));
    }
}

void ReviewBox::showReview(const ClueReview &review, std::vector<ClueFinding> faults)
{
    m_isPlayable = review.kind != Verdict::Kind::None;
    switch (review.kind) {
    case Verdict::Kind::Unique:
        report(Tone::Success, tr("One solution"), tr("The puzzle is ready to play."));
        break;
    case Verdict::Kind::Ambiguous:
        report(Tone::Warning, tr("More than one solution"),
               tr("If the puzzle has given cells, click them in the grid."));
        break;
    case Verdict::Kind::Undecided:
        report(Tone::Info, tr("The totals agree"),
               tr("It is not known whether the clues have exactly one solution."));
        break;
    case Verdict::Kind::None:
        QString details = tr("Compare the marked lines with the original, and click the right correction.");
        if (review.isCutShort)
            details = (review.corrections.empty() ? review.explanation : details) + u' '
                      + tr("Time ran out before every possible typo was tried.");
        else if (review.corrections.empty())
            details = faults.empty() ? review.explanation + u' '
                                           + tr("No change to a single clue was found that gives a solution.")
                                     : QString();
        faults.insert(faults.begin(), review.corrections.begin(), review.corrections.end());
        report(Tone::Error, tr("No solution"), details, std::move(faults));
    }
    announce(*this, m_card->titleLabel().text() + ". " + m_card->detailsLabel().text());
}

void ReviewBox::report(Tone tone, const QString &title, const QString &details,
                       std::vector<ClueFinding> findings)
{
    m_card->setMessage(tone, tone == Tone::Neutral ? icon("waiting") : toneIcon(tone), title, details);
    if (const auto &reading = m_document.reading())
        std::ranges::move(doubtfulLineFindings(reading->page, m_document.typed()),
                          std::back_inserter(findings));
    m_view.mark(findings);
    constexpr std::size_t mostListed = 50;
    findings.resize(std::min(findings.size(), mostListed));
    m_list->clear();
    m_findings = std::move(findings);
    for (const ClueFinding &finding : m_findings)
        new QListWidgetItem(icon(finding.correct     ? "repair"
                                 : finding.isCertain ? "error"
                                                     : "question",
                                 finding.isCertain ? Tone::Error : Tone::Warning),
                            finding.text, m_list);
    m_list->setVisible(!m_findings.empty());
    emit changed();
}

void ReviewBox::choose(int row)
{
    const ClueFinding finding = m_findings[row];
    m_view.goToDoubt(finding.lines.empty() ? m_view.line() : finding.lines.front());
    if (finding.correct) {
        m_document.edit(tr("Correct the Typo"), finding.correct(m_document.draft()));
        emit corrected();
    }
}

} // namespace gridwright
