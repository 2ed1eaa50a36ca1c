#pragma once

#include "model/nonogram/play/replay.h"
#include "widgets/nonogram/clues/clue_grid_view.h"
#include "widgets/nonogram/play/hint_layer.h"
#include "widgets/nonogram/play/mark_tool.h"
#include "widgets/nonogram/play/marks_layer.h"
#include "widgets/nonogram/play/play_panel.h"

#include <QWidget>

namespace gridwright {

class Banner;
class TransportBar;

/// Test-solve mode: everything needed to play one puzzle. It shows nothing of the puzzle's picture or
/// description before a win. For another puzzle, make another page; progress is saved when a page goes.
class PlayPage : public QWidget
{
    Q_OBJECT

public:
    explicit PlayPage(Puzzle puzzle, ProgressStore store = ProgressStore::standard(),
                      QWidget *parent = nullptr);
    ~PlayPage() override;

    const Puzzle &puzzle() const { return m_session.puzzle(); }
    /// The history of the marks, for the Undo menu.
    QUndoStack &undoStack() { return m_session.undoStack(); }
    ClueGridView &gridView() const { return *m_view; }
    /// For the Puzzle menu, with separators.
    QList<QAction *> menuActions() const { return actions(); }

    PlaySession &session() { return m_session; }
    const PlaySession &session() const { return m_session; }

protected:
    bool event(QEvent *event) override;

private:
    void createActions();
    void createOptions();
    void connectTransport();
    void createCurtain();
    void setPaused(bool paused);

    void refresh();
    QString hintButtonText() const;
    void showHintOnGrid();
    void showWinBanner();
    void showStorageProblems();
    void updatePresence();

    PlaySession m_session;
    Coach m_coach;
    Replay m_replay;
    ClueGridView *m_view;
    MarkTool m_tool;
    MarksLayer m_marksLayer;
    HintLayer m_hintLayer;

    Banner *m_winBanner;
    Banner *m_noticeBanner;
    TransportBar *m_transport;
    QWidget *m_curtain = nullptr; ///< Takes the place of the grid during a pause.
    PlayPanel *m_panel = nullptr;
    PlayPanel::Actions m_actions;
    bool m_playing = false; ///< Neither watching, paused nor finished.
};

} // namespace gridwright
