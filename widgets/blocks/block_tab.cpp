#include "widgets/blocks/block_tab.h"

#include "model/blocks/diagnosis/trace.h"
#include "model/blocks/rules/board_text.h"
#include "widgets/blocks/board/board_view.h"
#include "widgets/blocks/debug/explain_dialog.h"
#include "widgets/blocks/debug/judge_dialog.h"
#include "widgets/blocks/edit/edit_page.h"
#include "widgets/blocks/edit/generate_dialog.h"
#include "widgets/blocks/watch/game_page.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/progress_row.h"
#include "widgets/controls/speech.h"
#include "widgets/controls/transport_bar.h"
#include "widgets/shell/banner.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QStackedWidget>

namespace gridwright {

BlockTab::BlockTab(QWidget *parent)
    : EditorTab(parent), m_gameMenu(new QMenu(tr("&Game"), this)), m_pages(new QStackedWidget)
{
    createActions();
    createModeActions();
    m_gamePage = new GamePage(m_session, m_helpActions);
    m_editPage = new EditPage(m_document, m_session, m_generate);
    m_pages->addWidget(m_gamePage);
    m_pages->addWidget(m_editPage);

    auto *exportProgress = new ProgressRow(m_exporter);
    exportProgress->setText(tr("Writing the trace…"));
    exportProgress->setContentsMargins(12, 6, 6, 6);
    layout()->addWidget(exportProgress);
    setContent(m_pages);

    connect(&m_document, &Document::changed, this, &BlockTab::followDocument);
    connect(this, &EditorTab::opened, this, [this](const Source &source) {
        if (source.origin == Source::Origin::Clipboard)
            m_pastedRevision = m_document.revision();
    });
    connect(m_gamePage, &GamePage::refused, this, [this](const QString &reason) {
        setStatus(reason);
        announce(*this, reason);
    });
    connect(&m_gamePage->view(), &GridView::activeCellChanged, this, &BlockTab::updateStatus);
    connect(&m_editPage->view(), &GridView::activeCellChanged, this, &BlockTab::updateStatus);
    connect(&m_session.playback(), &Playback::momentChanged, this, &BlockTab::updateStatus);
    followDocument();
    setMode(Mode::Watch);
}

BlockTab::~BlockTab()
{
    // The pages look at the document and the session, which would be gone by the time QWidget deletes them.
    m_gamePage->view().disconnect(this);
    m_editPage->view().input().cancelStroke();
    m_editPage->view().disconnect(this);
    delete m_pages;
}

void BlockTab::createActions()
{
    const auto make = [this](const char *name, const QString &text, const QKeySequence &keys,
                             const auto &slot) {
        QAction *action = makeAction(this, name, text, keys);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    QAction *trace = make("exportTrace", tr("Export the &Trace…"), {}, &BlockTab::exportTrace);
    // A second export would cancel the first without a word.
    const auto enableTrace = [this, trace] { trace->setEnabled(m_session.isReady() && !isExporting()); };
    connect(&m_session, &GameSession::readyChanged, trace, enableTrace);
    connect(&m_exporter, &JobRunner::runningChanged, trace, enableTrace);
    m_actions.save = {make("savePosition", tr("Save Current &Position…"), {}, &BlockTab::savePosition),
                      trace};
    m_actions.clipboard = {make("copyBoard", tr("&Copy the Board"), QKeySequence::Copy, [this] {
        if (m_mode != Mode::Edit || !m_editPage->copySelection())
            QGuiApplication::clipboard()->setText(boardText(shownBoard()));
    })};
    m_actions.menus = {m_gameMenu};
    m_generate = make("generateBoard", tr("&Generate a Board…"), tr("Ctrl+G"), &BlockTab::generate);

    QAction *explain =
        make("explainScore", tr("I Got a &Different Score…"), tr("Ctrl+D"), &BlockTab::explainScore);
    explain->setStatusTip(tr("Find the mistake that gives your program’s answer on this board"));
    QAction *test = make("testProgram", tr("&Test My Program…"), tr("Ctrl+R"), &BlockTab::testProgram);
    test->setStatusTip(tr("Run your solution on many inputs, and find a small one that it gets wrong"));
    m_helpActions = {explain, test};
}

void BlockTab::createModeActions()
{
    // In the order of Mode.
    m_actions.toolBar = {makeAction(this, "watchMode", tr("&Watch"), tr("Ctrl+Shift+W"), "eye"),
                         makeAction(this, "playMode", tr("Play It &Yourself"), tr("Ctrl+T"), "pointer"),
                         makeAction(this, "editMode", tr("&Edit the Board"), tr("Ctrl+E"), "pencil")};
    auto *modes = new QActionGroup(this);
    for (int index = 0; QAction * action : m_actions.toolBar) {
        modes->addAction(action)->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, mode = static_cast<Mode>(index++)] {
            if (mode != m_mode)
                setMode(mode);
        });
    }
}

