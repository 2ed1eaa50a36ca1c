#include "widgets/blocks/debug/judge_dialog.h"

#include "widgets/blocks/board/page_parts.h"
#include "widgets/blocks/debug/judge_result_view.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/preferences.h"
#include "widgets/controls/progress_row.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/manual_dialog.h"
#include "widgets/shell/question.h"

#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QShortcut>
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

/// A source file is read again for each test, so that it is tested as it was last saved.
Result<Submission> submissionOf(const QString &command, const QString &folder)
{
    // A pasted path may have spaces and no quotes.
    const bool isOneFile = QFileInfo(QDir(folder), command).isFile();
    const QStringList words = isOneFile ? QStringList{command} : QProcess::splitCommand(command);
    if (const QFileInfo file(QDir(folder), words.value(0)); words.size() == 1 && file.isFile()) {
        const Result<SourceCode> code = readSourceCode(file.filePath());
        if (code)
            return Submission(*code);
        if (languageOfName(file.fileName()))
            return code.error();
    }
    return Submission(Program{words.value(0), words.mid(1), folder});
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
    addManualButton(*buttons, "block-game.md#test-my-program");
    setAcceptDrops(true);
    m_run = buttons->addButton(tr("&Run the Test"), QDialogButtonBox::ActionRole);
    m_run->setObjectName("runTest");
    m_run->setToolTip(tr("F5 tests the file again as it was last saved"));
    connect(new QShortcut(Qt::Key_F5, this), &QShortcut::activated, m_run, &QPushButton::click);
    m_showInput = buttons->addButton(tr("Open the Input in the &Window"), QDialogButtonBox::ActionRole);
    m_showInput->setObjectName("showInput");
    m_showInput->setEnabled(false);

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(makeForm());
    layout->addWidget(divider(Qt::Horizontal));
    layout->addWidget(m_progress);
    layout->addWidget(m_result, 1);
    layout->addWidget(buttons);
    m_run->setDefault(true);
    resize(roomyDialogSize);
    m_result->showMessage(
        Tone::Info,
        tr("Pick, drop or paste your solution in C, C++, Java, Python or JavaScript, or type a command. It "
           "runs on this computer with your permissions, so test only code that you trust."));

    connect(m_run, &QPushButton::clicked, this, &JudgeDialog::start);
    connect(m_progress, &ProgressRow::cancelled, this, &JudgeDialog::showCancelled);
    connect(m_showInput, &QPushButton::clicked, this, [this] {
        accept();
        handOnInput(m_result->shownInput());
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
    m_command->setAcceptDrops(false);
    m_command->setPlaceholderText(QStringLiteral("solution.cpp"));
    m_command->setToolTip(tr("A source file, or a command. That is started directly, not through a shell. "
                             "Put quotes around a path with spaces."));
    m_folder->setObjectName("folder");
    m_folder->setPlaceholderText(QDir::toNativeSeparators(QDir::currentPath()));
    m_problem->setObjectName("problem");
    m_problem->addItems(
        {tr("Automatic"), problemName(JudgeProblem::BlockGame), problemName(JudgeProblem::NonogramClues)});
    m_timeout->setObjectName("timeout");
    m_timeout->setDecimals(1);
    m_timeout->setRange(0.1, 600);
    m_timeout->setValue(JudgeOptions().timeout.count());
    auto *browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, &JudgeDialog::browse);

    auto *paste = new QPushButton(tr("Paste Co&de"));
    paste->setAutoDefault(false);
    connect(paste, &QPushButton::clicked, this, [this] {
        if (const QMimeData *mime = QGuiApplication::clipboard()->mimeData())
            take(*mime);
    });

    auto *options = new QHBoxLayout;
    options->addWidget(m_problem);
    options->addSpacing(12);
    options->addWidget(labelFor(tr("&Inputs:"), m_inputs));
    options->addWidget(m_inputs);
    options->addSpacing(12);
    options->addWidget(labelFor(tr("CPU &seconds per run:"), m_timeout));
    options->addWidget(m_timeout);
    options->addStretch();
    auto *form = new QGridLayout;
    form->addWidget(labelFor(tr("Progra&m:"), m_command), 0, 0);
    form->addWidget(m_command, 0, 1);
    form->addWidget(browse, 0, 2);
    form->addWidget(paste, 0, 3);
    form->addWidget(labelFor(tr("In &folder:"), m_folder), 1, 0);
    form->addWidget(m_folder, 1, 1, 1, 3);
    form->addWidget(labelFor(tr("&Problem:"), m_problem), 2, 0);
    form->addLayout(options, 2, 1, 1, 3);
    return form;
}

void JudgeDialog::browse()
{
    chooseFileToOpen(this, tr("Pick Your Program"), {tr("All files (*)")},
                     [this](const QString &path) { choose(path); });
}

void JudgeDialog::choose(const QString &path)
{
    const QFileInfo file(path);
    m_folder->setText(QDir::toNativeSeparators(file.absolutePath()));
    m_command->setText((interpreterFor(path) + u' ' + quotedWord("./" + file.fileName())).trimmed());
}

void JudgeDialog::setCode(const Source &source)
{
    m_runner.cancel();
    m_showInput->setEnabled(false);
    const Result<SourceCode> code = parseSourceCode(source.bytes, source.location.path);
    if (!code) {
        m_result->showMessage(Tone::Error, code.error().describe(source.label()));
        return;
    }
    if (source.location.path.isEmpty()) {
        m_command->clear();
        m_pasted = *code;
        m_command->setPlaceholderText(tr("The pasted %1 code").arg(languageName(code->language)));
    } else {
        choose(source.location.path);
    }
    m_result->showMessage(
        Tone::Info,
        tr("This is %1 code. Run the Test compiles it and runs it on this computer with your permissions.")
            .arg(languageName(code->language)));
    m_run->setFocus();
}

void JudgeDialog::take(const QMimeData &mime)
{
    if (const QStringList paths = localPaths(mime); !paths.isEmpty())
        choose(paths.first());
    else
        setCode({Source::Origin::Pasted, {}, mime.text().toUtf8()});
}

void JudgeDialog::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasText() || event->mimeData()->hasUrls()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void JudgeDialog::dropEvent(QDropEvent *event)
{
    take(*event->mimeData());
}

void JudgeDialog::start()
{
    lastCommand.set(m_command->text());
    lastCommandFolder.set(m_folder->text());
    const JudgeOptions options{.inputs = m_inputs->value(), .timeout = Seconds(m_timeout->value())};
    std::optional<JudgeProblem> problem;
    if (m_problem->currentIndex() > 0)
        problem = static_cast<JudgeProblem>(m_problem->currentIndex() - 1);
    m_result->showMessage(Tone::Neutral, {});
    m_progress->setText(tr("Getting the program ready…"));
    m_showInput->setEnabled(false);
    m_report = {};

    const auto work =
        [this, problem, options, pasted = m_pasted, command = m_command->text().trimmed(),
         folder = m_folder->text().trimmed()](const JobRunner::Context &context) -> Result<Judgement> {
        const Result<Submission> submission =
            pasted && command.isEmpty() ? Submission(*pasted) : submissionOf(command, folder);
        if (!submission)
            return submission.error();
        return judgeProgram(*submission, problem, options, context.stop, [&](const JudgeReport &soFar) {
            context.progress(static_cast<double>(soFar.inputs) / options.inputs);
            context.post([this, soFar, inputs = options.inputs] {
                m_report = soFar;
                m_progress->setText(progressText(soFar, inputs));
            });
        });
    };
    m_runner.start(work, [this](const Result<Judgement> &judgement) {
        if (!judgement) {
            const QString &cause = judgement.error().cause;
            m_result->showMessage(Tone::Error, tr("Nothing was tested: %1").arg(cause.section(u'\n', 0, 0)),
                                  cause.section(u'\n', 1));
            return;
        }
        showJudgement(*judgement);
        if (m_report.failure && m_report.failure->kind == FailureKind::WrongAnswer)
            handOnInput(m_report.failure->input);
    });
}

void JudgeDialog::showJudgement(const Judgement &judgement)
{
    m_report = judgement.report;
    m_result->showJudgement(judgement);
    m_showInput->setEnabled(m_report.failure.has_value());
}

void JudgeDialog::showCancelled()
{
    if (m_report.failure)
        showJudgement({.report = m_report});
    else
        m_result->showMessage(Tone::Info, tr("The test was cancelled."));
}

void JudgeDialog::handOnInput(const QString &input)
{
    emit failingInputFound({Source::Origin::Generated, {tr("Failing input")}, input.toLatin1()});
}

} // namespace gridwright
