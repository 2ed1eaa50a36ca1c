#pragma once

#include "model/blocks/editing/board_document.h"
#include "model/blocks/editing/game_session.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QMimeData;
class QSpinBox;

namespace gridwright {

class BoardView;
class ToolBox;

/// Where a board is painted, with its final score beside it.
class EditPage : public QWidget
{
    Q_OBJECT

public:
    EditPage(BoardDocument &document, GameSession &session, QAction *generate, QWidget *parent = nullptr);

    BoardView &view() { return *m_view; }
    /// For the Edit menu.
    QList<QAction *> editActions() const { return m_editActions; }
    QAction *cutAction() const { return m_cut; }

    /// False if nothing is selected.
    bool copySelection();
    /// False for anything but blocks that were copied here.
    bool paste(const QMimeData &mime);

private:
    QWidget *makeSidePanel(QAction *generate);
    QLayout *makeBrushes();
    void createEditActions();
    void showBoard();
    void showScore();

    BoardDocument &m_document;
    GameSession &m_session;
    BoardView *m_view;
    ToolBox *m_tools;
    QButtonGroup *m_brushes;
    QSpinBox *m_side;
    QSpinBox *m_colors;
    QLabel *m_score;
    QLabel *m_steps;
    QLabel *m_judgeNote;
    QAction *m_cut = nullptr;
    QList<QAction *> m_editActions;
};

} // namespace gridwright
