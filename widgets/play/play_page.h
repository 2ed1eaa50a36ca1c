#pragma once

#include "model/hints/wording.h"
#include "model/play/replay.h"
#include "widgets/play/hint_layer.h"
#include "widgets/play/mark_tool.h"
#include "widgets/play/marks_layer.h"

#include <QWidget>

class QLabel;

namespace gridwright {

class Banner;
class ClueGridView;
class StoryView;
class TransportBar;

/// Test-solve mode: everything needed to play one puzzle. It shows nothing of the puzzle's picture or
/// description before a win. For another puzzle, make another page; progress is saved when a page goes.
class PlayPage : public QWidget
{
    Q_OBJECT

public:
    explicit PlayPage(Puzzle puzzle, QWidget *parent = nullptr);
    PlayPage(Puzzle puzzle, ProgressStore store, QWidget *parent = nullptr);
    ~PlayPage() override;

    const Puzzle &puzzle() const { return m_session.puzzle(); }
    /// The history of the marks, for the Undo menu.
    QUndoStack &undoStack() { return m_session.undoStack(); }
    GridView &gridView() const;
    /// For the Puzzle menu, with separators.
    QList<QAction *> menuActions() const { return m_menuActions; }

    const PlaySession &session() const { return m_session; }

protected:
    bool event(QEvent *event) override;

private:
    void createActions();
    QAction *addOption(const QString &name, const QString &text, const char *key,
                       const std::function<void(bool)> &apply);
    QWidget *createSidePanel();
    void connectTransport();

    void refresh();
    QString hintButtonText() const;
    void showHint();
    void showReplay();
    void showWin();
    void showOnGrid(const std::optional<Hint> &hint, HintStage stage);
    void showStorageProblems();
    void updatePresence();

    PlaySession m_session;
    Coach m_coach;
    Replay m_replay;
    Wording m_wording;
    ClueGridView *m_view;
    MarkTool m_tool;
    MarksLayer m_marksLayer;
    HintLayer m_hintLayer;

    Banner *m_winBanner;
    Banner *m_storageBanner;
    TransportBar *m_transport;
    QLabel *m_storyHeading;
    StoryView *m_story;

    QAction *m_hintAction = nullptr;
    QAction *m_watchAction = nullptr;
    QAction *m_restartAction = nullptr;
    QList<QAction *> m_options;
    QList<QAction *> m_menuActions;
    bool m_playing = false; ///< Neither watching nor finished.
};

} // namespace gridwright
