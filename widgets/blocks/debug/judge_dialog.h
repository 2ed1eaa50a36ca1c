#pragma once

#include "model/base/job_runner.h"
#include "model/problems/problems.h"
#include "model/workspace/source.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace gridwright {

class JudgeResultView;
class ProgressRow;

/// "Test my program": runs the user's solution against the right answers. Closing it ends the program.
class JudgeDialog : public QDialog
{
    Q_OBJECT

public:
    explicit JudgeDialog(QWidget *parent = nullptr);

signals:
    /// For the window to open: at once after a wrong answer, and otherwise when the user asks.
    void failingInputFound(gridwright::JudgeProblem problem, const gridwright::Source &input);

private:
    QLayout *makeForm();
    void browse();
    void start();
    void showJudgement(const Judgement &judgement);
    void showCancelled();
    void handOnInput();

    JobRunner m_runner;
    QLineEdit *m_command;
    QLineEdit *m_folder;
    QComboBox *m_problem;
    QSpinBox *m_inputs;
    QDoubleSpinBox *m_timeout;
    ProgressRow *m_progress;
    JudgeResultView *m_result;
    QPushButton *m_showInput = nullptr;
    JudgeProblem m_testedProblem = JudgeProblem::BlockGame;
    JudgeReport m_report; ///< So far, while a test runs.
};

} // namespace gridwright
