#pragma once

#include "model/blocks/editing/commentary.h"

#include <QDialog>

class QLabel;

namespace gridwright {

/// The game for a room: the board, the caption, the score and the pseudocode on the whole screen. It moves
/// by phases, and leaves the game where it got to.
class Presentation : public QDialog
{
    Q_OBJECT

public:
    Presentation(Playback &playback, Commentary::Options options, QWidget *parent);

private:
    void addKeys();
    void refresh();

    Playback &m_playback;
    Commentary *m_commentary;
    QLabel *m_score;
    QLabel *m_heading;
    QLabel *m_caption;
};

} // namespace gridwright
