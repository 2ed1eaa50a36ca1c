#pragma once

#include "model/blocks/board_document.h"
#include "model/blocks/game_session.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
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
    QList<QAction *> m_editActions;
};

} // namespace gridwright
