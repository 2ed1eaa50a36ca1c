#pragma once

#include "widgets/controls/panels.h"
#include "widgets/nonogram/draw/problem_layers.h"

#include <QTimer>

class QPushButton;

namespace gridwright {

class FixBox;
class GradeBox;
class PuzzleDocument;

/// The verdict, what it marks on the grid, and the one thing to do next: fix the picture, choose its grade,
/// or find the typo.
class VerdictCard : public Card
{
    Q_OBJECT

public:
    VerdictCard(PuzzleDocument &document, GridView &view, QWidget *parent = nullptr);

    QList<QAction *> puzzleActions() const;
    QList<QAction *> viewActions() const;

signals:
    void typoWanted();

private:
    void createActions();
    void refresh();
    void markProblems();
    bool isBlank() const;
    QString title() const;
    QString details() const;

    PuzzleDocument &m_document;
    GridView &m_view;
    CellSetLayer m_open;
    CellSetLayer m_differing;
    FixBox *m_fix;
    GradeBox *m_grade;
    QPushButton *m_findTypo;
    QPushButton *m_keepTrying;
    QPushButton *m_stop;
    QAction *m_markDiffering = nullptr;
    QAction *m_markOpen = nullptr;
    QAction *m_goToProblem = nullptr;
    QAction *m_showSolutions = nullptr;
    QTimer m_stopDelay;
    QString m_announced; ///< Most strokes leave the verdict as it was, which is no news.
};

} // namespace gridwright
