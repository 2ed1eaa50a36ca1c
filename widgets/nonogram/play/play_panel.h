#pragma once

#include "model/nonogram/hints/wording.h"
#include "model/nonogram/play/coach.h"
#include "model/nonogram/play/replay.h"
#include "widgets/controls/panels.h"

namespace gridwright {

class StoryView;

/// The side of the Test-solve page: the title, the clock, the buttons, and what is going on in words.
class PlayPanel : public SidePanel
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction *hint = nullptr;
        QAction *watch = nullptr;
        QAction *pause = nullptr;
        QAction *restart = nullptr;
        QList<QAction *> trying; ///< To begin, to keep, and to drop.
        QList<QAction *> options;
    };

    PlayPanel(const PlaySession &session, Coach &coach, Replay &replay, const Actions &actions,
              QWidget *parent = nullptr);

    /// Tells of the replay, the win or the hint, whichever is on.
    void refresh();

private:
    void tellHint();
    void tellReplay();
    void tellWin();

    const PlaySession &m_session;
    const Coach &m_coach;
    const Replay &m_replay;
    Wording m_wording;
    Card *m_card;
    StoryView *m_story;
};

} // namespace gridwright
