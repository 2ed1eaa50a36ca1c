#pragma once

#include "model/nonogram/editing/live_fixes.h"
#include "widgets/nonogram/draw/problem_layers.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QPushButton;

namespace gridwright {

/// The part of the card that fixes a picture: the alternatives as small pictures, and one button. The chosen
/// fix stands on the grid as ghost cells.
class FixBox : public QWidget
{
    Q_OBJECT

public:
    FixBox(PuzzleDocument &document, GridView &view, QWidget *parent = nullptr);

    QList<QAction *> puzzleActions() const { return {m_accept, m_next, m_search, m_searchGivens}; }
    QAction *liveAction() const { return m_live; }

protected:
    /// Enter on the grid accepts the fix, unless the keyboard is drawing and needs that key.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void createActions();
    void followLiveAction();
    void search(FixKind kind);
    void choose(FixKind kind);
    void refresh();
    void showAlternatives();
    void showButton();
    QString note() const;

    PuzzleDocument &m_document;
    GridView &m_view;
    LiveFixes m_fixes;
    FixKind m_chosen = FixKind::Smooth;
    GhostLayer m_ghosts;
    QWidget *m_alternatives;
    QButtonGroup *m_kinds;
    QLabel *m_note;
    QPushButton *m_button;
    QAction *m_accept = nullptr;
    QAction *m_next = nullptr;
    QAction *m_search = nullptr;
    QAction *m_searchGivens = nullptr;
    QAction *m_live = nullptr;
};

} // namespace gridwright
