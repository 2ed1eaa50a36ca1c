#pragma once

#include "model/blocks/diagnosis/traced_game.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace gridwright {

class BoardComparison;

/// A program's game beside the right one, on one timeline.
class TracedGameView : public QWidget
{
    Q_OBJECT

public:
    explicit TracedGameView(QWidget *parent = nullptr);

    /// Starts at the fault.
    void setGame(TracedGame game);
    QList<QAction *> stepActions() const { return {m_back, m_forward}; }

signals:
    /// The lines that made the board on screen.
    void codeShown(std::optional<gridwright::LineRange> lines, bool isFault);

private:
    void showFrame();

    TracedGame m_game;
    BoardComparison *m_boards;
    QSlider *m_frame;
    QLabel *m_caption;
    QAction *m_back;
    QAction *m_forward;
};

} // namespace gridwright
