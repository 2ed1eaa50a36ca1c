#include "widgets/blocks/debug/program_editor.h"

#include "model/workspace/workspace.h"
#include "widgets/blocks/board/page_parts.h"
#include "widgets/blocks/debug/code_view.h"
#include "widgets/blocks/debug/judge_result_view.h"
#include "widgets/blocks/debug/traced_game_view.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/progress_row.h"
#include "widgets/shell/manual_dialog.h"
#include "widgets/shell/question.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>
#include <QToolButton>

namespace gridwright {

ProgramEditor::ProgramEditor(ProgramDocument &document, Workspace &workspace)
    : DocumentEditor(document), m_document(document), m_workspace(workspace),
      m_run(makeAction(this, "runTest", tr("&Run the Test"), tr("F5"), "media-play")),
      m_openInput(makeAction(this, "openInput", tr("Open the &Input"))), m_code(new CodeView(document)),
      m_problem(new QComboBox),
      m_inputs(numberBox("inputs", 1, JudgeOptions::mostInputs, JudgeOptions().inputs)),
      m_timeout(new QDoubleSpinBox), m_progress(new ProgressRow(m_runner)),
      m_outdated(headingLabel(tr("The code has changed since this result. Run the test again."))),
      m_result(new JudgeResultView)
{
    setManualPage(*this, "block-game.md#debug-my-program");
    m_actions.toolBar = makeModeActions(this, [this](BlockMode mode) {
        m_actions.toolBar.constLast()->setChecked(true);
        if (mode != BlockMode::Debug && m_openInput->isEnabled())
            openInput(modeName(mode));
        else if (mode != BlockMode::Debug)
            emit boardWanted(mode);
    });
    m_actions.toolBar.constLast()->setChecked(true);
    auto *menu = new QMenu(tr("&Game"), this);
    menu->addActions(m_actions.toolBar + QList{makeSeparator(this), m_run, m_openInput}
                     + m_result->gameView().stepActions());
    m_actions.menus = {menu};
    m_openInput->setEnabled(false);

    auto *splitter = new QSplitter;
    splitter->addWidget(m_code);
    splitter->addWidget(createPanel());
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    splitter->setSizes({1000, 1000});
    setContent(splitter);
    m_result->showMessage(Tone::Info, tr("Find the bug in your solution"),
                          tr("“Run the Test” tries your solution on many inputs, and shows where it goes "
                             "wrong. It runs on this "
                             "computer with your permissions, so test only code that you trust."));
    setStatus(
        tr("C, C++, Java, Python or JavaScript. For another language, use “gridwright judge -- PROGRAM”."));

    connect(m_run, &QAction::triggered, this, &ProgramEditor::reloadAndTest);
    connect(m_openInput, &QAction::triggered, this, [this] { openInput({}); });
    connect(m_progress, &ProgressRow::cancelled, this, &ProgramEditor::showCancelled);
    connect(&m_result->gameView(), &TracedGameView::codeShown, this,
            [this](std::optional<LineRange> lines, bool isFault) {
                if (m_linesHold)
                    m_code->lightLines(lines, isFault, isFault ? m_namedLine : 0);
            });
    // The lines that a test finds would be those of the old text.
    connect(&document, &ProgramDocument::textReplaced, this, [this] {
        if (std::exchange(m_linesHold, false))
            m_outdated->show();
        if (m_runner.isRunning()) {
            m_runner.cancel();
            m_result->showMessage(Tone::Info, tr("The test was cancelled."));
        }
    });
}

void ProgramEditor::focusContent()
{
    m_code->setFocus();
}

void ProgramEditor::openInput(const QString &mode)
{
    m_workspace.openSource(
        {Source::Origin::Generated, {tr("Failing input")}, m_report.failure->input.toLatin1()}, mode);
}

QWidget *ProgramEditor::createOptions()
{
    m_problem->setObjectName("problem");
    m_problem->addItems(
        {tr("Automatic"), problemName(JudgeProblem::BlockGame), problemName(JudgeProblem::NonogramClues)});
    m_timeout->setObjectName("timeout");
    m_timeout->setDecimals(1);
    m_timeout->setRange(0, 600);
    m_timeout->setSpecialValueText(tr("The problem’s limit"));
    auto *options = new QWidget;
    auto *form = new QFormLayout(options);
    form->setContentsMargins({});
    form->addRow(tr("Problem:"), m_problem);
    form->addRow(tr("Inputs:"), m_inputs);
    form->addRow(tr("CPU seconds per run:"), m_timeout);
    options->hide();
    return options;
}

QWidget *ProgramEditor::createPanel()
{
    QWidget *options = createOptions();
    QAction *unfold = makeAction(this, "testOptions", tr("Options"));
    unfold->setCheckable(true);
    connect(unfold, &QAction::toggled, options, &QWidget::setVisible);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(markAsPrimary(actionButton(m_run)));
    buttons->addStretch();
    buttons->addWidget(toolButton(m_openInput, Qt::ToolButtonTextOnly));
    buttons->addWidget(toolButton(unfold, Qt::ToolButtonTextOnly));
    auto *panel = new QWidget;
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins(spacing::aroundPanel);
    layout->addLayout(buttons);
    layout->addWidget(options);
    layout->addWidget(m_progress);
    m_outdated->setObjectName("outdated");
    m_outdated->setWordWrap(true);
    layout->addWidget(m_outdated);
    m_outdated->hide();
    layout->addWidget(m_result, 1);
    return panel;
}

/// Students edit in a program of their own too, so the file is tested as it was last saved.
void ProgramEditor::reloadAndTest()
{
    m_runner.start(
        [files = m_workspace.files(),
         place = m_document.location()](const JobRunner::Context &) -> Result<Source> {
            return place.path.isEmpty() || FileStamp::of(place.path) == place.stamp ? Problem{}
                                                                                    : files.read(place.path);
        },
        [this](const Result<Source> &newer) {
            const Continuation testFile = [this, newer] {
                m_document.reload(*newer);
                test();
            };
            if (!newer || newer->bytes.size() > SourceCode::mostBytes)
                test();
            else if (!m_document.isModified())
                testFile();
            else
                ask(this, tr("The code has changed both here and in its file. Which should be tested?"),
                    tr("Taking the file replaces your edits here. Undo brings them back."),
                    {{tr("The Code &Here"), [this] { test(); }}, {tr("The &File"), testFile}});
        });
}

void ProgramEditor::test()
{
    const JudgeOptions options{.inputs = m_inputs->value(),
                               .timeout = m_timeout->value() > 0 ? std::optional(Seconds(m_timeout->value()))
                                                                 : std::nullopt};
    std::optional<JudgeProblem> problem;
    if (m_problem->currentIndex() > 0)
        problem = static_cast<JudgeProblem>(m_problem->currentIndex() - 1);
    m_result->showMessage(Tone::Neutral, {});
    m_outdated->hide();
    m_linesHold = false;
    m_code->lightLines({}, false);
    m_progress->setText(tr("Getting the program ready…"));
    m_openInput->setEnabled(false);
    m_report = {};

    const auto work = [this, problem, options,
                       code = m_document.code()](const JobRunner::Context &context) -> Result<Judgement> {
        if (!code)
            return code.error();
        return judgeProgram(*code, problem, options, context.stop, [&](const JudgeReport &soFar) {
            context.progress(static_cast<double>(soFar.inputs) / options.inputs);
            context.post([this, soFar, inputs = options.inputs] {
                m_report = soFar;
                m_progress->setText(progressText(soFar, inputs));
            });
        });
    };
    m_runner.start(work, [this](const Result<Judgement> &judgement) {
        if (judgement) {
            showJudgement(*judgement);
            return;
        }
        const auto &[cause, line] = judgement.error();
        if (line > 0)
            m_code->lightLines(LineRange{line, line}, true);
        m_result->showMessage(Tone::Error, tr("Nothing was tested: %1").arg(cause.section(u'\n', 0, 0)), {},
                              cause.section(u'\n', 1));
    });
}

void ProgramEditor::showJudgement(const Judgement &judgement)
{
    m_report = judgement.report;
    m_linesHold = true;
    const Fault fault = judgement.fault.value_or(Fault());
    m_namedLine = fault.namedLine;
    m_result->showJudgement(judgement);
    m_code->lightLines(fault.lines, true, m_namedLine);
    m_openInput->setEnabled(m_report.failure && m_report.failure->kind != FailureKind::Rejected);
}

void ProgramEditor::showCancelled()
{
    if (m_report.failure)
        showJudgement({.report = m_report});
    else
        m_result->showMessage(Tone::Info, tr("The test was cancelled."));
}

} // namespace gridwright
