#include "widgets/play/play_page.h"

#include "widgets/clues/clue_grid_view.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/preferences.h"
#include "widgets/common/progress_row.h"
#include "widgets/common/transport_bar.h"
#include "widgets/play/mark_bar.h"
#include "widgets/play/story_view.h"
#include "widgets/play/timer_label.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QEvent>
#include <QPushButton>

namespace gridwright {

namespace {

constexpr int panelWidth = 300;

/// Makes a button of any kind stand for `action`, as a tool button can by itself.
template <typename Button>
Button *buttonFor(QAction *action)
{
    auto *button = new Button;
    button->setObjectName(action->objectName() + "Button");
    button->setCheckable(action->isCheckable());
    // After a click, the keys should still work on the grid.
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button, action] {
        button->setText(action->iconText());
        button->setIcon(action->icon());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
        button->setChecked(action->isChecked());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

PlayPage::PlayPage(Puzzle puzzle, QWidget *parent)
    : PlayPage(std::move(puzzle), ProgressStore::standard(), parent)
{}

PlayPage::PlayPage(Puzzle puzzle, ProgressStore store, QWidget *parent)
    : QWidget(parent), m_session(std::move(puzzle), std::move(store)), m_coach(m_session),
      m_replay(m_session), m_wording(m_session.clues()),
      m_view(new ClueGridView(m_session.marks(), m_session.clueModel())), m_tool(m_session, *m_view),
      m_marksLayer(m_session.marks(), m_coach), m_hintLayer(m_session.marks()), m_winBanner(new Banner),
      m_storageBanner(new Banner), m_transport(new TransportBar), m_storyHeading(headingLabel({})),
      m_story(new StoryView)
{
    m_view->setObjectName("playGrid");
    m_view->setAccessibleName(tr("Puzzle to solve"));
    m_view->addLayer(&m_marksLayer, GridView::Depth::BelowLines);
    m_view->addLayer(&m_hintLayer);
    m_view->addLayer(&m_tool);
    m_winBanner->setObjectName("winBanner");
    m_storageBanner->setObjectName("storageBanner");
    createActions();
    connectTransport();

    auto *middle = new QVBoxLayout;
    middle->addWidget(m_storageBanner);
    middle->addWidget(m_winBanner);
    middle->addWidget(m_view, 1);
    middle->addWidget(m_transport);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new MarkBar(m_tool, m_session.puzzle()));
    layout->addLayout(middle, 1);
    layout->addWidget(createSidePanel());
    setFocusProxy(m_view);

    connect(&m_coach, &Coach::hintChanged, this, &PlayPage::refresh);
    connect(&m_coach, &Coach::studied, m_view->viewport(), qOverload<>(&QWidget::update));
    connect(&m_replay, &Replay::changed, this, &PlayPage::refresh);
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
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

GridView &PlayPage::gridView() const
{
    return *m_view;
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
                               && !m_replay.isOpen());
}

void PlayPage::createActions()
{
    m_hintAction = makeAction(this, "hint", tr("&Hint"), Qt::Key_H, "hint");
    connect(m_hintAction, &QAction::triggered, this, [this] {
        m_view->input().finishStroke();
        m_coach.advance();
    });
    m_watchAction = makeAction(this, "watch", tr("&Watch It Being Solved"), Qt::Key_W, "eye");
    m_watchAction->setCheckable(true);
    connect(m_watchAction, &QAction::triggered, this, [this](bool watching) {
        m_view->input().finishStroke();
        m_coach.dismiss();
        if (watching)
            m_replay.open();
        else
            m_replay.close();
    });
    m_restartAction = makeAction(this, "restart", tr("&Start Again"));
    connect(m_restartAction, &QAction::triggered, this, [this] {
        m_view->input().finishStroke();
        m_coach.dismiss();
        m_session.restart();
    });

    QAction *mistakes =
        addOption("showMistakes", tr("Show &Mistakes at Once"), "play/showMistakes", [this](bool on) {
            if (on)
                m_coach.study();
            m_marksLayer.setShowsMistakes(on);
            m_view->viewport()->update();
        });
    mistakes->setIconText(tr("Show mistakes at once"));
    QAction *crosses =
        addOption("crossFinishedLines", tr("&Cross Out Finished Lines"), "play/crossFinishedLines",
                  [this](bool on) { m_session.setCrossesFinishedLines(on); });
    crosses->setIconText(tr("Cross out finished lines"));

    m_menuActions = QList{m_hintAction, m_watchAction, m_restartAction, makeSeparator(this)} + m_options;
    addActions(m_menuActions);
}

QAction *PlayPage::addOption(const QString &name, const QString &text, const char *key,
                             const std::function<void(bool)> &apply)
{
    const Preference<bool> preference{key};
    QAction *action = makeAction(this, name, text);
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, apply);
    action->setChecked(preference.value());
    connect(action, &QAction::toggled, this, [preference](bool on) { preference.set(on); });
    m_options << action;
    return action;
}

QWidget *PlayPage::createSidePanel()
{
    auto *panel = new QWidget;
    panel->setFixedWidth(panelWidth);
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins(12, 12, 12, 12);
    layout->setSpacing(8);

    const Metadata &metadata = puzzle().metadata;
    const auto shortened = [this](const QString &text) {
        return fontMetrics().elidedText(text.simplified(), Qt::ElideRight, panelWidth * 3 / 2);
    };
    if (!metadata.title.isEmpty())
        layout->addWidget(headingLabel(shortened(metadata.title)));
    if (!metadata.author.isEmpty())
        layout->addWidget(noteLabel(shortened(metadata.author)));
    auto *clock = new IconLabel(20);
    clock->setIcon(icon("timer"));
    auto *timeRow = new QHBoxLayout;
    timeRow->addWidget(clock);
    timeRow->addWidget(new TimerLabel(m_session), 1);
    timeRow->addWidget(buttonFor<QPushButton>(m_restartAction));
    layout->addLayout(timeRow);

    const auto addRule = [layout] {
        auto *rule = new QFrame;
        rule->setFrameStyle(QFrame::HLine | QFrame::Sunken);
        layout->addWidget(rule);
    };
    addRule();
    layout->addWidget(buttonFor<QPushButton>(m_hintAction));
    layout->addWidget(new ProgressRow(m_coach.runner()));
    auto *replayProgress = new ProgressRow(m_replay.runner());
    connect(replayProgress, &ProgressRow::cancelled, &m_replay, &Replay::close);
    layout->addWidget(replayProgress);
    layout->addWidget(m_storyHeading);
    layout->addWidget(m_story, 1);

    addRule();
    layout->addWidget(buttonFor<QPushButton>(m_watchAction));
    for (QAction *option : std::as_const(m_options))
        layout->addWidget(buttonFor<QCheckBox>(option));
    return panel;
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

void PlayPage::refresh()
{
    const bool watching = m_replay.isOpen();
    const bool playing = !watching && !m_session.isWon();
    if (std::exchange(m_playing, playing) != playing)
        m_view->input().setTool(playing ? &m_tool : nullptr);
    m_hintAction->setEnabled(playing);
    m_restartAction->setEnabled(!watching);
    m_watchAction->setChecked(watching);
    m_marksLayer.setShowsCrosses(playing || watching);

    m_transport->setVisible(watching);
    m_transport->setLast(m_replay.stepCount());
    m_transport->setPosition(m_replay.position());
    m_transport->setPlaying(m_replay.isPlaying());

    m_hintAction->setIconText(hintButtonText());
    m_storyHeading->clear();
    showOnGrid(std::nullopt, HintStage::Where);
    m_winBanner->hide();
    if (watching)
        showReplay();
    else if (playing)
        showHint();
    else
        showWin();
    m_storyHeading->setVisible(!m_storyHeading->text().isEmpty());
    updatePresence();
}

QString PlayPage::hintButtonText() const
{
    const Hint *hint = m_coach.hint();
    if (!hint || std::holds_alternative<Impasse>(*hint))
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

void PlayPage::showHint()
{
    if (const Hint *hint = m_coach.hint()) {
        m_story->showHint(m_wording.of(*hint), m_coach.stage());
        showOnGrid(*hint, m_coach.stage());
    } else {
        m_story->showNote(
            tr("Drag to fill cells, and drag with the right button to cross them out. On the "
               "keyboard, use the arrows with Space and Backspace.\n\nA hint tells where to look, "
               "then why, and only then which cells."));
    }
}

void PlayPage::showReplay()
{
    const Walkthrough *walkthrough = m_replay.walkthrough();
    if (!walkthrough)
        return m_story->showNote(tr("Working out the steps…"));
    const bool atEnd = m_replay.position() == m_replay.stepCount() && m_replay.stepIsMarked();
    const QString ending = atEnd ? endingText(*walkthrough) : QString();
    const Step *step = m_replay.step();
    if (!step)
        return m_story->showNote(atEnd ? ending : tr("Your own marks come back when you stop watching."));

    const HintStage stage = m_replay.stepIsMarked() ? HintStage::Cells : HintStage::Why;
    m_storyHeading->setText(tr("Step %1 of %2: %3")
                                .arg(m_replay.position())
                                .arg(m_replay.stepCount())
                                .arg(reasoningName(step->reasoning())));
    m_story->showHint(m_wording.of(*step), stage, ending);
    showOnGrid(*step, stage);
}

void PlayPage::showWin()
{
    const Marks &marks = m_session.marks().committedCells();
    if (!hasMarks(marks))
        return m_story->showNote(tr("This puzzle has no cells to fill."));
    const QString time = durationText(m_session.stopwatch().elapsed());
    const int hints = m_session.hintCount();
    m_winBanner->showMessage(Tone::Success,
                             hints == 0 ? tr("Solved in %1, without a hint.").arg(time)
                                        : tr("Solved in %1, with %n hint(s).", nullptr, hints).arg(time),
                             {{tr("Play Again"), [this] { m_restartAction->trigger(); }}});
    m_story->showWin(puzzle(), pictureOf(marks));
}

void PlayPage::showOnGrid(const std::optional<Hint> &hint, HintStage stage)
{
    m_hintLayer.setHint(hint, stage);
    m_view->setMarkedLine(hint ? lineOf(*hint) : std::nullopt);
    if (const auto cell = hint ? focusOf(*hint) : std::nullopt; cell && m_view->input().strokeArea().isNull())
        m_view->ensureVisible(*cell);
    m_view->viewport()->update();
}

void PlayPage::showStorageProblems()
{
    const QString path = QDir::toNativeSeparators(m_session.progressPath());
    connect(&m_session, &PlaySession::saveFailed, this, [this, path](const Problem &problem) {
        m_storageBanner->showMessage(Tone::Warning,
                                     tr("Your progress could not be saved. %1").arg(problem.describe(path)));
    });
    if (const auto &problem = m_session.loadProblem()) {
        m_storageBanner->showMessage(Tone::Warning,
                                     tr("Your earlier progress could not be read, and new progress is not "
                                        "saved until you replace it. %1")
                                         .arg(problem->describe(path)),
                                     {{tr("Replace It"), [this] { m_session.replaceStoredProgress(); }}});
    }
}

} // namespace gridwright
