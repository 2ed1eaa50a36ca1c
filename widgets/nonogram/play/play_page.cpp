#include "widgets/nonogram/play/play_page.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/transport_bar.h"
#include "widgets/nonogram/play/mark_bar.h"
#include "widgets/nonogram/play/timer_label.h"
#include "widgets/shell/banner.h"
#include "widgets/shell/manual_dialog.h"

#include <QBoxLayout>
#include <QDir>
#include <QEvent>
#include <QPushButton>

namespace gridwright {

namespace {

const Preference<bool> showsMistakes{"play/showMistakes"};
const Preference<bool> crossesFinishedLines{"play/crossFinishedLines"};

} // namespace

PlayPage::PlayPage(Puzzle puzzle, ProgressStore store, QWidget *parent)
    : QWidget(parent), m_session(std::move(puzzle), std::move(store)), m_coach(m_session),
      m_replay(m_session), m_view(new ClueGridView(m_session.marks(), m_session.clueModel())),
      m_tool(m_session, *m_view), m_marksLayer(m_session, m_coach), m_hintLayer(m_session.marks()),
      m_winBanner(new Banner), m_noticeBanner(new Banner), m_transport(new TransportBar)
{
    setManualPage(*this, "test-solve.md");
    m_view->setObjectName("playGrid");
    m_view->setAccessibleName(tr("Puzzle to solve"));
    m_view->setUpForSolving();
    m_view->addLayer(&m_marksLayer, GridView::Depth::BelowLines);
    m_view->addLayer(&m_hintLayer);
    m_view->addLayer(&m_tool);
    m_winBanner->setObjectName("winBanner");
    m_noticeBanner->setObjectName("noticeBanner");
    createActions();
    createOptions();
    connectTransport();
    createCurtain();
    m_panel = new PlayPanel(m_session, m_coach, m_replay, m_actions);

    auto *middle = new QVBoxLayout;
    middle->addWidget(m_noticeBanner);
    middle->addWidget(m_winBanner);
    middle->addWidget(m_view, 1);
    middle->addWidget(m_curtain, 1);
    middle->addWidget(m_transport);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new MarkBar(m_tool, m_session.puzzle()));
    layout->addLayout(middle, 1);
    layout->addWidget(divider(Qt::Vertical));
    layout->addWidget(m_panel);

    connect(&m_coach, &Coach::hintChanged, this, &PlayPage::refresh);
    connect(&m_coach, &Coach::studied, m_view->viewport(), qOverload<>(&QWidget::update));
    connect(&m_replay, &Replay::changed, this, &PlayPage::refresh);
    connect(m_view, &ClueGridView::runClicked, &m_session, &PlaySession::toggleTick);
    connect(&m_session, &PlaySession::tryingChanged, this, &PlayPage::refresh);
    // No move, such as an undo, is made out of sight.
    connect(&m_session, &PlaySession::moved, this, [this] {
        if (!m_curtain->isHidden())
            setPaused(false);
    });
    connect(&m_session, &PlaySession::wonChanged, this, &PlayPage::refresh);
    connect(&m_view->input(), &GridInput::escaped, this, [this] {
        m_coach.dismiss();
        m_replay.close();
    });
    showStorageProblems();
    refresh();
}

