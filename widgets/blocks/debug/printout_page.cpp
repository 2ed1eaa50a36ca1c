#include "widgets/blocks/debug/printout_page.h"

#include "model/base/text_lines.h"
#include "widgets/blocks/board/page_parts.h"
#include "widgets/blocks/debug/board_comparison.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/metrics.h"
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
    layout->setSpacing(spacing::wide);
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
        [start = m_start, text = m_text->toPlainText(),
         emptyWord = m_emptyWord->text()](const JobRunner::Context &context) {
            const auto printed = parsePrintedBoards(withPlainLineEnds(text), start.width(), emptyWord);
            return printed ? examinePrintout(start, *printed, context.stop)
                           : PrintoutFinding{printed.error().describe(tr("Pasted text"))};
        },
        [this](const PrintoutFinding &finding) { showFinding(finding); });
}

void PrintoutPage::showFinding(const PrintoutFinding &finding)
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
