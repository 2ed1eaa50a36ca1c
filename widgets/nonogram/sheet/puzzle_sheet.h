#pragma once

#include "widgets/nonogram/sheet/clue_sheet.h"

#include <QTimer>

namespace gridwright {

class PuzzleDocument;

/// The sheet for correcting a puzzle that has no solution, or was misread. Half-typed lines fit in no puzzle,
/// so it works on a draft, and passes on what is readable. The puzzle keeps its file and its
/// credits.
class PuzzleSheet : public QWidget
{
    Q_OBJECT

public:
    explicit PuzzleSheet(PuzzleDocument &puzzle, QWidget *parent = nullptr);
    ~PuzzleSheet() override { delete m_sheet; }

    ClueSheet &sheet() const { return *m_sheet; }
    QUndoStack &undoStack() { return m_draft.undoStack(); }
    /// Passes on now what would otherwise wait for a pause in the typing.
    void commit();

private:
    /// Of a line that is not a clue, only the numbers count, and the puzzle is told.
    ClueDraft readableDraft();

    PuzzleDocument &m_puzzle;
    Palette m_ownColors;
    Clues m_committed;
    CluesDocument m_draft;
    ClueSheet *m_sheet = nullptr;
    QTimer m_pause;
};

} // namespace gridwright
