#include "widgets/blocks/debug/judge_dialog.h"

#include "widgets/blocks/board/page_parts.h"
#include "widgets/blocks/debug/judge_result_view.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/preferences.h"
#include "widgets/controls/progress_row.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/question.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QSpinBox>

namespace gridwright {

namespace {

const Preference<QString> lastCommand{"judge/command"};
const Preference<QString> lastCommandFolder{"judge/folder"};

/// One word for QProcess::splitCommand().
QString quotedWord(QString word)
{
    if (!word.contains(u' ') && !word.contains(u'"'))
        return word;
    return u'"' + word.replace(u'"', R"(""")") + u'"';
}

Program programOf(const QString &command, const QString &folder)
{
    // A pasted path may have spaces and no quotes.
    const bool isOneFile = QFileInfo(QDir(folder), command).isFile();
    const QStringList words = isOneFile ? QStringList{command} : QProcess::splitCommand(command);
    return {words.value(0), words.mid(1), folder};
}

QLabel *labelFor(const QString &text, QWidget *field)
{
    auto *label = new QLabel(text);
    label->setBuddy(field);
    return label;
}

} // namespace

JudgeDialog::JudgeDialog(QWidget *parent)
    : QDialog(parent), m_command(new QLineEdit(lastCommand.value())),
      m_folder(new QLineEdit(lastCommandFolder.value())), m_problem(new QComboBox),
      m_inputs(numberBox("inputs", 1, JudgeOptions::mostInputs, JudgeOptions().inputs)),
      m_timeout(new QDoubleSpinBox), m_progress(new ProgressRow(m_runner)), m_result(new JudgeResultView)
{
    setWindowTitle(tr("Test My Program"));
    auto *buttons = dialogButtons(this, QDialogButtonBox::Close);
    QPushButton *run = buttons->addButton(tr("&Run the Test"), QDialogButtonBox::ActionRole);
    run->setObjectName("runTest");
    m_showInput = buttons->addButton(tr("Open the Input in the &Window"), QDialogButtonBox::ActionRole);
    m_showInput->setObjectName("showInput");
    m_showInput->setEnabled(false);

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(makeForm());
    layout->addWidget(divider(Qt::Horizontal));
    layout->addWidget(m_progress);
    layout->addWidget(m_result, 1);
    layout->addWidget(buttons);
    run->setDefault(true);
    resize(roomyDialogSize);
    m_result->showMessage(Tone::Info,
                          tr("Pick your program or type its command. It gets boards that expose each "
                             "known mistake, then edge cases, then random inputs, on standard input."));

    connect(run, &QPushButton::clicked, this, &JudgeDialog::start);
    connect(m_progress, &ProgressRow::cancelled, this, &JudgeDialog::showCancelled);
    connect(m_showInput, &QPushButton::clicked, this, [this] {
        accept();
        handOnInput();
    });
    connect(this, &QDialog::finished, this, [this] {
        if (m_runner.isRunning()) {
            m_runner.cancel();
            showCancelled();
        }
    });
}

QLayout *JudgeDialog::makeForm()
{
    m_command->setObjectName("command");
    m_command->setPlaceholderText(QStringLiteral("python3 solution.py"));
    m_command->setToolTip(
        tr("It is started directly, not through a shell. Put quotes around a path with spaces."));
    m_folder->setObjectName("folder");
    m_folder->setPlaceholderText(QDir::toNativeSeparators(QDir::currentPath()));
    m_problem->setObjectName("problem");
    m_problem->addItems({tr("Block game"), tr("Nonogram clues")});
    m_timeout->setObjectName("timeout");
    m_timeout->setDecimals(1);
    m_timeout->setRange(0.1, 600);
    m_timeout->setValue(JudgeOptions().timeout.count());
    auto *browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, &JudgeDialog::browse);

    auto *options = new QHBoxLayout;
    options->addWidget(m_problem);
    options->addSpacing(12);
    options->addWidget(labelFor(tr("&Inputs:"), m_inputs));
    options->addWidget(m_inputs);
    options->addSpacing(12);
    options->addWidget(labelFor(tr("&Seconds per run:"), m_timeout));
    options->addWidget(m_timeout);
    options->addStretch();
    auto *form = new QGridLayout;
    form->addWidget(labelFor(tr("Co&mmand:"), m_command), 0, 0);
    form->addWidget(m_command, 0, 1);
    form->addWidget(browse, 0, 2);
    form->addWidget(labelFor(tr("In &folder:"), m_folder), 1, 0);
    form->addWidget(m_folder, 1, 1, 1, 2);
    form->addWidget(labelFor(tr("&Problem:"), m_problem), 2, 0);
    form->addLayout(options, 2, 1, 1, 2);
    return form;
}

void JudgeDialog::browse()
{
    chooseFileToOpen(this, tr("Pick Your Program"), {tr("All files (*)")}, [this](const QString &path) {
        const QFileInfo file(path);
        m_folder->setText(QDir::toNativeSeparators(file.absolutePath()));
        m_command->setText((interpreterFor(path) + u' ' + quotedWord("./" + file.fileName())).trimmed());
    });
}

void JudgeDialog::start()
{
    lastCommand.set(m_command->text());
    lastCommandFolder.set(m_folder->text());
    const JudgeOptions options{.program = programOf(m_command->text().trimmed(), m_folder->text().trimmed()),
                               .inputs = m_inputs->value(),
                               .timeout = Seconds(m_timeout->value())};
    m_result->showMessage(Tone::Neutral, {});
    m_showInput->setEnabled(false);
    m_testedProblem = m_problem->currentIndex() == 0 ? JudgeProblem::BlockGame : JudgeProblem::NonogramClues;
    m_report = {};

    const auto work = [this, problem = m_testedProblem, options](const JobRunner::Context &context) {
        return judgeProgram(problem, options, context.stop, [&](const JudgeReport &soFar) {
            context.progress(static_cast<double>(soFar.inputs) / options.inputs);
            context.post([this, soFar, inputs = options.inputs] {
                m_report = soFar;
                m_progress->setText(progressText(soFar, inputs));
            });
        });
    };
    m_runner.start(work, [this](const Result<Judgement> &judgement) {
        if (!judgement) {
            m_result->showMessage(Tone::Error, tr("Nothing was tested: %1").arg(judgement.error().cause));
            return;
        }
        showJudgement(*judgement);
        if (m_report.failure && m_report.failure->kind == FailureKind::WrongAnswer)
            handOnInput();
    });
}

void JudgeDialog::showJudgement(const Judgement &judgement)
{
    m_report = judgement.report;
    m_result->showJudgement(judgement, m_testedProblem);
    m_showInput->setEnabled(m_report.failure.has_value());
}

void JudgeDialog::showCancelled()
{
    if (m_report.failure)
        showJudgement({m_report});
    else
        m_result->showMessage(Tone::Info, tr("The test was cancelled."));
}

void JudgeDialog::handOnInput()
{
    emit failingInputFound(
        m_testedProblem,
        {Source::Origin::Generated, {tr("Failing input")}, m_report.failure->input.toLatin1()});
}

} // namespace gridwright