void BlockTab::setMode(Mode mode)
{
    m_mode = mode;
    m_actions.toolBar[static_cast<int>(mode)]->setChecked(true);
    Playback &playback = m_session.playback();
    // Nothing is left to play at the end of a game.
    const bool restarts = mode == Mode::Play && playback.moment() == playback.timeline().end();
    if (mode != Mode::Watch)
        playback.seek(Moment::afterSteps(restarts ? 0 : playback.moment().finishedSteps()));
    if (mode != Mode::Play)
        m_session.dropPlayerMoves();
    m_actions.clipboard.constFirst()->setText(mode == Mode::Edit ? tr("&Copy") : tr("&Copy the Board"));
    m_gamePage->setSelfPlay(mode == Mode::Play);
    m_pages->setCurrentIndex(mode == Mode::Edit ? 1 : 0);
    if (isVisible())
        gridView().setFocus();

    m_gameMenu->clear();
    m_gameMenu->addActions(m_actions.toolBar);
    m_gameMenu->addSeparator();
    if (mode != Mode::Edit) {
        m_gameMenu->addActions(m_gamePage->transport().transportActions());
        m_gameMenu->addSeparator();
    }
    m_gameMenu->addAction(m_generate);
    m_gameMenu->addActions(m_helpActions);
    updateStatus();
    emit modeChanged();
}

QUndoStack &BlockTab::undoStack()
{
    return m_mode == Mode::Play ? m_session.history() : m_document.undoStack();
}

GridView &BlockTab::gridView()
{
    return m_mode == Mode::Edit ? m_editPage->view() : m_gamePage->view();
}

TabActions BlockTab::tabActions()
{
    TabActions actions = m_actions;
    if (m_mode == Mode::Edit) {
        actions.clipboard.prepend(m_editPage->cutAction());
        actions.edit = m_editPage->editActions();
    }
    return actions;
}

bool BlockTab::pasteInPlace(const QMimeData &mime)
{
    return m_mode == Mode::Edit && m_editPage->paste(mime);
}

void BlockTab::followDocument()
{
    // Saving changes the document too, but must not restart the game.
    if (std::exchange(m_playedRevision, m_document.revision()) != m_document.revision())
        m_session.start(m_document.board().blocks);
}

void BlockTab::updateStatus()
{
    const GridView &view = gridView();
    const std::optional<Cell> cell = view.activeCell();
    if (cell && view.cellModel().cells().contains(*cell) && !m_session.playback().isMoving()) {
        setStatus(view.describe(*cell));
    } else {
        const Board board = m_document.board();
        setStatus(tr("%1 × %1, %n colour(s)", nullptr, board.colors).arg(board.side()));
    }
}

Board BlockTab::shownBoard() const
{
    if (m_mode == Mode::Edit)
        return m_document.board();
    return {m_session.playback().blocks(), m_document.board().colors};
}

void BlockTab::createNew()
{
    auto *dialog = new GenerateDialog(tr("New Board"), m_document.board(), this);
    openDialog(dialog, [this, dialog] {
        replaceDocument({}, {}, [this, board = dialog->board()] {
            m_document.reset(board);
            setMode(Mode::Edit);
        });
    });
}

