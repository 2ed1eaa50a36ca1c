#include "widgets/blocks/debug/judge_result_view.h"

#include "model/base/text_lines.h"
#include "model/judge/answer.h"
#include "widgets/blocks/board/page_parts.h"
#include "widgets/blocks/debug/board_comparison.h"
#include "widgets/blocks/debug/traced_game_view.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/speech.h"

#include <QGridLayout>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace gridwright {

namespace {

enum Page { GamesPage, SuspectsPage, BoardsPage, TextsPage };

/// Laying out a megabyte on one line would freeze the window.
constexpr qsizetype mostCharactersShown = 50'000;
constexpr qsizetype mostCharactersQuoted = 200;

/// All that there is to say, apart from the headline.
QStringList remarksOn(const Judgement &judgement)
{
    const auto &[problem, report, findings, fault, whyNoFault] = judgement;
    const auto &failure = report.failure;
    QStringList remarks;
    if (failure && failure->kind == FailureKind::WrongAnswer && problem == JudgeProblem::BlockGame) {
        remarks << JudgeResultView::tr("The right score is %1, and the program printed “%2”.")
                       .arg(failure->expected.trimmed(),
                            excerpt(decodeText(lastNumbers(failure->run.output, 1)
                                                   .value(0, failure->run.output.simplified()))));
    } else if (fault && failure->kind != FailureKind::Rejected) {
        remarks << reportHeadline(report);
    } else if (failure && failure->kind == FailureKind::Crash) {
        // Interpreters end with the cause.
        remarks << failure->errors().trimmed().section(u'\n', -1).left(mostCharactersQuoted);
    }
    if (fault && fault->lines && fault->lines->length() > 1)
        remarks << JudgeResultView::tr("Look for the cause in the shaded lines, %1 to %2.")
                       .arg(fault->lines->first)
                       .arg(fault->lines->last);
    remarks << findings.peculiarities << whyNoFault
            << (findings.suspects.empty() ? findings.headline() : QString());
    for (const JudgeNote &note : report.notes) {
        if (!fault || !fault->text.contains(note.text()))
            remarks << note.text();
    }
    remarks.removeAll(QString());
    return remarks;
}

} // namespace

JudgeResultView::JudgeResultView(QWidget *parent)
    : QWidget(parent), m_card(new Card("result")),
      m_details(codeBox("details", tr("The compiler’s message"))), m_pages(new QTabWidget),
      m_game(new TracedGameView), m_suspects(new SuspectView), m_printoutText(plainLabel()),
      m_printout(new BoardComparison(tr("Your program"))), m_input(codeBox("input", tr("Input"))),
      m_expected(codeBox("expected", tr("Correct answer"))),
      m_got(codeBox("got", tr("Your program’s answer"))), m_errors(codeBox("errors", tr("Standard error")))
{
    m_card->titleLabel().setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_details->setReadOnly(true);

    auto *printout = new QWidget;
    auto *printoutLayout = new QVBoxLayout(printout);
    printoutLayout->addWidget(m_printoutText);
    printoutLayout->addWidget(m_printout, 1);
    m_pages->setDocumentMode(true);
    m_pages->setAccessibleName(tr("Findings"));
    m_pages->addTab(m_game, tr("Both games"));
    m_pages->addTab(m_suspects, tr("Known mistake"));
    m_pages->addTab(printout, tr("Printed boards"));
    m_pages->addTab(makeTextsPage(), tr("Input and answers"));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_card);
    layout->addWidget(m_details, 1);
    layout->addWidget(m_pages, 1);
    layout->addStretch();
}

QWidget *JudgeResultView::makeTextsPage()
{
    auto *texts = new QWidget;
    auto *grid = new QGridLayout(texts);
    const auto add = [grid](QPlainTextEdit *box, int row, int column, int columns) {
        box->setReadOnly(true);
        grid->addWidget(headingLabel(box->accessibleName()), row, column, 1, columns);
        grid->addWidget(box, row + 1, column, 1, columns);
    };
    add(m_input, 0, 0, 1);
    add(m_expected, 0, 1, 1);
    add(m_got, 0, 2, 1);
    add(m_errors, 2, 0, 3);
    m_errors->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    return texts;
}

void JudgeResultView::showMessage(Tone tone, const QString &text, const QString &notes, const QString &output)
{
    m_card->setMessage(tone, toneIcon(tone), text, notes);
    m_card->setVisible(!text.isEmpty());
    announce(*this, text);
    m_details->setPlainText(output.left(mostCharactersShown));
    m_details->setVisible(!output.isEmpty());
    m_game->setGame({});
    m_pages->hide();
}

void JudgeResultView::showJudgement(const Judgement &judgement)
{
    const auto &[problem, report, findings, fault, whyNoFault] = judgement;
    const auto &failure = report.failure;
    showMessage(!failure                                 ? Tone::Success
                : failure->kind == FailureKind::Rejected ? Tone::Warning
                                                         : Tone::Error,
                fault ? fault->text
                      : (problem ? problemName(*problem) + ". " : QString()) + reportHeadline(report),
                remarksOn(judgement).join(u'\n'));
    if (!failure || failure->kind == FailureKind::Rejected)
        return;

    m_input->setPlainText(failure->input);
    m_expected->setPlainText(failure->expected);
    m_got->setPlainText(failure->got().left(mostCharactersShown));
    m_errors->setPlainText(failure->errors());
    const bool hasSuspects = !findings.suspects.empty();
    if (hasSuspects)
        m_suspects->setSuspects(findings.suspects);
    if (findings.game)
        m_game->setGame(*findings.game);
    if (findings.printout) {
        m_printoutText->setText(findings.printout->text);
        m_printout->showBoards(findings.printout->expected, findings.printout->printed);
    }
    m_pages->setTabVisible(SuspectsPage, hasSuspects);
    m_pages->setTabVisible(GamesPage, findings.game.has_value());
    m_pages->setTabVisible(BoardsPage, findings.printout.has_value());
    m_pages->setCurrentIndex(findings.game ? GamesPage : hasSuspects ? SuspectsPage : TextsPage);
    m_pages->show();
}

} // namespace gridwright
