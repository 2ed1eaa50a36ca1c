#include "widgets/blocks/watch/score_panel.h"

#include "widgets/blocks/board/page_parts.h"
#include "widgets/blocks/watch/flying_points.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/speech.h"

#include <QGridLayout>

namespace gridwright {

ScorePanel::ScorePanel(GameSession &session, const GameAdviser &adviser, QWidget *parent)
    : QWidget(parent), m_session(session), m_adviser(adviser), m_title(noteLabel()),
      m_score(gridwright::scoreLabel("score")), m_points(figureLabel("points", TextSize::Large)),
      m_step(figureLabel("stepNumber", TextSize::Normal)), m_autoplayTitle(noteLabel(tr("Autoplay"))),
      m_autoplay(figureLabel("autoplayScore", TextSize::Large)), m_bestTitle(noteLabel()),
      m_best(figureLabel("bestScore", TextSize::Large)), m_outlook(plainLabel())
{
    m_points->setForegroundRole(QPalette::Link);
    m_points->setToolTip(tr("The points of this step: the size of its group, squared"));
    m_bestTitle->setObjectName("bestTitle");
    m_outlook->setObjectName("outlook");

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(0);
    layout->setVerticalSpacing(0);
    layout->setColumnStretch(0, 1);
    const std::array columns{std::pair{m_title, m_score}, std::pair{m_step, m_points},
                             std::pair{m_autoplayTitle, m_autoplay}, std::pair{m_bestTitle, m_best}};
    for (int column = 0; const auto &[title, figure] : columns) {
        for (int row = 0; QLabel * label : {title, figure}) {
            label->setWordWrap(false);
            if (column > 0) {
                label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
                label->setContentsMargins(spacing::wide, 0, 0, 0);
            }
            layout->addWidget(label, row++, column);
        }
        ++column;
    }
    layout->addWidget(m_outlook, 2, 0, 1, -1);

    connect(&session.playback(), &Playback::momentChanged, this, &ScorePanel::refresh);
    connect(&session.playback(), &Playback::changed, this, &ScorePanel::showScore);
    connect(&session.playback(), &Playback::changed, this, &ScorePanel::announceRest);
    connect(&session, &GameSession::readyChanged, this, &ScorePanel::refresh);
    connect(&adviser, &GameAdviser::changed, this, &ScorePanel::refresh);
    setCompares(false);
}

void ScorePanel::setCompares(bool compares)
{
    m_compares = compares;
    for (QLabel *label : {m_step, m_points})
        label->setVisible(!compares);
    for (QLabel *label : {m_autoplayTitle, m_autoplay, m_bestTitle, m_best})
        label->setVisible(compares);
    refresh();
}

void ScorePanel::setExpected(std::optional<qint64> score)
{
    m_expected = score;
    refresh();
}

bool ScorePanel::isOver() const
{
    return m_session.isReady() && m_session.playback().moment() == m_session.playback().timeline().end();
}

void ScorePanel::refresh()
{
    m_title->setText(m_compares && !m_session.isWatching() ? tr("Your score") : tr("Score"));
    m_step->setText(stepText());
    m_autoplay->setText(QString::number(m_session.autoplay().finalScore()));
    m_bestTitle->setText(m_adviser.best().isProven ? tr("Best possible")
                         : m_adviser.isSearching() ? tr("Best so far…")
                                                   : tr("Best found"));
    m_best->setText(QString::number(m_adviser.best().score));
    m_outlook->setText(outlook());
    showScore();
}

void ScorePanel::showScore()
{
    const Playback &playback = m_session.playback();
    const qint64 score = displayedScore(playback);
    const qint64 before =
        playback.timeline().scoreAt(Moment::afterSteps(std::max(0, playback.moment().startedSteps() - 1)));
    m_score->setText(QString::number(score));
    m_points->setText(score > before ? QStringLiteral("+%1").arg(score - before) : QString());
}

// Nobody could listen to every step of a running game.
void ScorePanel::announceRest()
{
    const Playback &playback = m_session.playback();
    if (playback.isMoving() || std::exchange(m_announced, playback.moment()) == playback.moment())
        return;
    QStringList parts{m_step->text(), m_title->text() + u' ' + m_score->text()};
    parts.removeAll(QString());
    if (!playback.moment().isBetweenSteps())
        parts.append(phaseDescription(playback.moment().phase()));
    else if (isOver())
        parts << tr("Game over") << m_outlook->text();
    announce(*this, parts.join(". "));
}

QString ScorePanel::stepText() const
{
    const int step = m_session.playback().moment().startedSteps();
    const int count = m_session.playback().timeline().stepCount();
    if (m_compares || !m_session.isReady())
        return step > 0 ? tr("Step %1").arg(step) : QString();
    return step > 0 ? tr("Step %1 of %2").arg(step).arg(count) : tr("%n step(s)", nullptr, count);
}

QString ScorePanel::outlook() const
{
    if (!m_session.isReady())
        return tr("Working out the game…");
    if (m_compares)
        return playersOutlook();
    const qint64 target = m_session.autoplay().finalScore();
    return (m_expected == target ? tr("Final score: %1, as the sample expects") : tr("Final score: %1"))
        .arg(target);
}

QString ScorePanel::playersOutlook() const
{
    if (m_adviser.isFindingHint())
        return tr("Looking for a good move…");
    if (m_session.isWatching())
        return tr("You are watching. Take Back returns to your game.");
    if (!isOver())
        return tr("Click a group to remove it.");
    const qint64 lead = m_session.playback().timeline().finalScore() - m_session.autoplay().finalScore();
    if (lead == 0)
        return tr("You tie with the autoplay.");
    return (lead > 0 ? tr("You beat the autoplay by %1.") : tr("The autoplay beats you by %1."))
        .arg(std::abs(lead));
}

} // namespace gridwright
