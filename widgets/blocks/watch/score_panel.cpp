#include "widgets/blocks/watch/score_panel.h"

#include "model/blocks/diagnosis/narration.h"
#include "widgets/blocks/board/page_parts.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/speech.h"

#include <QBoxLayout>

namespace gridwright {

ScorePanel::ScorePanel(GameSession &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_title(noteLabel()), m_score(scoreLabel("score")),
      m_points(figureLabel("points", 1.4)), m_step(figureLabel("stepNumber", 1)),
      m_overIcon(new IconLabel(18)), m_outlook(plainLabel())
{
    m_points->setForegroundRole(QPalette::Link);
    m_points->setToolTip(tr("The points of this step: the size of its group, squared"));
    m_overIcon->setIcon(toneIcon(Tone::Success));
    m_outlook->setObjectName("outlook");

    auto *titles = new QHBoxLayout;
    titles->addWidget(m_title, 1);
    titles->addWidget(m_step);
    auto *figures = new QHBoxLayout;
    figures->addWidget(m_score, 1);
    figures->addWidget(m_points);
    auto *ending = new QHBoxLayout;
    ending->setSpacing(6);
    ending->addWidget(m_overIcon, 0, Qt::AlignTop);
    ending->addWidget(m_outlook, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(titles);
    layout->addLayout(figures);
    layout->addLayout(ending);

    connect(&session.playback(), &Playback::momentChanged, this, &ScorePanel::refresh);
    connect(&session.playback(), &Playback::changed, this, &ScorePanel::announceRest);
    connect(&session, &GameSession::readyChanged, this, &ScorePanel::refresh);
    refresh();
}

void ScorePanel::setCompares(bool compares)
{
    m_compares = compares;
    refresh();
}

void ScorePanel::setExpected(std::optional<qint64> score)
{
    m_expected = score;
    refresh();
}

void ScorePanel::refresh()
{
    const Playback &playback = m_session.playback();
    const Timeline &timeline = playback.timeline();
    const Moment moment = playback.moment();
    const bool isOver = m_session.isReady() && moment == timeline.end();
    m_title->setText(m_compares ? tr("Your score") : tr("Score"));
    m_score->setText(QString::number(timeline.scoreAt(moment)));
    m_points->setText(QStringLiteral("+%1").arg(playback.step() ? playback.step()->group.points() : 0));
    m_step->setText(m_compares || !m_session.isReady()
                        ? tr("Step %1").arg(moment.startedSteps())
                        : tr("Step %1 of %2").arg(moment.startedSteps()).arg(timeline.stepCount()));
    m_overIcon->setVisible(isOver);
    m_outlook->setText(outlook(isOver));
}

// Nobody could listen to every step of a running game.
void ScorePanel::announceRest()
{
    const Playback &playback = m_session.playback();
    if (playback.isMoving() || std::exchange(m_announced, playback.moment()) == playback.moment())
        return;
    QStringList parts{m_step->text(), m_title->text() + u' ' + m_score->text()};
    if (!playback.moment().isBetweenSteps())
        parts.append(phaseDescription(playback.moment().phase()));
    else if (!m_overIcon->isHidden())
        parts.append(m_outlook->text());
    announce(*this, parts.join(". "));
}

QString ScorePanel::outlook(bool isOver) const
{
    if (!m_session.isReady())
        return tr("Working out the game…");
    const Timeline &autoplay = m_session.autoplay();
    const qint64 target = autoplay.finalScore();
    if (!m_compares && !isOver && m_expected == target)
        return tr("Final score: %1, as the sample expects").arg(target);
    if (!m_compares)
        return isOver ? tr("Game over: no group is left.") : tr("Final score: %1").arg(target);

    const Playback &playback = m_session.playback();
    if (!isOver) {
        return tr("The autoplay has %1 by now, and ends with %2.")
            .arg(autoplay.scoreAt(std::min(playback.moment(), autoplay.end())))
            .arg(target);
    }
    const qint64 lead = playback.timeline().finalScore() - target;
    if (lead == 0)
        return tr("Game over: you tie with the autoplay.");
    return (lead > 0 ? tr("Game over: you beat the autoplay’s %1 by %2.")
                     : tr("Game over: the autoplay’s %1 beats you by %2."))
        .arg(target)
        .arg(std::abs(lead));
}

} // namespace gridwright
