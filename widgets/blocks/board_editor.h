#pragma once

#include "model/blocks/editing/board_document.h"
#include "model/blocks/editing/game_session.h"
#include "widgets/blocks/block_modes.h"
#include "widgets/shell/document_editor.h"

class QStackedWidget;

namespace gridwright {

class EditPage;
class GamePage;
class Workspace;

/// One board: watch the autoplay, play yourself, edit the board, and explain a score.
class BoardEditor : public DocumentEditor
{
    Q_OBJECT

public:
    /// `exporter` writes traces, and goes on when the board is closed.
    BoardEditor(BoardDocument &document, Workspace &workspace, JobRunner &exporter);
    ~BoardEditor() override;

    GameSession &session() { return m_session; }
    /// Any but Debug, which shows another document.
    void setMode(BlockMode mode);
    QUndoStack &undoStack() override;
    GridView *gridView() override;
    TabActions tabActions() override;
    bool pasteInPlace(const QMimeData &mime) override;

signals:
    void debugWanted();

private:
    using Mode = BlockMode;

    void createActions();
    void followDocument();
    void updateStatus();
    /// The board on screen, at whatever phase.
    Board shownBoard() const;
    void savePosition();
    void exportPosition();
    void exportTrace();
    void generate();
    void explainScore();

    BoardDocument &m_document;
    Workspace &m_workspace;
    JobRunner &m_exporter;
    GameSession m_session;
    std::optional<quint64> m_playedRevision;
    Mode m_mode = Mode::Watch;
    TabActions m_actions;
    QMenu *m_gameMenu;
    QAction *m_explain = nullptr;
    QAction *m_generate = nullptr;
    QAction *m_raw = nullptr;
    QAction *m_present = nullptr;
    QStackedWidget *m_pages;
    GamePage *m_gamePage = nullptr;
    EditPage *m_editPage = nullptr;
};

} // namespace gridwright
