#pragma once

#include "model/base/job_runner.h"
#include "model/documents/source.h"
#include "model/judge/judge.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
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
    /// The smallest input that the program answers wrongly.
    void failingInputFound(gridwright::JudgeProblem problem, const gridwright::Source &input);

private:
    QLayout *makeForm();
    void browse();
    void start();
    void finish(const Result<JudgeReport> &report, JudgeProblem problem);

    JobRunner m_runner;
    QLineEdit *m_command;
    QLineEdit *m_folder;
    QComboBox *m_problem;
    QSpinBox *m_inputs;
    QDoubleSpinBox *m_timeout;
    ProgressRow *m_progress;
    JudgeResultView *m_result;
};

} // namespace gridwright
