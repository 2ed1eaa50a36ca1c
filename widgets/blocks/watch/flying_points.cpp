#include "widgets/blocks/watch/flying_points.h"

#include "widgets/blocks/watch/game_board.h"

#include <QEasingCurve>
#include <QLabel>
#include <QPainter>

namespace gridwright {

namespace {

bool arePointsInFlight(const Playback &playback)
{
    return playback.moment().phase() == Phase::Remove && playback.progress() < 1;
}

} // namespace

qint64 displayedScore(const Playback &playback)
{
    const qint64 score = playback.timeline().scoreAt(playback.moment());
    return arePointsInFlight(playback) ? score - playback.step()->points : score;
}

FlyingPoints::FlyingPoints(const Playback &playback, const GameBoard &board, const QLabel &score,
                           QWidget *page)
    : QWidget(page), m_playback(playback), m_board(board), m_score(score)
{
    setObjectName("flyingPoints");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&playback, &Playback::changed, this, &FlyingPoints::fly);
}

void FlyingPoints::fly()
{
    if (!arePointsInFlight(m_playback)) {
        hide();
        return;
    }
    m_text = QStringLiteral("+%1").arg(m_playback.step()->points);
    setFont(m_score.font());
    resize(fontMetrics().size(0, m_text) + QSize(fontMetrics().height() / 2, 0));

    const QPoint from = m_board.mapTo(parentWidget(), m_board.removalPoint()) - rect().center();
    const QPoint to = m_score.mapTo(parentWidget(), QPoint());
    move(from + (to - from) * QEasingCurve(QEasingCurve::InCubic).valueForProgress(m_playback.progress()));
    raise();
    show();
}

void FlyingPoints::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().brush(QPalette::Active, QPalette::Highlight));
    painter.drawRoundedRect(rect(), height() / 3.0, height() / 3.0);
    painter.setPen(palette().color(QPalette::Active, QPalette::HighlightedText));
    painter.drawText(rect(), Qt::AlignCenter, m_text);
}

} // namespace gridwright
