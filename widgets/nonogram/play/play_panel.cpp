#include "widgets/nonogram/play/play_panel.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/progress_row.h"
#include "widgets/controls/speech.h"
#include "widgets/nonogram/play/story_view.h"
#include "widgets/nonogram/play/timer_label.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>
#include <QToolButton>

namespace gridwright {

PlayPanel::PlayPanel(const PlaySession &session, Coach &coach, Replay &replay, const Actions &actions,
                     QWidget *parent)
    : SidePanel(Width::Normal, parent), m_session(session), m_coach(coach), m_replay(replay),
      m_wording(session.clues(), session.puzzle().palette), m_card(new Card("story")), m_story(new StoryView)
{
    QVBoxLayout *layout = &column();

    const Metadata &metadata = session.puzzle().metadata;
    const auto shortened = [this](const QString &text) {
        return fontMetrics().elidedText(text.simplified(), Qt::ElideRight, sizeHint().width() * 3 / 2);
    };
    if (!metadata.title.isEmpty())
        layout->addWidget(headingLabel(shortened(metadata.title)));
    if (!metadata.author.isEmpty())
        layout->addWidget(noteLabel(shortened(metadata.author)));

    auto *clock = new IconLabel(20);
    clock->setIcon(icon("timer"));
    auto *timeRow = new QHBoxLayout;
    timeRow->addWidget(clock);
    timeRow->addWidget(new TimerLabel(session), 1);
    timeRow->addWidget(toolButton(actions.pause));
    timeRow->addWidget(actionButton(actions.restart));
    layout->addLayout(timeRow);
    auto *tryRow = new QHBoxLayout;
    layout->addLayout(tryRow);
    for (QAction *action : actions.trying) {
        QToolButton *button = panelButton(action);
        tryRow->addWidget(button);
        if (action != actions.trying.first()) {
            button->setVisible(action->isEnabled());
            connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        }
    }
    layout->addSpacing(spacing::narrow);

    auto *replayProgress = new ProgressRow(replay.runner());
    connect(replayProgress, &ProgressRow::cancelled, &replay, &Replay::close);
    layout->addWidget(markAsPrimary(actionButton(actions.hint)));
    layout->addWidget(new ProgressRow(coach.runner()));
    layout->addWidget(replayProgress);
    m_card->column().addWidget(m_story, 1);
    layout->addWidget(m_card, 1);

    layout->addWidget(actionButton(actions.watch));
    for (QAction *option : actions.options)
        layout->addWidget(actionCheckBox(option));
}

void PlayPanel::refresh()
{
    m_card->setMessage(Tone::Neutral, {}, {});
    if (m_replay.isOpen())
        tellReplay();
    else if (m_session.isWon())
        tellWin();
    else
        tellHint();
}

void PlayPanel::tellHint()
{
    if (const Hint *hint = m_coach.hint()) {
        announce(*this, m_story->showHint(m_wording.of(*hint), m_coach.stage()));
    } else {
        m_story->showNote(
            tr("Drag to fill cells, and drag with the right button to cross them out. On the "
               "keyboard, use the arrows with Space and Backspace.\n\nA hint tells where to look, "
               "then why, and only then which cells."));
    }
}

void PlayPanel::tellReplay()
{
    const Walkthrough *walkthrough = m_replay.walkthrough();
    if (!walkthrough) {
        m_story->showNote(tr("Working out the steps…"));
        return;
    }
    const bool atEnd = m_replay.position() == m_replay.stepCount() && m_replay.stage() == HintStage::Cells;
    const QString ending = atEnd ? endingText(*walkthrough) : QString();
    const Step *step = m_replay.step();
    if (!step) {
        m_story->showNote(atEnd ? ending : tr("Your own marks come back when you stop watching."));
        return;
    }
    m_card->setMessage(Tone::Neutral, {},
                       tr("Step %1 of %2: %3")
                           .arg(m_replay.position())
                           .arg(m_replay.stepCount())
                           .arg(reasoningName(step->reasoning())));
    const HintText text = m_wording.of(*step);
    const QString news = m_story->showHint(text, m_replay.stage(), ending);
    if (!m_replay.isPlaying())
        announce(*this, text.where + u' ' + news);
}

void PlayPanel::tellWin()
{
    if (m_session.hasBegun())
        m_story->showWin(m_session.puzzle(), pictureOf(m_session.marks().committedCells()));
    else
        m_story->showNote(tr("This puzzle has no cells to fill."));
}

} // namespace gridwright
