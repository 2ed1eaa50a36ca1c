#include "widgets/blocks/board_editor.h"

#include "model/blocks/diagnosis/trace.h"
#include "model/blocks/rules/board_text.h"
#include "model/workspace/workspace.h"
#include "widgets/blocks/board/position_image.h"
#include "widgets/blocks/debug/explain_dialog.h"
#include "widgets/blocks/edit/edit_page.h"
#include "widgets/blocks/edit/generate_dialog.h"
#include "widgets/blocks/watch/game_board.h"
#include "widgets/blocks/watch/game_page.h"
#include "widgets/blocks/watch/score_panel.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/speech.h"
#include "widgets/controls/transport_bar.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/question.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QStackedWidget>

namespace gridwright {

BoardEditor::BoardEditor(BoardDocument &document, Workspace &workspace, JobRunner &exporter)
    : DocumentEditor(document), m_document(document), m_workspace(workspace), m_exporter(exporter),
      m_gameMenu(new QMenu(tr("&Game"), this)), m_pages(new QStackedWidget)
{
    createActions();
    m_actions.toolBar = makeModeActions(this, [this](Mode mode) {
        if (mode == Mode::Debug) {
            m_actions.toolBar[static_cast<int>(m_mode)]->setChecked(true);
            emit debugWanted();
        } else if (mode != m_mode) {
            setMode(mode);
        }
    });
    m_gamePage = new GamePage(m_session, m_explain);
    m_editPage = new EditPage(m_document, m_session, m_generate);
    m_pages->addWidget(m_gamePage);
    m_pages->addWidget(m_editPage);

    setContent(m_pages);

    connect(m_raw, &QAction::toggled, this, [this](bool isRaw) {
        m_gamePage->setRaw(isRaw);
        m_editPage->view().setRaw(isRaw);
        updateStatus();
    });
    connect(&m_document, &Document::changed, this, &BoardEditor::followDocument);
    connect(&m_session.history(), &QUndoStack::canUndoChanged, &m_document, &Document::keep);
    connect(m_gamePage, &GamePage::refused, this, [this](const QString &reason) {
        setStatus(reason);
        announce(*this, reason);
    });
    connect(&m_gamePage->view(), &GridView::activeCellChanged, this, &BoardEditor::updateStatus);
    connect(&m_editPage->view(), &GridView::activeCellChanged, this, &BoardEditor::updateStatus);
    connect(&m_gamePage->commentary(), &Commentary::changed, this, &BoardEditor::updateStatus);
    followDocument();
    setMode(document.mode() == modeName(Mode::Play)   ? Mode::Play
            : document.mode() == modeName(Mode::Edit) ? Mode::Edit
                                                      : Mode::Watch);
}

BoardEditor::~BoardEditor()
{
    // The pages look at the session, which would be gone by the time QWidget deletes them.
    m_document.disconnect(this);
    m_gamePage->view().disconnect(this);
    m_gamePage->commentary().disconnect(this);
    m_editPage->view().input().cancelStroke();
    m_editPage->view().disconnect(this);
    delete m_pages;
}

void BoardEditor::createActions()
{
    const auto make = [this](const char *name, const QString &text, const QKeySequence &keys,
                             const auto &slot) {
        QAction *action = makeAction(this, name, text, keys);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    QAction *trace = make("exportTrace", tr("Export the &Trace…"), {}, &BoardEditor::exportTrace);
    // A second export would cancel the first without a word.
    const auto enableTrace = [this, trace] {
        trace->setEnabled(m_session.isReady() && !m_exporter.isRunning());
    };
    connect(&m_session, &GameSession::readyChanged, trace, enableTrace);
    connect(&m_exporter, &JobRunner::runningChanged, trace, enableTrace);
    enableTrace();
    m_actions.save = {
        make("savePosition", tr("Save Current &Position…"), {}, &BoardEditor::savePosition),
        make("exportPosition", tr("Export the Position as an &Image…"), {}, &BoardEditor::exportPosition),
        trace};
    m_actions.clipboard = {make("copyBoard", tr("&Copy the Board"), QKeySequence::Copy, [this] {
        if (m_mode != Mode::Edit || !m_editPage->copySelection())
            QGuiApplication::clipboard()->setText(boardText(shownBoard()));
    })};
    m_raw = makeAction(this, "rawValues", tr("&Raw Values, Counting from 0"));
    m_raw->setCheckable(true);
    m_actions.view = {m_raw};
    m_present = make("present", tr("Present on the F&ull Screen"), {}, [this] { m_gamePage->present(); });
    m_actions.menus = {m_gameMenu};
    m_generate = make("generateBoard", tr("&Generate a Board…"), tr("Ctrl+G"), &BoardEditor::generate);

    m_explain =
        make("explainScore", tr("I Got a &Different Score…"), tr("Ctrl+D"), &BoardEditor::explainScore);
    m_explain->setStatusTip(tr("Find the mistake that gives your program’s answer on this board"));
}

void BoardEditor::setMode(Mode mode)
{
    m_mode = mode;
    m_document.setMode(modeName(mode));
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
        focusContent();

    m_gameMenu->clear();
    m_gameMenu->addActions(m_actions.toolBar);
    m_gameMenu->addSeparator();
    if (mode != Mode::Edit) {
        m_gameMenu->addActions(m_gamePage->transport().transportActions());
        m_gameMenu->addSeparator();
    }
    if (mode == Mode::Play) {
        m_gameMenu->addActions(m_gamePage->playActions());
        m_gameMenu->addSeparator();
    }
    m_gameMenu->addActions({m_generate, m_explain});
    updateStatus();
    emit modeChanged();
}

QUndoStack &BoardEditor::undoStack()
{
    return m_mode == Mode::Play ? m_session.history() : m_document.undoStack();
}

GridView *BoardEditor::gridView()
{
    return m_mode == Mode::Edit ? static_cast<GridView *>(&m_editPage->view()) : &m_gamePage->view();
}

TabActions BoardEditor::tabActions()
{
    TabActions actions = m_actions;
    if (m_mode == Mode::Edit) {
        actions.clipboard.prepend(m_editPage->cutAction());
        actions.edit = m_editPage->editActions();
    } else {
        actions.view += m_gamePage->viewActions();
        actions.presentation = m_present;
    }
    return actions;
}

bool BoardEditor::pasteInPlace(const QMimeData &mime)
{
    return m_mode == Mode::Edit && m_editPage->paste(mime);
}

void BoardEditor::followDocument()
{
    // Saving changes the document too, but must not restart the game.
    if (std::exchange(m_playedRevision, m_document.revision()) != m_document.revision())
        m_session.start(m_document.board().blocks);
    m_gamePage->score().setExpected(m_document.expectedScore());
}

void BoardEditor::updateStatus()
{
    const GridView &view = *gridView();
    const std::optional<Cell> cell = view.activeCell();
    if (cell && view.cellModel().cells().contains(*cell) && !m_session.playback().isMoving()) {
        setStatus(view.describe(*cell));
    } else {
        const Board board = m_document.board();
        setStatus(tr("%1 × %1, %n colour(s)", nullptr, board.colors).arg(board.side()));
    }
}

Board BoardEditor::shownBoard() const
{
    if (m_mode == Mode::Edit)
        return m_document.board();
    return {m_session.playback().blocks(), m_document.board().colors};
}

void BoardEditor::generate()
{
    auto *dialog = new GenerateDialog(tr("Generate a Board"), m_document.board(), this);
    openDialog(dialog, [this, dialog] {
        // Outside the editor, nobody expects that Save would now overwrite the open file.
        if (m_mode == Mode::Edit)
            m_document.edit(tr("Generate a Board"), dialog->board());
        else
            m_workspace.add(std::make_unique<BoardDocument>(dialog->board()), Source::Origin::New);
    });
}

// The dialog is kept, so that the user can step through the board and come back to what it found.
void BoardEditor::explainScore()
{
    auto *kept = findChild<ExplainDialog *>();
    if (kept && kept->board() != m_document.board())
        delete std::exchange(kept, nullptr);
    showDialog(kept ? kept : new ExplainDialog(m_document.board(), this));
}

void BoardEditor::savePosition()
{
    const int step = m_mode == Mode::Edit ? 0 : m_session.playback().moment().startedSteps();
    chooseFileToSave(this, tr("Save Current Position"), m_document.saveFilters(),
                     m_document.targetNamed("%1-" + QString::number(step) + ".txt"),
                     [this, board = shownBoard()](const SaveTarget &target) {
                         m_workspace.saver().writeCopy(target.path,
                                                       [board] { return boardText(board).toLatin1(); });
                     });
}

void BoardEditor::exportPosition()
{
    ShownPosition position{.blocks = shownBoard().blocks, .isRaw = m_raw->isChecked()};
    if (const Commentary &commentary = m_gamePage->commentary(); m_mode != Mode::Edit) {
        position.spotlight = commentary.spotlight();
        position.caption = commentary.isSecret() ? QString() : commentary.caption();
    }
    chooseFileToSave(this, tr("Export the Position"), {tr("PNG image (*.png)"), tr("SVG image (*.svg)")},
                     m_document.targetNamed("%1.png"), [this, position](const SaveTarget &target) {
                         m_workspace.saver().writeCopy(target.path, [position, path = target.path] {
                             return positionImage(position, path);
                         });
                     });
}

void BoardEditor::exportTrace()
{
    const auto write = [this, timeline = m_session.playback().sharedTimeline(),
                        colors = m_document.board().colors](const SaveTarget &target) {
        const QString path = target.path;
        if (!m_workspace.saver().mayWriteCopy(path))
            return;
        m_exporter.start(
            [=](const JobRunner::Context &context) {
                return saveTrace(path, *timeline, colors, context.stop, context.progress);
            },
            [&workspace = m_workspace, path](const Result<> &result) {
                if (!result)
                    workspace.notify({Tone::Error, result.error().describe(QDir::toNativeSeparators(path))});
            });
    };
    chooseFileToSave(this, tr("Export the Trace"), {tr("Text (*.txt)")},
                     m_document.targetNamed("%1-trace.txt"), write);
}

} // namespace gridwright
