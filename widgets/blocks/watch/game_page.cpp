#include "widgets/blocks/watch/game_page.h"

#include "widgets/blocks/board/board_view.h"
#include "widgets/blocks/board/page_parts.h"
#include "widgets/blocks/board/phase_strip.h"
#include "widgets/blocks/watch/game_details.h"
#include "widgets/blocks/watch/score_chart.h"
#include "widgets/blocks/watch/score_panel.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/preferences.h"
#include "widgets/controls/transport_bar.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QShortcut>

namespace gridwright {

namespace {

const Preference<int> speedLevel{"blocks/speedLevel", -1};

} // namespace

GamePage::GamePage(GameSession &session, const QList<QAction *> &helpActions, QWidget *parent)
    : QWidget(parent), m_session(session), m_playback(session.playback()), m_view(new BoardDisplay),
      m_phases(new PhaseStrip), m_score(new ScorePanel(session)), m_details(new GameDetails(session)),
      m_quiz(new QCheckBox(tr("Quiz: hide the winner"))), m_selfPlayControls(makeSelfPlayControls()),
      m_transport(new TransportBar), m_unit(new QComboBox),
      m_spaceToPlay(new QShortcut(Qt::Key_Space, m_view))
{
    m_view->setObjectName("gameBoard");
    m_phases->setBackgroundRole(QPalette::Base);
    m_phases->setAutoFillBackground(true);
    m_transport->setContentsMargins(8, 5, 12, 5);
    m_spaceToPlay->setContext(Qt::WidgetShortcut);

    auto *board = new QVBoxLayout;
    board->addWidget(m_view, 1);
    board->addWidget(m_phases);
    auto *top = new QHBoxLayout;
    top->addLayout(board, 1);
    top->addWidget(divider(Qt::Vertical));
    top->addWidget(makeSidePanel(helpActions));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top, 1);
    layout->addWidget(divider(Qt::Horizontal));
    layout->addWidget(m_transport);

    connectTransport();
    connect(&m_playback, &Playback::momentChanged, this, &GamePage::showMoment);
    connect(&m_playback, &Playback::changed, this, &GamePage::showFrame);
    connect(m_phases, &PhaseStrip::phaseClicked, this, [this](Phase phase) {
        m_playback.seek(Moment::after(std::max(0, m_playback.moment().startedSteps() - 1), phase));
    });
    setSelfPlay(false);
}

GamePage::~GamePage()
{
    m_view->input().setTool(nullptr);
}

QWidget *GamePage::makeSidePanel(const QList<QAction *> &helpActions)
{
    connect(m_details, &GameDetails::rivalsChanged, this, &GamePage::showRivals);
    connect(m_details, &GameDetails::groupsSelected, m_view, &BoardView::setSelectedGroups);

    QWidget *panel = sidePanel();
    auto *layout = static_cast<QBoxLayout *>(panel->layout());
    layout->addWidget(m_score);
    layout->addWidget(m_selfPlayControls);
    layout->addWidget(m_details, 1);
    layout->addWidget(new ScoreChart(m_session));
    auto *buttons = new QHBoxLayout;
    for (QAction *action : helpActions)
        buttons->addWidget(actionButton(action));
    layout->addLayout(buttons);
    return panel;
}

QWidget *GamePage::makeSelfPlayControls()
{
    auto *takeBack = new QPushButton(tr("Take Back"));
    takeBack->setObjectName("takeBack");
    takeBack->setEnabled(false);
    connect(takeBack, &QPushButton::clicked, &m_session.history(), &QUndoStack::undo);
    connect(&m_session.history(), &QUndoStack::canUndoChanged, takeBack, &QWidget::setEnabled);

    auto *handOver = new QPushButton(tr("Let the Autoplay Go On"));
    handOver->setObjectName("handOver");
    connect(handOver, &QPushButton::clicked, &m_playback, &Playback::play);
    connect(&m_playback, &Playback::changed, handOver, [this, handOver] {
        handOver->setEnabled(!m_playback.isPlaying() && m_playback.moment() < m_playback.timeline().end());
    });

    m_quiz->setObjectName("quiz");
    connect(m_quiz, &QCheckBox::toggled, m_details, &GameDetails::setQuiz);

    auto *controls = new QWidget;
    auto *layout = new QGridLayout(controls);
    layout->setContentsMargins({});
    layout->addWidget(noteLabel(tr("Click a group to remove it.")), 0, 0, 1, 2);
    layout->addWidget(takeBack, 1, 0);
    layout->addWidget(handOver, 1, 1);
    layout->addWidget(m_quiz, 2, 0, 1, 2);
    return controls;
}

