#include "widgets/blocks/watch/game_page.h"

#include "widgets/blocks/board/phase_strip.h"
#include "widgets/blocks/watch/flying_points.h"
#include "widgets/blocks/watch/game_board.h"
#include "widgets/blocks/watch/game_details.h"
#include "widgets/blocks/watch/play_controls.h"
#include "widgets/blocks/watch/presentation.h"
#include "widgets/blocks/watch/pseudocode.h"
#include "widgets/blocks/watch/score_panel.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/panels.h"
#include "widgets/controls/preferences.h"
#include "widgets/controls/speech.h"
#include "widgets/controls/transport_bar.h"
#include "widgets/shell/question.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QShortcut>

namespace gridwright {

namespace {

const Preference<int> speedLevel{"blocks/speedLevel", -1};
const Preference<bool> showsSearch{"blocks/showsSearch", false};
const Preference<bool> showsPseudocode{"blocks/showsPseudocode", false};

} // namespace

GamePage::GamePage(GameSession &session, QAction *explain, QWidget *parent)
    : QWidget(parent), m_session(session), m_playback(session.playback()),
      m_commentary(new Commentary(m_playback, this)), m_adviser(new GameAdviser(session, this)),
      m_showRunnerUp(makeAction(this, "showRunnerUp", tr("Always Outline &Group B"))),
      m_showSearch(makeAction(this, "showSearch", tr("Show the &Search"))),
      m_showCode(makeAction(this, "showPseudocode", tr("Show Pseudo&code"))),
      m_view(new GameBoard(*m_commentary)), m_phases(new PhaseStrip),
      m_score(new ScorePanel(session, *m_adviser)), m_playControls(new PlayControls(session, *m_adviser)),
      m_transport(new TransportBar), m_unit(new QComboBox),
      m_spaceToPlay(new QShortcut(Qt::Key_Space, m_view))
{
    m_view->setObjectName("gameBoard");
    m_transport->setContentsMargins(spacing::aroundBar);
    m_spaceToPlay->setContext(Qt::WidgetShortcut);
    m_showRunnerUp->setCheckable(true);
    bindToPreference(m_showSearch, showsSearch);
    bindToPreference(m_showCode, showsPseudocode);

    auto *top = new QHBoxLayout;
    top->addWidget(makeBoardArea(), 1);
    top->addWidget(divider(Qt::Vertical));
    top->addWidget(makeSidePanel(explain));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top, 1);
    layout->addWidget(divider(Qt::Horizontal));
    layout->addWidget(m_transport);
    new FlyingPoints(m_playback, *m_view, m_score->scoreLabel(), this);

    connectTransport();
    connect(&m_playback, &Playback::momentChanged, this, &GamePage::showMoment);
    connect(&m_playback, &Playback::changed, this,
            [this] { m_transport->setPlaying(m_playback.isPlaying()); });
    connect(m_commentary, &Commentary::changed, this, &GamePage::showStage);
    connect(m_adviser, &GameAdviser::hintFound, this, [this](const MoveHint &hint) {
        m_commentary->setHint(hint);
        m_view->setCursorCell(hint.anchor);
        m_view->ensureVisible(hint.anchor);
        announce(*this, m_commentary->caption());
    });
    connect(m_phases, &PhaseStrip::phaseClicked, this, [this](Phase phase) {
        m_playback.seek(Moment::after(
            std::max(0, std::min(m_commentary->step(), m_playback.timeline().stepCount() - 1)), phase));
    });
    connect(m_phases, &PhaseStrip::searchClicked, this, [this] {
        m_playback.seek(Moment::afterSteps(m_playback.moment().finishedSteps()));
        m_playback.stepForward(1);
    });
    for (const QAction *option : {m_showRunnerUp, m_showSearch, m_playControls->quizAction()})
        connect(option, &QAction::toggled, this, &GamePage::applyOptions);
    connect(&m_playback, &Playback::timelineChanged, this, &GamePage::applyOptions);
    setSelfPlay(false);
}

GamePage::~GamePage()
{
    m_view->input().setTool(nullptr);
}

QWidget *GamePage::makeBoardArea()
{
    auto *code = new Pseudocode(*m_commentary);
    auto *area = new QWidget;
    area->setBackgroundRole(QPalette::Base);
    area->setAutoFillBackground(true);
    auto *layout = new QGridLayout(area);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(code, 0, 0);
    layout->addWidget(m_view, 0, 1);
    layout->addWidget(m_phases, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);
    code->setVisible(m_showCode->isChecked());
    connect(m_showCode, &QAction::toggled, code, &QWidget::setVisible);
    return area;
}

QWidget *GamePage::makeSidePanel(QAction *explain)
{
    auto *panel = new SidePanel(SidePanel::Width::ForTables);
    QVBoxLayout *layout = &panel->column();
    layout->addWidget(m_score);
    layout->addWidget(m_playControls);
    layout->addWidget(new GameDetails(m_session, *m_commentary, {m_showSearch, m_showCode}), 1);
    layout->addWidget(actionButton(explain));
    return panel;
}

QList<QAction *> GamePage::playActions() const
{
    return m_playControls->playActions();
}

void GamePage::connectTransport()
{
    m_unit->setObjectName("stepUnit");
    m_unit->setAccessibleName(tr("Whether the buttons and the timeline move by a step or by a phase"));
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
    connect(m_unit, &QComboBox::currentIndexChanged, this, &GamePage::applyOptions);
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
    m_isSelfPlay = selfPlay;
    m_adviser->setActive(selfPlay);
    m_score->setCompares(selfPlay);
    m_playControls->setVisible(selfPlay);
    m_spaceToPlay->setEnabled(!selfPlay);
    m_view->input().setTool(selfPlay ? this : nullptr);
    applyOptions();
}

void GamePage::setRaw(bool isRaw)
{
    m_isRaw = isRaw;
    applyOptions();
}

void GamePage::present()
{
    auto *presentation = new Presentation(m_playback, m_commentary->options(), this);
    openDialog(presentation);
    presentation->showFullScreen();
    presentation->activateWindow();
}

void GamePage::applyOptions()
{
    m_playback.setShowsSearch(m_showSearch->isChecked());
    m_commentary->setOptions(
        {.looksAhead = framesPerPosition() > 1,
         .isSelfPlay = m_isSelfPlay,
         .isQuiz = m_isSelfPlay && m_playControls->quizAction()->isChecked() && !m_session.isWatching(),
         .showsRunnerUp = m_showRunnerUp->isChecked(),
         .origin = m_isRaw ? 0 : 1});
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
    m_phases->setEnabled(m_playback.timeline().stepCount() > 0);
    m_transport->setLast(m_playback.timeline().end().frame / framesPerPosition());
    m_transport->setPosition(moment.frame / framesPerPosition());
    // Inside the first step the slider is still at the start, but there is a way back.
    for (QAction *action : {m_transport->firstAction(), m_transport->backAction()})
        action->setEnabled(moment.frame > 0);
}

void GamePage::showStage()
{
    const Stage stage = m_commentary->stage();
    const bool isInPhase =
        stage > Stage::GameOver || (stage == Stage::Choose && !m_playback.moment().isBetweenSteps());
    m_phases->setSearch(m_playback.showsSearch(), stage < Stage::Choose);
    m_phases->setPhase(isInPhase ? std::optional(m_playback.moment().phase()) : std::nullopt);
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
        emit refused(tr(
            "There is no group here. A group needs at least two blocks, and at least one must be coloured."));
    else
        emit refused(tr("Several groups share this rainbow. Click a coloured block."));
}

} // namespace gridwright
