#include "widgets/blocks/debug/report_card_view.h"

#include "model/blocks/diagnosis/narration.h"
#include "widgets/blocks/debug/board_comparison.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QSlider>

namespace gridwright {

ReportCardView::ReportCardView(QWidget *parent)
    : QWidget(parent), m_rules(new QListWidget), m_evidence(plainLabel()),
      m_boards(new BoardComparison(tr("Input"))), m_frame(new QSlider(Qt::Horizontal)), m_moment(plainLabel())
{
    m_rules->setObjectName("rules");
    m_rules->setAccessibleName(tr("Report card"));
    m_rules->setWordWrap(true);
    m_rules->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_evidence->setObjectName("evidence");
    m_frame->setAccessibleName(tr("Right game"));
    m_frame->setPageStep(1);

    auto *shown = new QVBoxLayout;
    shown->addWidget(m_evidence);
    shown->addWidget(m_boards, 1);
    shown->addWidget(m_moment);
    shown->addWidget(m_frame);
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(m_rules, 2);
    layout->addLayout(shown, 3);

    connect(m_rules, &QListWidget::currentRowChanged, this, &ReportCardView::showRule);
    connect(m_frame, &QSlider::valueChanged, this, &ReportCardView::showMoment);
}

void ReportCardView::setCard(std::vector<RuleVerdict> card)
{
    m_rules->clear();
    m_card = std::move(card);
    for (const RuleVerdict &verdict : m_card) {
        const Tone tone = !verdict.holds ? Tone::Info : *verdict.holds ? Tone::Success : Tone::Error;
        const QString state = !verdict.holds   ? tr("Cannot be told yet")
                              : *verdict.holds ? tr("Holds")
                                               : tr("Broken");
        auto *item = new QListWidgetItem(toneIcon(tone), verdict.rule.text, m_rules);
        if (!verdict.holds)
            item->setText(tr("%1 (cannot be told yet)").arg(verdict.rule.text));
        item->setToolTip(state);
        item->setData(Qt::AccessibleDescriptionRole, state);
    }
    const auto broken = std::ranges::find(m_card, false, &RuleVerdict::holds);
    m_rules->setCurrentRow(broken == m_card.end() ? 0 : static_cast<int>(broken - m_card.begin()));
}

const Board &ReportCardView::shownBoard() const
{
    const RuleVerdict &verdict = m_card.at(m_rules->currentRow());
    return verdict.holds == false ? verdict.board : verdict.rule.boards.front();
}

void ReportCardView::showRule()
{
    if (m_rules->currentRow() < 0)
        return;
    const RuleVerdict &verdict = m_card[m_rules->currentRow()];
    m_evidence->setText(verdict.holds == false ? tr("The program breaks this rule: %1").arg(verdict.rule.text)
                                                     + u' ' + verdict.evidence()
                                               : m_rules->currentItem()->toolTip());
    m_game.emplace(shownBoard().blocks);
    const QSignalBlocker blocker(m_frame);
    m_frame->setRange(0, m_game->end().frame);
    m_frame->setValue(1);
    showMoment();
}

void ReportCardView::showMoment()
{
    const Moment moment{m_frame->value()};
    const Blocks start = m_game->boardAfter(0);
    if (moment.frame == 0) {
        m_boards->showBoards(start, start);
        m_moment->setText(m_game->stepCount() == 0 ? tr("No group is left.") : tr("Start"));
        return;
    }
    m_boards->showRightGame(m_game->step(moment.startedSteps() - 1), moment.phase(), start);
    m_moment->setText(tr("Step %1. %2. Score: %3")
                          .arg(moment.startedSteps())
                          .arg(phaseDescription(moment.phase()))
                          .arg(m_game->scoreAt(moment)));
}

} // namespace gridwright
