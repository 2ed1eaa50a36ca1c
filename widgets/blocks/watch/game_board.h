#pragma once

#include "model/blocks/editing/commentary.h"
#include "widgets/blocks/board/board_view.h"

namespace gridwright {

/// The board of a game as it is played, with the groups that the commentary points out.
class GameBoard : public BoardDisplay
{
public:
    explicit GameBoard(const Commentary &commentary, QWidget *parent = nullptr);

    /// The middle of the group that goes in the step on show, in this widget.
    QPoint removalPoint() const;

protected:
    void paintBoard(BoardPainter &board) const override;

private:
    void showStage();
    void showFrame();

    const Commentary &m_commentary;
    const Playback &m_playback;
    double m_shownProgress = 1;
};

} // namespace gridwright
