#include "widgets/blocks/debug/code_view.h"

#include "model/judge/code_outline.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"

#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace gridwright {

namespace {

/// Quiet comments and bold keywords: colour is kept for the lines that are lit.
class CodeHighlighter : public QSyntaxHighlighter
{
public:
    CodeHighlighter(QPlainTextEdit &view, const ProgramDocument &program)
        : QSyntaxHighlighter(view.document()), m_view(view)
    {
        connect(
            &program, &Document::edited, this, [this, &program] { follow(program); }, Qt::QueuedConnection);
        follow(program);
    }

protected:
    void highlightBlock(const QString &text) override
    {
        static const QRegularExpression keyword(
            R"(\b(if|elif|else|for|while|do|return|break|continue|def|class|struct|void|function)\b)");
        QTextCharFormat bold;
        bold.setFontWeight(QFont::Bold);
        for (const QRegularExpressionMatch &match : keyword.globalMatch(text))
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      bold);
        for (const QRegularExpressionMatch &match : commentOrString(m_language).globalMatch(text))
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      m_view.palette().placeholderText().color());
    }

private:
    void follow(const ProgramDocument &program)
    {
        const Result<SourceCode> code = program.code();
        if (code && std::exchange(m_language, code->language) != code->language)
            rehighlight();
    }

    const QPlainTextEdit &m_view;
    SourceLanguage m_language = SourceLanguage::Cpp;
};

} // namespace

CodeView::CodeView(ProgramDocument &document, QWidget *parent)
    : QPlainTextEdit(document.text(), parent), m_numbers(new QWidget(this))
{
    setObjectName("code");
    setAccessibleName(tr("Your program"));
    setPlaceholderText(tr("Paste your solution here, or open its file."));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    setLineWrapMode(NoWrap);
    setFrameShape(NoFrame);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setAcceptDrops(false); // A dropped file is opened by the window.
    leaveUndoToWindow(*this);
    new CodeHighlighter(*this, document);
    m_numbers->installEventFilter(this);

    // Formatting counts as a change too, and must not pass for an edit if the view has tidied the text.
    const auto shown = std::make_shared<QString>(rawText());
    connect(this, &QPlainTextEdit::textChanged, this, [this, &document, shown] {
        if (std::exchange(*shown, rawText()) != *shown)
            document.setText(*shown);
    });
    connect(&document, &ProgramDocument::textReplaced, this,
            [this, &document](qsizetype start, qsizetype length, const QString &replacement) {
                if (rawText() == document.text())
                    return;
                QTextCursor cursor(this->document());
                cursor.setPosition(static_cast<int>(start));
                cursor.setPosition(static_cast<int>(start + length), QTextCursor::KeepAnchor);
                cursor.insertText(replacement);
                setTextCursor(cursor);
            });
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::placeNumbers);
    connect(this, &QPlainTextEdit::updateRequest, m_numbers, qOverload<>(&QWidget::update));
}

/// toPlainText() would replace no-break spaces.
QString CodeView::rawText() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void CodeView::lightLines(std::optional<LineRange> lines, bool isFault, int namedLine)
{
    const QColor color = isFault ? toneColor(Tone::Error, palette()) : palette().highlight().color();
    QList<QTextEdit::ExtraSelection> selections;
    const auto light = [&](int line) {
        QTextEdit::ExtraSelection &selection = selections.emplace_back(
            QTextEdit::ExtraSelection{QTextCursor(document()->findBlockByNumber(line - 1)), {}});
        selection.format.setBackground(withAlpha(color, line == namedLine ? 100 : 42));
        selection.format.setProperty(QTextFormat::FullWidthSelection, true);
    };
    for (int line = lines ? lines->first : 1; lines && line <= std::min(lines->last, blockCount()); ++line)
        light(line);
    if (lines && namedLine > 0 && namedLine <= blockCount() && !lines->contains(namedLine))
        light(namedLine);
    setExtraSelections(selections);
    if (selections.isEmpty())
        return;
    setTextCursor(selections.first().cursor);
    const int spare = viewport()->height() / fontMetrics().lineSpacing() - lines->length();
    verticalScrollBar()->setValue(lines->first - 1 - std::max(0, spare / 2));
}

void CodeView::placeNumbers()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(100, blockCount())) + "  ");
    setViewportMargins(width, 0, 0, 0);
    m_numbers->setGeometry({contentsRect().topLeft(), QSize(width, viewport()->height())});
}

void CodeView::paintNumbers() const
{
    QPainter painter(m_numbers);
    painter.fillRect(m_numbers->rect(), palette().base());
    painter.setPen(palette().placeholderText().color());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF place = blockBoundingGeometry(block).translated(contentOffset());
        if (place.top() > m_numbers->height())
            break;
        painter.drawText(QRectF(0, place.top(), m_numbers->width(), place.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1) + QChar::Nbsp);
    }
}

bool CodeView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_numbers && event->type() == QEvent::Paint)
        paintNumbers();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeNumbers();
}

/// Tab leaves the view, so a new line brings the indentation along.
void CodeView::keyPressEvent(QKeyEvent *event)
{
    static const QRegularExpression indentation(R"(^\h*)");
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    insertPlainText(
        u'\n'
        + indentation.match(textCursor().block().text().left(textCursor().positionInBlock())).captured());
    ensureCursorVisible();
}

} // namespace gridwright
