#include "widgets/nonogram/play/story_view.h"

namespace gridwright {

StoryView::StoryView(QWidget *parent) : QTextEdit(parent)
{
    setObjectName("story");
    setAccessibleName(tr("Hint"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(0);
}

void StoryView::showNote(const QString &text)
{
    clear();
    addParagraph(text);
}

QString StoryView::showHint(const HintText &text, HintStage stage, const QString &ending)
{
    clear();
    addParagraph(text.where, text.what.isEmpty() ? QFont::Normal : QFont::Bold);
    QString news = text.where;
    if (stage != HintStage::Where) {
        for (const QString &paragraph : text.why)
            addParagraph(paragraph);
        news = text.why.join(u' ');
    }
    if (stage == HintStage::Cells) {
        addParagraph(text.what, QFont::Bold);
        news = text.what;
    }
    addParagraph(ending);
    moveCursor(stage == HintStage::Cells ? QTextCursor::End : QTextCursor::Start);

    return news;
}

void StoryView::showWin(const Puzzle &puzzle, const Picture &solved)
{
    clear();
    addPicture(solved, puzzle.palette);
    addParagraph(puzzle.metadata.description);
    if (puzzle.picture && *puzzle.picture != solved) {
        addParagraph(tr("The clues have more than one solution. The author drew this one:"));
        addPicture(*puzzle.picture, puzzle.palette);
    }
    moveCursor(QTextCursor::Start);
}

QTextCursor StoryView::newBlock()
{
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    if (!document()->isEmpty()) {
        QTextBlockFormat spaced;
        spaced.setTopMargin(fontMetrics().height() / 2.0);
        cursor.insertBlock(spaced);
    }
    return cursor;
}

void StoryView::addParagraph(const QString &text, QFont::Weight weight)
{
    if (text.isEmpty())
        return;
    QTextCharFormat format;
    format.setFontWeight(weight);
    newBlock().insertText(text, format);
}

void StoryView::addPicture(const Picture &picture, const Palette &palette)
{
    const int room = qRound(180 * devicePixelRatio());
    const int side = std::max(picture.width(), picture.height());
    const int wholePixels = room / side;
    const QSize size = wholePixels > 0 ? picture.size() * wholePixels
                                       : picture.size().scaled(room, room, Qt::KeepAspectRatio);
    QImage image = pictureImage(picture, palette)
                       .scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                               side <= room ? Qt::FastTransformation : Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatio());
    newBlock().insertImage(image);
}

} // namespace gridwright
