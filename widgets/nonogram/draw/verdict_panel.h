#pragma once

#include "widgets/nonogram/draw/overlays.h"

#include <QWidget>

class QPushButton;

namespace gridwright {

class ClueGridView;
class DifficultyView;
class FixesList;
class LiveCheck;
class PuzzleDocument;
class RepairBox;

/// The verdict, and the ways to see and fix what is wrong: overlay, other solution, best fixes, repair.
/// Its size stays the same whatever the verdict. Buttons that do not apply are greyed out, or give way to the
/// one that finds a typo.
class VerdictPanel : public QWidget
{
    Q_OBJECT

public:
    VerdictPanel(PuzzleDocument &document, LiveCheck &check, ClueGridView &view, QWidget *parent = nullptr);

    QList<QAction *> puzzleActions() const { return m_puzzleActions; }
    QList<QAction *> viewActions() const { return m_viewActions; }

signals:
    /// The picture that a repair would give; empty without one.
    void previewChanged(const gridwright::Picture &picture);
    void typoWanted();

private:
    void createActions();
    QWidget *createRemedies();
    void refresh();
    void showOtherSolution(bool shown);

    PuzzleDocument &m_document;
    const LiveCheck &m_check;
    ProblemLayer m_problems;
    ChangeLayer m_otherSolution;
    FixesList *m_fixes;
    RepairBox *m_repair;
    QPushButton *m_findTypo;
    DifficultyView *m_difficulty;
    QWidget *m_remedies = nullptr;
    QWidget *m_legend = nullptr;
    QAction *m_markProblems = nullptr;
    QAction *m_showOther = nullptr;
    QAction *m_showFixes = nullptr;
    QAction *m_repairToLine = nullptr;
    QAction *m_repairToUnique = nullptr;
    QAction *m_repairByGivens = nullptr;
    QList<QAction *> m_puzzleActions;
    QList<QAction *> m_viewActions;
};

} // namespace gridwright
