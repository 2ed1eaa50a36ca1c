#include "widgets/blocks/watch/score_chart.h"

#include "widgets/controls/icons.h"

#include <QMouseEvent>
#include <QPainter>

namespace gridwright {

ScoreChart::ScoreChart(GameSession &session, QWidget *parent) : QWidget(parent), m_session(session)
{
    setObjectName("scoreChart");
    setAccessibleName(tr("Score chart"));
    setToolTip(tr("The score over the whole game. Click to go to a step."));
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(&session.playback(), &Playback::momentChanged, this, qOverload<>(&QWidget::update));
}

QRectF ScoreChart::plotArea() const
{
    constexpr double margin = 7;
    return QRectF(rect()).adjusted(margin, margin, -margin, -margin);
}

int ScoreChart::stepsAcross() const
{
    return std::max({1, m_session.playback().timeline().stepCount(), m_session.autoplay().stepCount()});
}

QPointF ScoreChart::pointOf(const Timeline &timeline, int steps) const
{
    const auto top = static_cast<double>(std::max(
        {qint64{1}, m_session.playback().timeline().finalScore(), m_session.autoplay().finalScore()}));
    const auto score = static_cast<double>(timeline.scoreAt(Moment::afterSteps(steps)));
    const QRectF area = plotArea();
    return {area.left() + area.width() * steps / stepsAcross(), area.bottom() - area.height() * score / top};
}

QPolygonF ScoreChart::curveOf(const Timeline &timeline) const
{
    constexpr int mostPoints = 100;
    const int count = std::min(timeline.stepCount(), mostPoints);
    QPolygonF curve{pointOf(timeline, 0)};
    for (int index = 1; index <= count; ++index)
        curve += pointOf(timeline, index * timeline.stepCount() / count);
    return curve;
}

void ScoreChart::paintEvent(QPaintEvent *)
{
    const Timeline &timeline = m_session.playback().timeline();
    const QColor accent = toneColor(Tone::Info, palette());
    const QColor quiet = palette().color(QPalette::PlaceholderText);
    const QRectF area = plotArea();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(withAlpha(quiet, 70));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.setPen(quiet);
    painter.drawText(area.translated(-3, 0), Qt::AlignRight | Qt::AlignBottom, tr("Score by step"));

    const QPolygonF curve = curveOf(timeline);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(accent, 40));
    painter.drawPolygon(QPolygonF(curve) << QPointF(curve.last().x(), area.bottom()));
    if (&timeline != &m_session.autoplay()) {
        painter.setPen(QPen(quiet, 1.5, Qt::DashLine));
        painter.drawPolyline(curveOf(m_session.autoplay()));
    }
    painter.setPen(QPen(accent, 2));
    painter.drawPolyline(curve);

    const QPointF now = pointOf(timeline, m_session.playback().moment().startedSteps());
    painter.setPen(QPen(accent, 1));
    painter.drawLine(now, QPointF(now.x(), area.bottom()));
    painter.setPen(QPen(palette().base(), 1.5));
    painter.setBrush(accent);
    painter.drawEllipse(now, 4.5, 4.5);
}

void ScoreChart::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void ScoreChart::mouseMoveEvent(QMouseEvent *event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const double share =
        std::clamp((event->position().x() - plotArea().left()) / plotArea().width(), 0.0, 1.0);
    m_session.playback().seek(Moment::afterSteps(qRound(share * stepsAcross())));
}

} // namespace gridwright
