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

VerdictCard::VerdictCard(const PuzzleDocument &document, LiveCheck &check, QWidget *parent)
    : QWidget(parent), m_document(document), m_check(check), m_icon(new IconLabel(26)),
      m_title(headingLabel({})), m_details(plainLabel()), m_keepTrying(new QPushButton(tr("Keep trying"))),
      m_stop(new QPushButton(tr("Stop")))
{
    m_title->setObjectName("verdictTitle");
    m_details->setObjectName("verdictDetails");
    m_keepTrying->setObjectName("keepTrying");
    m_stop->setObjectName("stopChecking");
    m_details->setAlignment(Qt::AlignTop);
    // The rest of the panel should not jump as verdicts come and go.
    m_details->setMinimumHeight(3 * fontMetrics().lineSpacing());

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(10, 10, 10, 10);
    layout->setHorizontalSpacing(8);
    layout->setVerticalSpacing(4);
    layout->addWidget(m_icon, 0, 0);
    layout->addWidget(m_title, 0, 1);
    layout->addWidget(m_details, 1, 1);
    layout->addWidget(m_keepTrying, 2, 1, Qt::AlignLeft);
    layout->addWidget(m_stop, 3, 1, Qt::AlignLeft);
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
        m_tone = verdict ? verdictTone(verdict->kind) : Tone::Neutral;
        m_icon->setIcon(verdict ? verdictIcon(verdict->kind) : icon("waiting"));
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
    switch (verdict->kind) {
    case Verdict::Kind::Unique:
        break;
    case Verdict::Kind::Ambiguous:
        return tr("More than one picture fits these clues. Repair can mend that.");
    case Verdict::Kind::None:
        return verdict->explanation;
    case Verdict::Kind::Undecided:
        return tr("It is not known whether the clues have exactly one solution.");
    }
    if (isBlank())
        return tr("The picture is still empty. Paint with the left button, and erase with the right one.");
    const std::array meanings{tr("One row or column at a time solves it."),
                              tr("Solvers have to try a cell and see where it leads."),
                              tr("Solvers would have to guess their way through.")};
    const QString &meaning = meanings.at(static_cast<std::size_t>(verdict->logic));
    return m_check.grade() ? meaning + u'\n' + tr("Difficulty: %1").arg(gradeText(*m_check.grade()))
                           : meaning;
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