PlayPage::~PlayPage()
{
    // The widgets use the members, which would otherwise go first.
    m_view->input().setTool(nullptr);
    m_replay.disconnect(this);
    m_session.disconnect(this);
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

bool PlayPage::event(QEvent *event)
{
    const bool handled = QWidget::event(event);
    switch (event->type()) {
    case QEvent::Hide:
        m_replay.setPlaying(false);
        m_session.setPlayerPresent(false);
        break;
    case QEvent::Show:
    case QEvent::ActivationChange:
    case QEvent::WindowActivate:
    case QEvent::WindowDeactivate:
        updatePresence();
        break;
    default:
        break;
    }
    return handled;
}

void PlayPage::updatePresence()
{
    m_session.setPlayerPresent(isVisible() && isActiveWindow() && !window()->isMinimized()
                               && !m_replay.isOpen() && !m_actions.pause->isChecked());
}

void PlayPage::createActions()
{
    m_actions.hint = makeAction(this, "hint", tr("&Hint"), Qt::Key_H, "hint");
    connect(m_actions.hint, &QAction::triggered, this, [this] {
        m_view->input().finishStroke();
        m_coach.advance();
    });
    m_actions.watch = makeAction(this, "watch", tr("&Watch It Being Solved"), Qt::Key_W, "eye");
    m_actions.watch->setCheckable(true);
    connect(m_actions.watch, &QAction::triggered, this, [this](bool watching) {
        m_view->input().finishStroke();
        m_coach.dismiss();
        if (watching)
            m_replay.open();
        else
            m_replay.close();
    });
    m_actions.pause = makeAction(this, "pause", tr("&Pause"), Qt::Key_P, "media-pause");
    m_actions.pause->setCheckable(true);
    connect(m_actions.pause, &QAction::triggered, this, &PlayPage::setPaused);
    m_actions.restart = makeAction(this, "restart", tr("&Start Again"));
    connect(m_actions.restart, &QAction::triggered, this, [this] {
        m_view->input().finishStroke();
        m_coach.dismiss();
        m_session.restart();
    });

    const auto addTrying = [this](const char *name, const QString &text, const QString &brief, Qt::Key key,
                                  const Continuation &act) {
        QAction *action = m_actions.trying.emplace_back(makeAction(this, name, text, key));
        action->setIconText(brief);
        connect(action, &QAction::triggered, this, [this, act] {
            m_view->input().finishStroke();
            act();
        });
    };
    addTrying("beginTrying", tr("Mark Tentativel&y"), tr("Mark Tentatively"), Qt::Key_T,
              [this] { m_session.beginTrying(); });
    addTrying("keepTrying", tr("&Keep the Tentative Marks"), tr("Keep"), Qt::Key_K,
              [this] { m_session.endTrying(true); });
    addTrying("dropTrying", tr("Dr&op the Tentative Marks"), tr("Drop"), Qt::Key_D,
              [this] { m_session.endTrying(false); });
    addActions(QList{m_actions.hint, m_actions.watch, m_actions.pause, m_actions.restart}
               << m_actions.trying << makeSeparator(this));
}

void PlayPage::createOptions()
{
    QAction *mistakes = makeAction(this, "showMistakes", tr("Show &Mistakes at Once"));
    mistakes->setIconText(tr("Show mistakes at once"));
    connect(mistakes, &QAction::toggled, this, [this](bool on) {
        if (on)
            m_coach.study();
        m_marksLayer.setShowsMistakes(on);
        m_view->viewport()->update();
    });
    bindToPreference(mistakes, showsMistakes);

    QAction *crosses = makeAction(this, "crossFinishedLines", tr("&Cross Out Finished Lines"));
    crosses->setIconText(tr("Cross out finished lines"));
    connect(crosses, &QAction::toggled, &m_session, &PlaySession::setCrossesFinishedLines);
    bindToPreference(crosses, crossesFinishedLines);

    m_actions.options = {mistakes, crosses};
    addActions(m_actions.options);
}

void PlayPage::connectTransport()
{
    connect(m_transport, &TransportBar::seekRequested, &m_replay, &Replay::seek);
    connect(m_transport, &TransportBar::backRequested, &m_replay, &Replay::stepBack);
    connect(m_transport, &TransportBar::stepRequested, &m_replay, &Replay::stepForward);
    connect(m_transport, &TransportBar::playRequested, &m_replay, &Replay::setPlaying);
    connect(m_transport, &TransportBar::speedChanged, &m_replay, &Replay::setSpeed);
    m_replay.setSpeed(m_transport->speed());
    m_transport->backAction()->setShortcut(Qt::Key_Comma);
    m_transport->playAction()->setShortcut(Qt::Key_Space);
    m_transport->stepAction()->setShortcut(Qt::Key_Period);
}

void PlayPage::createCurtain()
{
    auto *resume = new QPushButton(icon("media-play"), tr("Resume"));
    resume->setObjectName("resume");
    resume->setAutoDefault(true);
    connect(resume, &QPushButton::clicked, m_actions.pause, &QAction::trigger);
    m_curtain = new QWidget;
    auto *layout = new QVBoxLayout(m_curtain);
    layout->addStretch();
    layout->addWidget(headingLabel(tr("Paused")), 0, Qt::AlignHCenter);
    layout->addWidget(resume, 0, Qt::AlignHCenter);
    layout->addStretch();
    m_curtain->hide();
}

void PlayPage::setPaused(bool paused)
{
    m_view->input().finishStroke();
    m_coach.dismiss();
    paused = paused && !m_session.isWon(); // That stroke may have been the last.
    m_actions.pause->setChecked(paused);
    (paused ? m_view : m_curtain)->hide();
    (paused ? m_curtain : m_view)->show();
    (paused ? m_curtain->findChild<QWidget *>("resume") : m_view)->setFocus();
    refresh();
}

void PlayPage::refresh()
{
    const bool watching = m_replay.isOpen();
    const bool paused = m_actions.pause->isChecked();
    const bool playing = !watching && !paused && !m_session.isWon();
    if (std::exchange(m_playing, playing) != playing)
        m_view->input().setTool(playing ? &m_tool : nullptr);
    m_actions.hint->setEnabled(playing);
    for (QAction *action : std::as_const(m_actions.trying))
        action->setEnabled(playing && m_session.isTrying() != (action == m_actions.trying.first()));
    m_actions.pause->setEnabled(playing || paused);
    m_actions.restart->setEnabled(!watching && !paused);
    m_actions.watch->setEnabled(!paused);
    m_actions.watch->setChecked(watching);
    m_marksLayer.setShowsAids(playing || watching);
    m_marksLayer.setShowsHinted(playing);

    m_transport->setVisible(watching);
    m_transport->setLast(m_replay.stepCount());
    m_transport->setPosition(m_replay.position());
    m_transport->setPlaying(m_replay.isPlaying());

    m_actions.hint->setIconText(hintButtonText());
    m_panel->refresh();
    showHintOnGrid();
    showWinBanner();
    updatePresence();
}

QString PlayPage::hintButtonText() const
{
    const Hint *hint = m_coach.hint();
    if (!hint || std::holds_alternative<NoHintReason>(*hint))
        return tr("Hint");
    switch (m_coach.stage()) {
    case HintStage::Where:
        return tr("Why?");
    case HintStage::Why:
        return tr("Show the Cells");
    case HintStage::Cells:
        return tr("Do It for Me");
    }
    Q_UNREACHABLE();
}

void PlayPage::showHintOnGrid()
{
    std::optional<Hint> hint;
    if (const Step *step = m_replay.step())
        hint = *step;
    else if (m_playing && m_coach.hint())
        hint = *m_coach.hint();

    m_hintLayer.setHint(hint, m_replay.isOpen() ? m_replay.stage() : m_coach.stage());
    m_view->setMarkedLine(hint ? lineOf(*hint) : std::nullopt);
    if (const auto cell = hint ? focusOf(*hint) : std::nullopt; cell && m_view->input().strokeArea().isNull())
        m_view->ensureVisible(*cell);
    m_view->viewport()->update();
}

void PlayPage::showWinBanner()
{
    if (!m_session.isWon() || m_replay.isOpen() || !m_session.hasBegun()) {
        m_winBanner->hide();
        return;
    }
    const QString time = durationText(m_session.stopwatch().elapsed());
    const int hints = m_session.hintCount();
    m_winBanner->showMessage(Tone::Success,
                             hints == 0 ? tr("Solved in %1, without a hint.").arg(time)
                                        : tr("Solved in %1, with %n hint(s).", nullptr, hints).arg(time),
                             {{tr("Play Again"), [this] { m_actions.restart->trigger(); }}});
}

void PlayPage::showStorageProblems()
{
    const QString path = QDir::toNativeSeparators(m_session.progressPath());
    connect(&m_session, &PlaySession::saveFailed, this, [this, path](const Problem &problem) {
        m_noticeBanner->showMessage(Tone::Warning,
                                    tr("Your progress could not be saved. %1").arg(problem.describe(path)));
    });
    if (const auto &problem = m_session.loadProblem()) {
        m_noticeBanner->showMessage(Tone::Warning,
                                    tr("Your earlier progress could not be read, and new progress is not "
                                       "saved until you replace it. %1")
                                        .arg(problem->describe(path)),
                                    {{tr("Replace It"), [this] { m_session.replaceStoredProgress(); }}});
    }
}

} // namespace gridwright
