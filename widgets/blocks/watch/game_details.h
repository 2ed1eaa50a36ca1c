#pragma once

#include "model/blocks/editing/game_session.h"
#include "model/blocks/editing/game_tables.h"

#include <QWidget>

class QLabel;
class QTabWidget;
class QTableView;

namespace gridwright {

/// Why a group is chosen, the ranked groups of the step, and the list of steps.
/// During a step the groups are those that it chose from; between steps, those of the next.
class GameDetails : public QWidget
{
    Q_OBJECT

public:
    explicit GameDetails(GameSession &session, QWidget *parent = nullptr);

    /// The two best groups, while the board on show is the one that they lie on and they are no secret.
    std::span<const Group> rivals() const;
    /// In a quiz, the ranking of a step is hidden until its group is chosen.
    void setQuiz(bool isQuiz);
    /// What rows and columns count from.
    void setOrigin(int origin);

signals:
    void rivalsChanged();
    /// The anchors of the groups that the user selected. The board on show is then the one that they lie on.
    void groupsSelected(const std::vector<gridwright::Cell> &anchors);

private:
    void followMoment();
    bool hidesWinner() const;
    QString reasonText() const;
    void showStepRow(int row);
    void showGroups();
    void showSelectedGroups();

    Playback &m_playback;
    GroupModel *m_groups;
    StepModel *m_steps;
    QLabel *m_heading;
    QLabel *m_reason;
    QTableView *m_groupTable;
    QTableView *m_stepTable;
    QTabWidget *m_tabs;
    std::optional<int> m_listedStep;
    int m_origin = 1;
    bool m_isQuiz = false;
    bool m_skipping = false;
    bool m_syncing = false;
};

} // namespace gridwright
