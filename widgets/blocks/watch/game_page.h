#pragma once

#include "model/blocks/editing/game_adviser.h"
#include "widgets/grid/grid_tool.h"

#include <QWidget>

class QComboBox;
class QShortcut;

namespace gridwright {

class GameBoard;
class PhaseStrip;
class PlayControls;
class ScorePanel;
class TransportBar;

/// Where a game is watched or played: the board, the score and the reasons, and the timeline.
class GamePage : public QWidget, private GridTool
{
    Q_OBJECT

public:
    /// `explain` becomes a button below the side panel.
    GamePage(GameSession &session, QAction *explain, QWidget *parent = nullptr);
    ~GamePage() override;

    GameBoard &view() { return *m_view; }
    TransportBar &transport() { return *m_transport; }
    ScorePanel &score() { return *m_score; }
    const Commentary &commentary() const { return *m_commentary; }
    /// For the View menu.
    QList<QAction *> viewActions() const { return {m_showRunnerUp, m_showSearch, m_showCode}; }
    /// For the Game menu of a player.
    QList<QAction *> playActions() const;

    /// Whether a click on the board removes a group.
    void setSelfPlay(bool selfPlay);
    /// See BoardView::setRaw().
    void setRaw(bool isRaw);
    void present();

signals:
    /// Why a click removed nothing.
    void refused(const QString &reason);

private:
    QWidget *makeBoardArea();
    QWidget *makeSidePanel(QAction *explain);
    void connectTransport();
    int framesPerPosition() const;
    void applyOptions();
    void showMoment();
    void showStage();
    void press(const ToolInput &input) override;

    GameSession &m_session;
    Playback &m_playback;
    Commentary *m_commentary;
    GameAdviser *m_adviser;
    QAction *m_showRunnerUp;
    QAction *m_showSearch;
    QAction *m_showCode;
    GameBoard *m_view;
    PhaseStrip *m_phases;
    ScorePanel *m_score;
    PlayControls *m_playControls;
    TransportBar *m_transport;
    QComboBox *m_unit;
    QShortcut *m_spaceToPlay;
    bool m_isSelfPlay = false;
    bool m_isRaw = false;
};

} // namespace gridwright
