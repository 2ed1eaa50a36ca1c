#pragma once

#include "model/nonogram/editing/live_check.h"
#include "widgets/grid/drawing_tools.h"
#include "widgets/nonogram/clues/clue_grid_view.h"
#include "widgets/nonogram/draw/overlays.h"
#include "widgets/shell/document_editor.h"

namespace gridwright {

class DifficultyView;
class PalettePanel;
class PuzzleClipboard;
class PuzzleDocument;
class ToolBox;
class VerdictCard;

/// The Draw page: the tools, the grid with its clues, and the side panel.
class PuzzleEditor : public QWidget
{
    Q_OBJECT

public:
    PuzzleEditor(PuzzleDocument &document, Banner &banner, QWidget *parent = nullptr);

    ClueGridView &view() const { return *m_view; }
    PuzzleClipboard &clipboard() const { return *m_clipboard; }

    /// Its share of the window's menus, but for the Puzzle menu.
    TabActions tabActions() const;
    QList<QAction *> puzzleActions() const;

    QString status() const;

signals:
    void statusChanged();
    void typoWanted();

private:
    QWidget *createSidePanel();
    void addLockTools();
    void followTracing();
    void followUnsolved();
    void countFilled();
    QString pointerStatus() const;

    PuzzleDocument &m_document;
    ClueGridView *m_view;
    QAction *m_showTracing;
    TraceLayer m_tracing;
    LockLayer m_locks;
    Brush m_lockBrush;
    Brush m_givenBrush;
    VerdictCard *m_verdict;
    DifficultyView *m_difficulty;
    ToolBox *m_tools;
    PalettePanel *m_palette;
    PuzzleClipboard *m_clipboard;
    QMenu *m_pictureMenu;
    QAction *m_removeTracing;
    QAction *m_unlockAll;
    QAction *m_removeGivens;
    QAction *m_editClue;
    int m_filledPercent = 0; ///< Kept, because the status is asked for at every mouse move.
};

} // namespace gridwright
