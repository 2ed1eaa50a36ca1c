#pragma once

#include "model/blocks/editing/game_session.h"
#include "widgets/grid/grid_tool.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QShortcut;

namespace gridwright {

class BoardDisplay;
class GameDetails;
class PhaseStrip;
class ScorePanel;
class TransportBar;

/// Where a game is watched or played: the board, the score and the reasons, and the timeline.
class GamePage : public QWidget, private GridTool
{
    Q_OBJECT

public:
    /// `helpActions` become buttons below the side panel.
    GamePage(GameSession &session, const QList<QAction *> &helpActions, QWidget *parent = nullptr);
    ~GamePage() override;

    BoardDisplay &view() { return *m_view; }
    TransportBar &transport() { return *m_transport; }

    /// Whether a click on the board removes a group.
    void setSelfPlay(bool selfPlay);
    /// See BoardView::setRaw().
    void setRaw(bool isRaw);
    ScorePanel &score() { return *m_score; }

signals:
    /// Why a click removed nothing.
    void refused(const QString &reason);

private:
    QWidget *makeSidePanel(const QList<QAction *> &helpActions);
    QWidget *makeSelfPlayControls();
    void connectTransport();
    int framesPerPosition() const;
    void showMoment();
    void showRivals();
    void showFrame();
    void press(const ToolInput &input) override;

    GameSession &m_session;
    Playback &m_playback;
    BoardDisplay *m_view;
    PhaseStrip *m_phases;
    ScorePanel *m_score;
    GameDetails *m_details;
    QCheckBox *m_quiz;
    QWidget *m_selfPlayControls;
    TransportBar *m_transport;
    QComboBox *m_unit;
    QShortcut *m_spaceToPlay;
};

} // namespace gridwright