void BlockTab::generate()
{
    auto *dialog = new GenerateDialog(tr("Generate a Board"), m_document.board(), this);
    openDialog(dialog, [this, dialog] {
        // Outside the editor, nobody expects that Save would now overwrite the open file.
        if (m_mode == Mode::Edit)
            m_document.edit(tr("Generate a board"), dialog->board());
        else
            replaceDocument({}, {}, [this, board = dialog->board()] { m_document.reset(board); });
    });
}

// Going through samples by pasting one after another loses nothing.
bool BlockTab::givesWayTo(const Source &source) const
{
    return source.origin == Source::Origin::Clipboard && m_pastedRevision == m_document.revision();
}

void BlockTab::load(const Source &source)
{
    const auto install = [this, source](const Result<LoadedBoard> &loaded) {
        if (!loaded) {
            showProblem(source.location.name, loaded.error());
            return;
        }
        replaceDocument(source, loaded->warnings, [this, board = loaded->board] {
            m_document.reset(board);
            gridView().fitToWindow();
        });
    };
    parser().start([bytes = source.bytes](const JobRunner::Context &) { return readBoard(bytes); }, install);
}

// Both dialogs are kept, so that the user can step through a board and come back to what they found.

void BlockTab::explainScore()
{
    auto *kept = findChild<ExplainDialog *>();
    if (kept && kept->board() != m_document.board())
        delete std::exchange(kept, nullptr);
    showDialog(kept ? kept : new ExplainDialog(m_document.board(), this));
}

void BlockTab::testProgram()
{
    if (auto *kept = findChild<JudgeDialog *>()) {
        showDialog(kept);
        return;
    }
    auto *dialog = new JudgeDialog(this);
    letOpenDocuments(dialog);
    connect(dialog, &JudgeDialog::failingInputFound, this, [this](JudgeProblem problem, const Source &input) {
        if (problem == JudgeProblem::BlockGame)
            load(input);
        else
            emit pictureFound(input);
    });
    showDialog(dialog);
}

QStringList BlockTab::saveFilters() const
{
    return {tr("Block board (*.txt)")};
}

SaveTarget BlockTab::suggestedTarget()
{
    const QString &path = m_document.location().path;
    return path.isEmpty() ? targetNamed("%1.txt") : SaveTarget{path};
}

/// `pattern` holds the document's name as %1.
SaveTarget BlockTab::targetNamed(const QString &pattern)
{
    const QString name = pattern.arg(QFileInfo(m_document.displayName()).completeBaseName());
    const QString &path = m_document.location().path;
    return {path.isEmpty() ? name : QFileInfo(path).dir().filePath(name)};
}

void BlockTab::saveTo(const SaveTarget &target, const Continuation &saved)
{
    writeDocument(target.path, boardEncoder(m_document.board()), saved);
}

void BlockTab::savePosition()
{
    const int step = m_mode == Mode::Edit ? 0 : m_session.playback().moment().startedSteps();
    chooseFileToSave(this, tr("Save Current Position"), saveFilters(),
                     targetNamed("%1-" + QString::number(step) + ".txt"),
                     [this, board = shownBoard()](const SaveTarget &target) {
                         writeCopy(target.path, boardEncoder(board));
                     });
}

void BlockTab::exportTrace()
{
    const auto write = [this, timeline = m_session.playback().sharedTimeline(),
                        colors = m_document.board().colors](const SaveTarget &target) {
        const QString path = target.path;
        m_exporter.start(
            [=](const JobRunner::Context &context) {
                return saveTrace(path, *timeline, colors, context.stop, context.progress);
            },
            [this, path](const Result<> &result) {
                if (!result)
                    showProblem(QDir::toNativeSeparators(path), result.error());
            });
    };
    chooseFileToSave(this, tr("Export the Trace"), {tr("Text (*.txt)")}, targetNamed("%1-trace.txt"), write);
}

} // namespace gridwright
