#include "widgets/blocks/debug/explain_dialog.h"

#include "model/base/text_lines.h"
#include "model/blocks/diagnosis/narration.h"
#include "model/blocks/rules/board_text.h"
#include "widgets/blocks/debug/board_comparison.h"
#include "widgets/blocks/debug/printout_page.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/progress_row.h"
#include "widgets/controls/speech.h"
#include "widgets/shell/manual_dialog.h"
#include "widgets/shell/question.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

namespace gridwright {

ExplainDialog::ExplainDialog(const Board &board, QWidget *parent)
    : QDialog(parent), m_board(board), m_score(new QLineEdit), m_verdict(headingLabel({})),
      m_pages(new QTabWidget), m_suspects(new SuspectView),
      m_noSuspects(
          noteLabel(tr("Type the score that your program prints for this board. Gridwright replays the "
                       "board under each known mistake, and shows those that give your number.")))
{
    setWindowTitle(tr("I Got a Different Score"));
    m_score->setObjectName("gotScore");
    m_score->setMaximumWidth(160);
    m_verdict->setObjectName("verdict");
    m_pages->setObjectName("explainPages");
    auto *prompt = new QLabel(tr("&My program’s answer:"));
    prompt->setBuddy(m_score);
    auto *start = new QPushButton(tr("&Explain"));
    start->setObjectName("explain");
    start->setDefault(true);
    auto *copy = new QPushButton(tr("Copy the &Board"));
    copy->setToolTip(tr("Copy the board in the judge’s format, as input for your program"));
    copy->setAutoDefault(false);
    auto *progress = new ProgressRow(m_runner);
    progress->setText(tr("Trying the known mistakes…"));
    auto *buttons = dialogButtons(this, QDialogButtonBox::Close);
    addManualButton(*buttons, "block-game.md#i-got-a-different-score");

    auto *known = new QWidget;
    auto *knownLayout = new QVBoxLayout(known);
    knownLayout->setContentsMargins({});
    knownLayout->addWidget(m_noSuspects);
    knownLayout->addWidget(m_suspects);
    m_noSuspects->setAlignment(Qt::AlignCenter);
    m_noSuspects->setMargin(60);
    m_suspects->hide();
    m_pages->addTab(known, tr("&Known mistakes"));
    auto *printout = new PrintoutPage(m_board.blocks);
    m_pages->addTab(printout, tr("Compare &printed boards"));
    connect(m_pages, &QTabWidget::currentChanged, printout, [this, printout] {
        if (m_pages->currentWidget() == printout && !m_pages->tabBar()->hasFocus())
            printout->focusText();
    });

    auto *question = new QHBoxLayout;
    question->addWidget(prompt);
    question->addWidget(m_score);
    question->addWidget(start);
    question->addStretch();
    question->addWidget(copy);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(question);
    layout->addWidget(m_verdict);
    layout->addWidget(progress);
    layout->addWidget(m_pages, 1);
    layout->addWidget(buttons);
    resize(840, 660); // Room for two boards side by side.

    connect(this, &QDialog::finished, &m_runner, &JobRunner::cancel);
    connect(start, &QPushButton::clicked, this, &ExplainDialog::explain);
    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(boardText(m_board)); });
}

void ExplainDialog::explain()
{
    m_runner.cancel();
    m_suspects->hide();
    m_noSuspects->show();
    bool isNumber = false;
    const qint64 score = withoutOuterBlanks(m_score->text()).toLongLong(&isNumber);
    m_verdict->setText(isNumber ? QString() : tr("The answer must be a whole number."));
    announce(*this, m_verdict->text());
    if (!isNumber)
        return;
    m_runner.start(
        [blocks = m_board.blocks, score](const JobRunner::Context &context) {
            return diagnose(blocks, score, context.stop, context.progress);
        },
        [this, score](Diagnosis diagnosis) { showDiagnosis(std::move(diagnosis), score); });
}

void ExplainDialog::showDiagnosis(Diagnosis diagnosis, qint64 score)
{
    QString verdict = diagnosisText(diagnosis, score);
    const bool isUnexplained = diagnosis.suspects.empty() && score != diagnosis.rightScore;
    if (score == diagnosis.rightScore)
        verdict += u' '
                   + tr("If the judge still refuses your program, “Debug My Program” finds a board that it "
                        "gets wrong.");
    if (!diagnosis.suspects.empty())
        verdict += u' ' + tr("One score can match by chance; “Debug My Program” checks many boards.");
    m_verdict->setText(verdict);
    announce(*this, verdict);
    const QSignalBlocker keepsFocus(m_pages); // For another try at the score.
    m_pages->setCurrentIndex(isUnexplained ? 1 : 0);
    if (diagnosis.suspects.empty())
        return;
    m_suspects->setSuspects(std::move(diagnosis.suspects));
    m_noSuspects->hide();
    m_suspects->show();
}

} // namespace gridwright
