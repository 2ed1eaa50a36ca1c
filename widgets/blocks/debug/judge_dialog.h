#pragma once

#include "model/base/job_runner.h"
#include "model/problems/problems.h"
#include "model/workspace/source.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QMimeData;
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

    /// Takes source code that was opened, dropped or pasted. Nothing runs until the user says so.
    void setCode(const Source &source);

signals:
    /// For the window to open: at once after a wrong answer, and otherwise when the user asks.
    void failingInputFound(const gridwright::Source &input);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QLayout *makeForm();
    void browse();
    void choose(const QString &path);
    void take(const QMimeData &mime);
    void start();
    void showJudgement(const Judgement &judgement);
    void showCancelled();
    void handOnInput(const QString &input);

    JobRunner m_runner;
    QLineEdit *m_command;
    QLineEdit *m_folder;
    QComboBox *m_problem;
    QSpinBox *m_inputs;
    QDoubleSpinBox *m_timeout;
    ProgressRow *m_progress;
    JudgeResultView *m_result;
    QPushButton *m_showInput = nullptr;
    QPushButton *m_run = nullptr;
    std::optional<SourceCode> m_pasted; ///< Tested while the command is empty.
    JudgeReport m_report;               ///< So far, while a test runs.
};

} // namespace gridwright
