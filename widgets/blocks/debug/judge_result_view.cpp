#include "widgets/blocks/debug/judge_result_view.h"

#include "model/base/text_lines.h"
#include "widgets/blocks/board/page_parts.h"
#include "widgets/blocks/debug/board_comparison.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/speech.h"

#include <QGridLayout>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace gridwright {

namespace {

enum Page { SuspectsPage, TextsPage };

/// Laying out a megabyte on one line would freeze the window.
constexpr qsizetype mostCharactersShown = 50'000;
constexpr qsizetype mostCharactersQuoted = 200;

} // namespace

JudgeResultView::JudgeResultView(QWidget *parent)
    : QWidget(parent), m_icon(new IconLabel(22)), m_headline(plainLabel()), m_pages(new QTabWidget),
      m_suspects(new SuspectView), m_input(codeBox("input", tr("Input"))),
      m_expected(codeBox("expected", tr("Right answer"))), m_got(codeBox("got", tr("Your program’s answer"))),
      m_errors(codeBox("errors", tr("Standard error")))
{
    m_headline->setObjectName("headline");
    m_headline->setTextInteractionFlags(Qt::TextSelectableByMouse);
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
    m_pages->addTab(m_suspects, tr("Likely mistake"));
    m_pages->addTab(texts, tr("Input and answers"));

    auto *headline = new QHBoxLayout;
    headline->addWidget(m_icon, 0, Qt::AlignTop);
    headline->addWidget(m_headline, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(headline);
    layout->addWidget(m_pages, 1);
    layout->addStretch();
}

void JudgeResultView::showMessage(Tone tone, const QString &text)
{
    m_icon->setIcon(text.isEmpty() ? QIcon() : toneIcon(tone));
    m_headline->setText(text);
    announce(*this, text);
    m_pages->hide();
}

void JudgeResultView::showJudgement(const Judgement &judgement, JudgeProblem problem)
{
    const auto &[report, suspicion] = judgement;
    const auto &failure = report.failure;
    QString headline = reportHeadline(report);
    if (failure && failure->kind == FailureKind::WrongAnswer && problem == JudgeProblem::BlockGame) {
        const QString scores = tr("The right score is %1, and the program printed “%2”.")
                                   .arg(failure->expected.trimmed(), excerpt(failure->got().simplified()));
        headline += u'\n' + scores + u' ' + suspectsHeadline(*failure, suspicion);
        if (isUnexplained(*failure, suspicion))
            headline += u'\n'
                        + tr("To find the phase that goes wrong, use “Compare printed boards” under “I Got a "
                             "Different Score”.");
    }
    // Interpreters end with the cause, which may be no more than a wrong folder.
    if (failure && failure->kind == FailureKind::Crash && !failure->errors().trimmed().isEmpty())
        headline += u'\n' + failure->errors().trimmed().section(u'\n', -1).left(mostCharactersQuoted);
    showMessage(failure ? Tone::Error : Tone::Success, headline);
    if (!failure)
        return;

    m_input->setPlainText(failure->input);
    m_expected->setPlainText(failure->expected);
    m_got->setPlainText(failure->got().left(mostCharactersShown));
    m_errors->setPlainText(failure->errors());
    const bool hasSuspects = !suspicion.suspects.empty();
    if (hasSuspects)
        m_suspects->setSuspects(suspicion.suspects);
    m_pages->setTabVisible(SuspectsPage, hasSuspects);
    m_pages->setCurrentIndex(hasSuspects ? SuspectsPage : TextsPage);
    m_pages->show();
}

} // namespace gridwright
