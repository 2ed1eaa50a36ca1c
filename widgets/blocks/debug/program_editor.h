#pragma once

#include "model/base/job_runner.h"
#include "model/blocks/editing/program_document.h"
#include "model/problems/problems.h"
#include "widgets/blocks/block_modes.h"
#include "widgets/shell/document_editor.h"

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace gridwright {

class CodeView;
class JudgeResultView;
class ProgressRow;
class Workspace;

/// The Debug mode: the user's source, and beside it what a test of it found. Nothing runs until the user says
/// so.
class ProgramEditor : public DocumentEditor
{
    Q_OBJECT

public:
    ProgramEditor(ProgramDocument &document, Workspace &workspace);

    void focusContent() override;
    TabActions tabActions() override { return m_actions; }

signals:
    void boardWanted(gridwright::BlockMode mode);

private:
    QWidget *createOptions();
    QWidget *createPanel();
    void openInput(const QString &mode);
    void reloadAndTest();
    void test();
    void showJudgement(const Judgement &judgement);
    void showCancelled();

    ProgramDocument &m_document;
    Workspace &m_workspace;
    JobRunner m_runner;
    TabActions m_actions;
    QAction *m_run;
    QAction *m_openInput;
    CodeView *m_code;
    QComboBox *m_problem;
    QSpinBox *m_inputs;
    QDoubleSpinBox *m_timeout;
    ProgressRow *m_progress;
    QLabel *m_outdated;
    JudgeResultView *m_result;
    bool m_linesHold = false; ///< Whether the source is still the one that was tested.
    int m_namedLine = 0;
    JudgeReport m_report; ///< So far, while a test runs.
};

} // namespace gridwright
