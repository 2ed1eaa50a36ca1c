#pragma once

#include "model/base/job_runner.h"
#include "model/nonogram/repair/repair.h"
#include "widgets/nonogram/draw/overlays.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace gridwright {

class PuzzleDocument;

/// Runs a repair, previews its changes on the grid, and applies them as one undo step.
/// It is hidden while there is no repair to show; any edit withdraws the one that it has.
class RepairBox : public QWidget
{
    Q_OBJECT

public:
    RepairBox(PuzzleDocument &document, GridView &view, QWidget *parent = nullptr);

    void start(RepairGoal goal);
    void withdraw();

signals:
    void activeChanged(bool active);

private:
    void run();
    void showResult(Repair repair);
    void apply();

    PuzzleDocument &m_document;
    GridView &m_view;
    ChangeLayer m_preview;
    RepairGoal m_goal = RepairGoal::LineSolvable;
    Seconds m_timeLimit{};
    Picture m_repaired;
    QLabel *m_message;
    QPushButton *m_apply;
    QPushButton *m_retry;
    QPushButton *m_dismiss;
    JobRunner m_runner;
};

} // namespace gridwright
