#include "widgets/blocks/watch/play_controls.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace gridwright {

PlayControls::PlayControls(GameSession &session, GameAdviser &adviser, QWidget *parent)
    : QWidget(parent), m_session(session), m_adviser(adviser),
      m_takeBack(makeAction(this, "takeBack", tr("Take Back"))),
      m_hint(makeAction(this, "hintMove", tr("&Hint"), tr("Ctrl+H"))),
      m_watchBest(makeAction(this, "watchBest", tr("Watch the &Best Game"), tr("Ctrl+B"))),
      m_quiz(makeAction(this, "quiz", tr("&Quiz: Hide the Autoplay’s Choice")))
{
    m_quiz->setCheckable(true);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::narrow);
    for (int column = 0; QAction * action : {m_takeBack, m_hint, m_watchBest})
        layout->addWidget(actionButton(action), 0, column++);
    layout->addWidget(actionCheckBox(m_quiz), 1, 0, 1, 3);

    connect(m_takeBack, &QAction::triggered, &session.history(), &QUndoStack::undo);
    connect(m_hint, &QAction::triggered, &adviser, &GameAdviser::findHint);
    connect(m_watchBest, &QAction::triggered, this, [this] { m_session.watch(m_adviser.best().moves); });
    connect(m_quiz, &QAction::toggled, this, &PlayControls::refresh);
    connect(&session.history(), &QUndoStack::canUndoChanged, this, &PlayControls::refresh);
    connect(&session.playback(), &Playback::changed, this, &PlayControls::refresh);
    connect(&session, &GameSession::readyChanged, this, &PlayControls::refresh);
    connect(&adviser, &GameAdviser::changed, this, &PlayControls::refresh);
    refresh();
}

void PlayControls::refresh()
{
    const Playback &playback = m_session.playback();
    // Both would name groups by their rank, which is the answer to the quiz.
    const bool mayHelp = !m_quiz->isChecked() && m_session.isReady();
    m_takeBack->setEnabled(m_session.history().canUndo());
    m_hint->setEnabled(mayHelp && m_session.canChoose() && playback.moment() < playback.timeline().end());
    m_watchBest->setEnabled(mayHelp && m_adviser.best().score > 0);
}

} // namespace gridwright
