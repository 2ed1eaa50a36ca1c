#pragma once

#include "model/blocks/editing/commentary.h"
#include "model/blocks/editing/game_session.h"
#include "model/blocks/editing/game_tables.h"
#include "widgets/controls/panels.h"

#include <QWidget>

class QTabWidget;
class QTableView;

namespace gridwright {

/// The caption of the moment, and below it why a group is chosen, the ranked groups, and the list of steps.
class GameDetails : public QWidget
{
    Q_OBJECT

public:
    /// `switches` stand below the comparison of the groups.
    GameDetails(GameSession &session, Commentary &commentary, const QList<QAction *> &switches,
                QWidget *parent = nullptr);

private:
    void followCommentary();
    void showStepRow(int row);
    void selectGroups();

    Playback &m_playback;
    Commentary &m_commentary;
    GroupModel *m_groups;
    StepModel *m_steps;
    Card *m_card;
    QTableView *m_groupTable;
    QTableView *m_stepTable;
    QTabWidget *m_tabs;
    bool m_syncing = false;
};

} // namespace gridwright
