#include "widgets/blocks/debug/printout_page.h"

#include "model/base/text_lines.h"
#include "model/blocks/diagnosis/narration.h"
#include "widgets/blocks/board/page_parts.h"
#include "widgets/blocks/debug/board_comparison.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/progress_row.h"
#include "widgets/controls/speech.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>

namespace gridwright {

namespace {

const Preference<QString> lastEmptyWord{"judge/emptyWord", QString::number(blockNumber(emptyBlock))};

} // namespace

PrintoutPage::PrintoutPage(Blocks start, QWidget *parent)
    : QWidget(parent), m_start(std::move(start)),
      m_text(codeBox("printout", tr("The boards that your program printed"))),
      m_emptyWord(new QLineEdit(lastEmptyWord.value())), m_finding(plainLabel()),
      m_boards(new BoardComparison(tr("Your program")))
{
    m_text->setPlaceholderText(tr("Paste the boards here"));
    m_emptyWord->setObjectName("emptyWord");
    m_finding->setObjectName("finding");

    auto *form = new QFormLayout;
    form->addRow(tr("&Value for empty:"), m_emptyWord);
    auto *input = new QVBoxLayout;
    input->addWidget(m_text, 1);
    input->addLayout(form);
    auto *output = new QVBoxLayout;
    output->addWidget(m_finding);
    output->addWidget(new ProgressRow(m_runner));
    output->addWidget(m_boards, 1);
    output->addStretch();
    auto *layout = new QHBoxLayout(this);
    layout->setSpacing(12);
    layout->addLayout(input, 1);
    layout->addLayout(output, 2);

    connect(m_text, &QPlainTextEdit::textChanged, this, &PrintoutPage::compare);
    connect(m_emptyWord, &QLineEdit::textChanged, this, &PrintoutPage::compare);
    connect(m_emptyWord, &QLineEdit::textEdited, this, [](const QString &word) { lastEmptyWord.set(word); });
    compare();
}

void PrintoutPage::focusText()
{
    m_text->setFocus();
}

void PrintoutPage::compare()
{
    if (m_text->document()->isEmpty()) {
        m_runner.cancel();
        showFinding(
            {tr("Make your program print its board after every phase, or after every step, and paste all "
                "of it on the left. Other lines between the boards are skipped.")});
        return;
    }
    m_runner.start(
        [start = m_start, text = m_text->toPlainText(), emptyWord = m_emptyWord->text()](
            const JobRunner::Context &context) { return examine(start, text, emptyWord, context.stop); },
        [this](const Finding &finding) { showFinding(finding); });
}

PrintoutPage::Finding PrintoutPage::examine(const Blocks &start, const QString &text,
                                            const QString &emptyWord, const Stop &stop)
{
    const auto printed = parsePrintedBoards(withPlainLineEnds(text), start.width(), emptyWord);
    if (!printed)
        return {printed.error().describe(tr("Pasted text"))};
    const PrintComparison result = comparePrintedBoards(start, *printed, stop);
    if (result.matching == std::ssize(*printed)) {
        if (playStep(result.expected))
            return {
                tr("%n board(s) pasted, all right. But a group is left on the last one, so the game goes on.",
                   nullptr, result.matching)};
        return {tr("%n board(s) pasted, all right up to the end of the game. If the score is wrong all the "
                   "same, check how "
                   "the points are added up: each group scores its size squared.",
                   nullptr, result.matching)};
    }

    const PrintedBoard &wrong = (*printed)[result.matching];
    if (!result.moment)
        return {tr("The game is over before the board on line %1, but your program goes on.")
                    .arg(wrong.lines.first)};
    const Cell cell = differingCells(result.expected, wrong.blocks).front();
    const QString when =
        result.moment->frame == 0
            ? tr("The board on line %1 is not the one that the game starts with.").arg(wrong.lines.first)
            : tr("The board on line %1 is the first wrong one: step %2, after the phase “%3”.")
                  .arg(wrong.lines.first)
                  .arg(result.moment->startedSteps())
                  .arg(phaseName(result.moment->phase()));
    const QString where =
        tr("The first wrong cell is at %1: it should be “%2”, but is “%3”.")
            .arg(cellText(cell), blockName(result.expected[cell]), blockName(wrong.blocks[cell]));
    QStringList sentences{when, where};
    if (const Moment first{result.lastRight.frame + 1}; first < *result.moment) {
        sentences << tr("The mistake may lie in any phase from “%1” of step %2 on.")
                         .arg(phaseName(first.phase()))
                         .arg(first.startedSteps());
    }
    return {sentences.join(u' '), result.expected, wrong.blocks, wrong.lines};
}

void PrintoutPage::showFinding(const Finding &finding)
{
    if (finding.text != m_finding->text())
        announce(*this, finding.text);
    m_finding->setText(finding.text);
    m_boards->setVisible(!finding.expected.isEmpty());
    m_boards->showBoards(finding.expected, finding.printed);
    markBoardAt(finding.lines);
}

void PrintoutPage::markBoardAt(std::optional<LineRange> lines)
{
    QList<QTextEdit::ExtraSelection> marks;
    if (lines) {
        QTextCursor cursor(m_text->document()->findBlockByNumber(lines->first - 1));
        cursor.movePosition(QTextCursor::NextBlock, QTextCursor::KeepAnchor, lines->last - lines->first);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        QTextCharFormat format;
        format.setBackground(withAlpha(toneColor(Tone::Error, palette()), 60));
        marks.append({cursor, format});
    }
    m_text->setExtraSelections(marks);
    // Only once, so that the text stays put while it is edited.
    if (std::exchange(m_markedLines, lines) != lines && lines)
        m_text->verticalScrollBar()->setValue(lines->first - 2);
}

} // namespace gridwright
