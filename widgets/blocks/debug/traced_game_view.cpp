#include "widgets/blocks/debug/traced_game_view.h"

#include "model/blocks/diagnosis/narration.h"
#include "widgets/blocks/debug/board_comparison.h"
#include "widgets/controls/controls.h"

#include <QBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace gridwright {

TracedGameView::TracedGameView(QWidget *parent)
    : QWidget(parent), m_boards(new BoardComparison(tr("Your program"))),
      m_frame(new QSlider(Qt::Horizontal)), m_caption(noteLabel()),
      m_back(makeAction(this, "phaseBack", tr("Previous P&hase"), tr("Alt+Left"), "media-back")),
      m_forward(makeAction(this, "phaseForward", tr("&Next Phase"), tr("Alt+Right"), "media-step"))
{
    m_frame->setObjectName("frame");
    m_frame->setAccessibleName(tr("Timeline"));
    m_frame->setPageStep(static_cast<int>(phases.size()));
    m_frame->setRange(0, 0);
    m_caption->setObjectName("frameCaption");
    m_caption->setAlignment(Qt::AlignHCenter);
    auto *timeline = new QHBoxLayout;
    timeline->addWidget(toolButton(m_back));
    timeline->addWidget(toolButton(m_forward));
    timeline->addWidget(m_frame, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_boards, 1);
    layout->addWidget(m_caption);
    layout->addLayout(timeline);
    connect(m_frame, &QSlider::valueChanged, this, &TracedGameView::showFrame);
    connect(m_back, &QAction::triggered, this,
            [this] { m_frame->triggerAction(QSlider::SliderSingleStepSub); });
    connect(m_forward, &QAction::triggered, this,
            [this] { m_frame->triggerAction(QSlider::SliderSingleStepAdd); });
    showFrame();
}

void TracedGameView::setGame(TracedGame game)
{
    const QSignalBlocker once(m_frame);
    m_game = std::move(game);
    m_frame->setMaximum(std::max(0, static_cast<int>(m_game.frames.size()) - 1));
    m_frame->setValue(m_frame->maximum());
    showFrame();
}

void TracedGameView::showFrame()
{
    const bool isLast = m_frame->value() == m_frame->maximum();
    m_back->setEnabled(m_frame->value() > 0);
    m_forward->setEnabled(!isLast);
    if (m_game.frames.empty())
        return;
    const TracedGame::Frame &frame = m_game.frames[m_frame->value()];
    m_boards->showBoards(frame.right, frame.own);
    m_boards->liftCells(frame.rightGroup, frame.ownGroup);
    const bool isOver = frame.phase == Phase::Choose && frame.rightGroup.empty();
    m_caption->setText(isOver ? tr("The game is over")
                              : tr("Step %1: %2").arg(frame.step + 1).arg(phaseDescription(frame.phase)));
    m_frame->setAccessibleDescription(m_caption->text());
    emit codeShown(frame.code, isLast);
}

} // namespace gridwright
