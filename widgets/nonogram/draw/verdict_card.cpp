#include "widgets/nonogram/draw/verdict_card.h"

#include "model/nonogram/editing/live_check.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/speech.h"
#include "widgets/nonogram/clues/verdict_icon.h"

#include <QGridLayout>
#include <QPainter>
#include <QPushButton>

namespace gridwright {

namespace {

constexpr int cardMargin = 10;
constexpr int cardIconSide = 26;
constexpr QSize cardSpacing(8, 4);

} // namespace

VerdictCard::VerdictCard(const PuzzleDocument &document, LiveCheck &check, QWidget *parent)
    : QWidget(parent), m_document(document), m_check(check), m_icon(new IconLabel(cardIconSide)),
      m_title(headingLabel({})), m_details(plainLabel()), m_keepTrying(new QPushButton(tr("Keep trying"))),
      m_stop(new QPushButton(tr("Stop")))
{
    m_title->setObjectName("verdictTitle");
    m_details->setObjectName("verdictDetails");
    m_keepTrying->setObjectName("keepTrying");
    m_stop->setObjectName("stopChecking");
    m_details->setAlignment(Qt::AlignTop);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(cardMargin, cardMargin, cardMargin, cardMargin);
    layout->setHorizontalSpacing(cardSpacing.width());
    layout->setVerticalSpacing(cardSpacing.height());
    layout->addWidget(m_icon, 0, 0);
    layout->addWidget(m_title, 0, 1);
    layout->addWidget(m_details, 1, 1);
    layout->addWidget(m_keepTrying, 2, 1, Qt::AlignLeft);
    layout->addWidget(m_stop, 3, 1, Qt::AlignLeft);
    layout->setRowStretch(1, 1);
    m_stop->hide();

    m_stopDelay.setSingleShot(true);
    m_stopDelay.setInterval(1000);
    connect(&m_stopDelay, &QTimer::timeout, m_stop, &QWidget::show);
    connect(m_keepTrying, &QPushButton::clicked, &check, &LiveCheck::keepTrying);
    connect(m_stop, &QPushButton::clicked, &check, &LiveCheck::giveUp);
    connect(&check, &LiveCheck::changed, this, &VerdictCard::refresh);
    refresh();
}

void VerdictCard::refresh()
{
    const std::optional<Verdict> &verdict = m_check.verdict();
    const bool undecided = verdict && verdict->kind == Verdict::Kind::Undecided;
    if (verdict && isBlank()) {
        m_tone = Tone::Neutral;
        m_icon->setIcon(icon("pencil"));
        m_title->setText(tr("Nothing to check yet"));
    } else {
        m_tone = verdict ? verdictTone(verdict->kind, verdict->logic) : Tone::Neutral;
        m_icon->setIcon(verdict ? verdictIcon(*verdict) : icon("waiting"));
        m_title->setText(verdict ? verdictText(*verdict) : tr("Still checking…"));
    }
    m_details->setText(details());
    m_keepTrying->setVisible(undecided && verdict->reason == Verdict::Reason::Timeout);
    if (verdict) {
        m_stopDelay.stop();
        m_stop->hide();
        if (std::exchange(m_announced, m_title->text()) != m_title->text())
            announce(*this, m_announced);
    } else {
        m_stopDelay.start();
    }
    update();
}

bool VerdictCard::isBlank() const
{
    return !m_document.unsolved() && std::ranges::all_of(m_document.clues().clues().rows, std::ranges::empty);
}

QString VerdictCard::details() const
{
    const std::optional<Verdict> &verdict = m_check.verdict();
    if (!verdict)
        return m_document.unsolved() ? tr("Solving the clues to find the picture.")
                                     : tr("You can go on painting.");
    if (isBlank())
        return blankAdvice();
    QStringList lines{meaningOf(*verdict)};
    if (m_check.grade())
        lines << tr("Difficulty: %1").arg(gradeText(*m_check.grade()));
    if (m_check.effort())
        lines << tr("Length: %1").arg(lengthText(*m_check.effort()));
    return lines.join(u'\n');
}

QString VerdictCard::blankAdvice()
{
    return tr("The picture is still empty. Paint with the left button, and erase with the right one.");
}

QString VerdictCard::meaningOf(const Verdict &verdict)
{
    switch (verdict.kind) {
    case Verdict::Kind::Unique:
        break;
    case Verdict::Kind::Ambiguous:
        return tr("More than one picture fits these clues. Repair can fix that.");
    case Verdict::Kind::None:
        return verdict.explanation;
    case Verdict::Kind::Undecided:
        return tr("It is not known whether the clues have exactly one solution.");
    }
    const std::array meanings{tr("One row or column at a time solves it."),
                              tr("Solvers have to try a cell and see where it leads."),
                              tr("Solvers would have to guess their way through.")};
    return meanings.at(static_cast<std::size_t>(verdict.logic));
}

// Measured rather than fixed, because the texts wrap differently in each language and font.
int VerdictCard::tallestHeight() const
{
    const QRect column(0, 0, width() - 2 * cardMargin - cardIconSide - cardSpacing.width(), QWIDGETSIZE_MAX);
    const auto heightOf = [&](const QString &title, const QString &details) {
        const auto wrapped = [&](const QLabel *label, const QString &text) {
            return label->fontMetrics().boundingRect(column, Qt::TextWordWrap, text).height();
        };
        return std::max(cardIconSide, wrapped(m_title, title)) + cardSpacing.height()
               + wrapped(m_details, details);
    };
    const auto heightFor = [&](const Verdict &verdict, const QString &more = {}) {
        return heightOf(verdictText(verdict), meaningOf(verdict) + more);
    };
    const QSize manyCells(100, 100);
    int tallest = std::max({
        heightOf(tr("Nothing to check yet"), blankAdvice()),
        heightFor(
            {.kind = Verdict::Kind::Ambiguous, .solutions = {Picture(manyCells), Picture(manyCells, 1)}}),
        heightFor({.reason = Verdict::Reason::TooLarge}),
        heightFor({.reason = Verdict::Reason::Timeout}) + cardSpacing.height()
            + m_keepTrying->sizeHint().height(),
    });
    for (const auto logic : {Verdict::Logic::Line, Verdict::Logic::Lookahead, Verdict::Logic::Search})
        tallest = std::max(tallest, heightFor({.kind = Verdict::Kind::Unique, .logic = logic},
                                              u'\n' + tr("Difficulty: %1") + u'\n' + tr("Length: %1")));
    return tallest + 2 * cardMargin;
}

void VerdictCard::resizeEvent(QResizeEvent *)
{
    setMinimumHeight(tallestHeight());
}

void VerdictCard::paintEvent(QPaintEvent *)
{
    const QColor window = palette().color(QPalette::Window);
    const QColor tone = toneColor(m_tone, palette());
    const bool plain = m_tone == Tone::Neutral;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(blended(window, tone, plain ? 0.2 : 0.5));
    painter.setBrush(blended(window, tone, plain ? 0.04 : 0.12));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

} // namespace gridwright
