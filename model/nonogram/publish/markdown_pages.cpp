#include "model/nonogram/publish/markdown_pages.h"

#include "model/nonogram/publish/emoji.h"

#include <QAbstractTextDocumentLayout>
#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>

namespace gridwright::print {

namespace {

/// QTextDocument's indents and spacings are made for pixels of about this size.
constexpr double documentPixel = 0.25 * mm;
constexpr int bodyPixels = 15;

/// Qt counts every list from 1, so the author's numbers become text.
QString withOwnNumbers(const QString &markdown)
{
    static const QRegularExpression marker(R"(\A(\d+)([.)]\s))");
    QStringList lines = markdown.split(u'\n');
    for (bool isCode = false; QString & line : lines) {
        isCode = isCode != (line.startsWith(u"```") || line.startsWith(u"~~~"));
        if (!isCode)
            line.replace(marker, "\n\\1\\\\2");
    }
    return lines.join(u'\n');
}

} // namespace

MarkdownPages::MarkdownPages(const QString &markdown, const Lettering &lettering, QSizeF size)
{
    m_document.setUndoRedoEnabled(false);
    m_document.setLayoutEnabled(false);
    m_document.setUseDesignMetrics(true);
    m_document.setDocumentMargin(0);
    m_document.setIndentWidth(2 * bodyPixels);
    m_document.setDefaultFont(lettering.fontOf({bodyPixels}));
    m_document.setMarkdown(withOwnNumbers(markdown.left(longestOwnText)),
                           {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    spellOutLinks();
    restyleBlocks();
    replaceObjects();
    m_document.setPageSize(size / documentPixel);
    m_document.setLayoutEnabled(true);
}

/// Paper cannot be clicked.
void MarkdownPages::spellOutLinks()
{
    std::map<int, QString, std::greater<>> addresses;
    for (QTextBlock block = m_document.begin(); block.isValid(); block = block.next()) {
        const QList<QTextLayout::FormatRange> ranges = block.textFormats();
        QString text; // A link has several ranges if its type changes.
        for (qsizetype index = 0; index < ranges.size(); ++index) {
            const auto &[start, length, format] = ranges[index];
            const QString address = format.anchorHref();
            text += block.text().mid(start, length);
            if (index + 1 < ranges.size() && ranges[index + 1].format.anchorHref() == address)
                continue;
            static const QRegularExpression frills("^(https?://|mailto:)|/$");
            if (!address.isEmpty() && QString(address).remove(frills) != text.remove(frills))
                addresses[block.position() + start + length] = address;
            text.clear();
        }
    }
    for (const auto &[end, address] : addresses) {
        QTextCursor cursor(&m_document);
        cursor.setPosition(end);
        cursor.insertText(" (" + address + ')');
    }
}

void MarkdownPages::restyleBlocks()
{
    for (QTextFrame *frame : m_document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0); // Qt's own lines are thinner than printers allow.
            format.setCellPadding(0.3 * bodyPixels);
            table->setFormat(format);
        }
    }
    QTextCursor cursor(&m_document);
    cursor.select(QTextCursor::Document);
    QTextCharFormat plain;
    plain.setForeground(Qt::black);
    plain.setFontUnderline(false);
    cursor.mergeCharFormat(plain);

    bool followsRule = false;
    for (QTextBlock block = m_document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        const bool isRule = format.hasProperty(QTextFormat::BlockTrailingHorizontalRulerWidth);
        if (block.position() > 0 && !isRule && (followsRule || format.headingLevel() == 1))
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        followsRule = isRule;
        format.clearProperty(QTextFormat::BlockTrailingHorizontalRulerWidth);
        format.setNonBreakableLines(false);
        format.setLineHeight(125, QTextBlockFormat::ProportionalHeight);
        format.setTopMargin(format.headingLevel() > 1 ? bodyPixels : 0);
        format.setBottomMargin(block.textList() ? 0.2 * bodyPixels : 0.7 * bodyPixels);
        QTextCursor(block).setBlockFormat(format);
    }
}

void MarkdownPages::replaceObjects()
{
    const QString object(QChar::ObjectReplacementCharacter);
    for (QTextCursor image = m_document.find(object); !image.isNull(); image = m_document.find(object, image))
        image.removeSelectedText();

    const QFont font = m_document.defaultFont();
    for (QTextCursor emoji = m_document.find(emojiPattern()); !emoji.isNull();
         emoji = m_document.find(emojiPattern(), emoji)) {
        const QImage image = emojiImage(emoji.selectedText(), font, Qt::black);
        QTextImageFormat format;
        format.setName("emoji:" + QString::fromLatin1(emoji.selectedText().toUtf8().toHex()));
        format.setHeight(QFontMetricsF(font).height());
        format.setWidth(format.height() * image.width() / image.height());
        format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
        m_document.addResource(QTextDocument::ImageResource, QUrl(format.name()), image);
        emoji.insertImage(format);
    }
}

int MarkdownPages::pageCount() const
{
    return m_document.toPlainText().trimmed().isEmpty() ? 0 : m_document.pageCount();
}

void MarkdownPages::draw(QPainter &painter, int page, QPointF corner) const
{
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = {QPointF(0, page * m_document.pageSize().height()), m_document.pageSize()};
    context.palette.setColor(QPalette::Text, Qt::black);
    painter.save();
    painter.translate(corner);
    painter.scale(documentPixel, documentPixel);
    painter.translate(-context.clip.topLeft());
    painter.setClipRect(context.clip);
    context.clip.adjust(0, 1, 0, -1); // Or the lines that touch it are drawn too, which SVG would show.
    m_document.documentLayout()->draw(&painter, context);
    painter.restore();
}

} // namespace gridwright::print