void GamePage::connectTransport()
{
    m_unit->setObjectName("stepUnit");
    m_unit->setAccessibleName(tr("How far the buttons and the timeline move"));
    m_unit->setToolTip(m_unit->accessibleName());
    m_unit->addItem(tr("By step"), Moment::framesPerStep);
    m_unit->addItem(tr("By phase"), 1);
    m_transport->addControl(m_unit);
    m_transport->labelMainButtons();
    if (const int level = speedLevel.value(); level >= 0)
        m_transport->setSpeedLevel(level);
    m_playback.setSpeed(m_transport->speed());

    m_transport->firstAction()->setShortcut(Qt::ALT | Qt::Key_Home);
    m_transport->backAction()->setShortcut(Qt::ALT | Qt::Key_Left);
    m_transport->playAction()->setShortcut(Qt::Key_F5);
    m_transport->stepAction()->setShortcut(Qt::ALT | Qt::Key_Right);
    m_transport->lastAction()->setShortcut(Qt::ALT | Qt::Key_End);

    connect(m_unit, &QComboBox::currentIndexChanged, this, &GamePage::showMoment);
    connect(m_spaceToPlay, &QShortcut::activated, m_transport->playAction(), &QAction::trigger);
    connect(m_transport, &TransportBar::seekRequested, this,
            [this](int position) { m_playback.seek({position * framesPerPosition()}); });
    connect(m_transport, &TransportBar::backRequested, this,
            [this] { m_playback.stepBack(framesPerPosition()); });
    connect(m_transport, &TransportBar::stepRequested, this,
            [this] { m_playback.stepForward(framesPerPosition()); });
    connect(m_transport, &TransportBar::playRequested, this,
            [this](bool playing) { playing ? m_playback.play() : m_playback.pause(); });
    connect(m_transport, &TransportBar::speedChanged, this, [this](double speed) {
        m_playback.setSpeed(speed);
        speedLevel.set(m_transport->speedLevel());
    });
}

void GamePage::setSelfPlay(bool selfPlay)
{
    m_score->setCompares(selfPlay);
    m_details->setQuiz(selfPlay && m_quiz->isChecked());
    m_selfPlayControls->setVisible(selfPlay);
    m_spaceToPlay->setEnabled(!selfPlay);
    m_view->input().setTool(selfPlay ? this : nullptr);
}

void GamePage::setRaw(bool isRaw)
{
    m_view->setRaw(isRaw);
    m_details->setOrigin(isRaw ? 0 : 1);
}

void GamePage::showRivals()
{
    m_view->setRivals(m_details->rivals());
}

int GamePage::framesPerPosition() const
{
    return m_unit->currentData().toInt();
}

void GamePage::showMoment()
{
    const Moment moment = m_playback.moment();
    // The preference has no signal, and this is read before anything of a new phase is drawn.
    m_playback.setAnimated(preferences::animations.value());
    m_view->setBlocks(m_playback.blocks());
    showRivals();
    m_phases->setPhase(m_playback.step() ? std::optional(moment.phase()) : std::nullopt);
    m_phases->setEnabled(m_playback.timeline().stepCount() > 0);
    m_transport->setLast(m_playback.timeline().end().frame / framesPerPosition());
    m_transport->setPosition(moment.frame / framesPerPosition());
    // Inside the first step the slider is still at the start, but there is a way back.
    for (QAction *action : {m_transport->firstAction(), m_transport->backAction()})
        action->setEnabled(moment.frame > 0);
}

void GamePage::showFrame()
{
    m_view->setPhase(m_playback.step(), m_playback.moment().phase(), m_playback.progress());
    m_view->setOutlinesHover(!m_playback.isMoving());
    m_transport->setPlaying(m_playback.isPlaying());
}

void GamePage::press(const ToolInput &input)
{
    if (input.button != Qt::LeftButton)
        return;
    if (!m_session.canChoose()) {
        // The blocks are not where they will be, so the click only hurries them there.
        m_playback.seek(Moment::afterSteps(m_playback.moment().startedSteps()));
        return;
    }
    const std::vector<Cell> members = groupsThrough(m_playback.blocks(), input.cell);
    if (members.size() == 1)
        m_session.choose(members.front());
    else if (members.empty())
        emit refused(tr("There is no group here. A group needs two blocks, and a colour."));
    else
        emit refused(tr("Several groups share this rainbow. Click a coloured block."));
}

} // namespace gridwright
