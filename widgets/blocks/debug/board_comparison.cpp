#include "widgets/blocks/debug/board_comparison.h"

#include "model/blocks/diagnosis/narration.h"
#include "widgets/blocks/board/board_view.h"
#include "widgets/blocks/board/phase_strip.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"

#include <QComboBox>
#include <QGridLayout>

namespace gridwright {

namespace {

/// By its own cells: a mistaken game has groups that the rules do not.
void liftGroup(BoardView &view, const Group &group, const std::vector<Cell> &cells)
{
    const Spotlight::Marked marked{group, {view.cellModel().cells().size(), cells}, {}};
    view.setSpotlight({.lifted = marked, .recedes = true, .showsAnchors = true});
}

} // namespace

BoardComparison::BoardComparison(const QString &otherTitle, QWidget *parent)
    : QWidget(parent), m_right(new BoardDisplay), m_other(new BoardDisplay)
{
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(spacing::narrow);
    layout->setRowStretch(1, 1);
    const auto add = [layout](int column, BoardDisplay *view, const char *name, const QString &title) {
        view->setObjectName(name);
        view->setAccessibleName(title);
        view->setMinimumSize(140, 140);
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        QLabel *heading = headingLabel(title);
        heading->setAlignment(Qt::AlignHCenter);
        layout->addWidget(heading, 0, column);
        layout->addWidget(view, 1, column);
        layout->setColumnStretch(column, 1);
    };
    add(0, m_right, "rightBoard", tr("Correct game"));
    add(1, m_other, "otherBoard", otherTitle);
}

void BoardComparison::showBoards(const Blocks &right, const Blocks &other)
{
    m_right->setBlocks(right);
    m_other->setBlocks(other);
    const std::vector<Cell> cells = differingCells(right, other);
    for (BoardDisplay *view : {m_right, m_other}) {
        view->setSpotlight({});
        view->setMarkedCells(cells);
    }
}

void BoardComparison::showPhase(const Divergence &divergence, Phase phase)
{
    // A game that is over keeps its last board.
    const auto boardOf = [&](const std::optional<GameStep> &step) {
        return step ? step->after(phase) : divergence.before;
    };
    showBoards(boardOf(divergence.right), boardOf(divergence.mistaken));
    if (divergence.right && phase == Phase::Choose)
        liftGroup(*m_right, divergence.right->group, divergence.right->cells);
    if (divergence.mistaken && phase == Phase::Choose)
        liftGroup(*m_other, divergence.mistaken->group, divergence.mistaken->cells);
}

void BoardComparison::liftCells(const std::vector<Cell> &right, const std::vector<Cell> &other)
{
    for (const auto &[view, cells] : {std::pair(m_right, &right), {m_other, &other}}) {
        if (cells->empty())
            continue;
        const Blocks &blocks = view->cellModel().cells();
        const Cell anchor = firstColoredBlock(blocks, *cells);
        liftGroup(*view, {blocks[anchor], static_cast<int>(cells->size()), 0, anchor}, *cells);
    }
}

SuspectView::SuspectView(QWidget *parent)
    : QWidget(parent), m_choice(new QComboBox), m_explanation(plainLabel()), m_divergence(plainLabel()),
      m_boards(new BoardComparison(tr("Mistaken game"))), m_phases(new PhaseStrip)
{
    m_choice->setObjectName("suspects");
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setAccessibleName(tr("Known mistake"));
    m_divergence->setObjectName("divergence");
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_choice);
    layout->addWidget(m_explanation);
    layout->addWidget(m_divergence);
    layout->addWidget(m_boards, 1);
    layout->addWidget(m_phases);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &SuspectView::showSuspect);
    connect(m_phases, &PhaseStrip::phaseClicked, this, &SuspectView::showPhase);
}

void SuspectView::setSuspects(std::vector<Suspect> suspects)
{
    const QSignalBlocker blocker(m_choice);
    m_suspects = std::move(suspects);
    m_choice->clear();
    for (const Suspect &suspect : m_suspects) {
        const QString title = suspect.combination.title();
        const QString numbered =
            tr("%1 of %2: %3").arg(m_choice->count() + 1).arg(m_suspects.size()).arg(title);
        m_choice->addItem(m_suspects.size() == 1 ? title : numbered);
    }
    showSuspect();
}

void SuspectView::showSuspect()
{
    const Suspect &suspect = m_suspects[m_choice->currentIndex()];
    QStringList explanations;
    std::ranges::transform(suspect.combination.mistakes, std::back_inserter(explanations),
                           &KnownMistake::explanation);
    m_explanation->setText(explanations.join(u'\n'));
    m_divergence->setText(divergenceText(suspect.divergence));
    m_choice->setAccessibleDescription(m_explanation->text() + u' ' + m_divergence->text());
    showPhase(suspect.divergence.phase());
}

void SuspectView::showPhase(Phase phase)
{
    if (m_suspects.empty())
        return;
    m_phases->setPhase(phase);
    m_boards->showPhase(m_suspects[m_choice->currentIndex()].divergence, phase);
}

} // namespace gridwright
