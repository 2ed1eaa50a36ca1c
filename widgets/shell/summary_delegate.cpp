#include "widgets/shell/summary_delegate.h"

#include "model/workspace/document_tree.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"

#include <QAbstractItemView>
#include <QDir>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace gridwright {

void paintThumbnail(QPainter &painter, const QRect &box, const QImage &thumbnail)
{
    QRect place({}, thumbnail.size().scaled(box.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    place.moveCenter(box.center());
    // Enlarged by a whole factor first, so that no cell comes out wider than its neighbour.
    const QSize pixels = place.size() * painter.device()->devicePixelRatio();
    const int factor = pixels.width() / thumbnail.width() + 1;
    painter.fillRect(place.adjusted(-1, -1, 1, 1), QColor(128, 128, 128, 110));
    painter.drawImage(place, thumbnail.scaled(thumbnail.size() * factor)
                                 .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

QPalette withTintedHighlight(QPalette palette)
{
    palette.setColor(QPalette::Highlight, blended(palette.color(QPalette::Base),
                                                  palette.color(QPalette::Active, QPalette::Highlight), 0.3));
    palette.setColor(QPalette::HighlightedText, palette.color(QPalette::Text));
    return palette;
}

QRect SummaryDelegate::markArea(const QRect &line)
{
    return {line.right() - 23, line.top() + 3, 20, line.height() / 2 - 2};
}

QSize SummaryDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const
{
    return {120, 2 * option.fontMetrics.height() + 14};
}

void SummaryDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    const Summary about = m_tree.summary(index);
    const bool isWhole = !index.parent().isValid();
    const QPalette &palette = option.palette;
    const QColor text = palette.color(QPalette::Text);
    painter->save();
    if (option.state & QStyle::State_Selected)
        painter->fillRect(option.rect, palette.highlight());

    const int side = option.rect.height() - 10;
    const QRect picture(option.rect.left() + 6, option.rect.top() + 5, side, side);
    if (about.thumbnail.isNull())
        icon(about.icon).paint(painter, picture.adjusted(5, 5, -5, -5));
    else
        paintThumbnail(*painter, picture, about.thumbnail);

    const QRect mark = markArea(option.rect);
    const int height = option.fontMetrics.height();
    QRect line(QPoint(picture.right() + 9, option.rect.top() + 6),
               QPoint(mark.left(), option.rect.top() + 5 + height));
    const auto write = [&](const QString &words, const QColor &color) {
        const QString shown = option.fontMetrics.elidedText(words, Qt::ElideRight, line.width());
        painter->setPen(color);
        painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, shown);
        line.setLeft(line.left() + option.fontMetrics.horizontalAdvance(shown) + 7);
    };
    write(about.name, text);
    line = QRect(picture.right() + 9, line.bottom() + 3, option.rect.right() - picture.right() - 12, height);
    write(about.size, blended(palette.color(QPalette::Base), text, 0.72));
    if (about.tone != Tone::Neutral && line.width() >= height - 2) {
        toneIcon(about.tone).paint(painter, QRect(line.left(), line.top() + 1, height - 2, height - 2));
        line.setLeft(line.left() + height + 1);
    }
    if (line.width() > 2 * height)
        write(about.verdict, toneColor(about.tone, palette));

    if (isWhole && option.state & QStyle::State_MouseOver) {
        icon("close").paint(painter, mark.adjusted(2, 2, -2, -2));
    } else if (about.modified) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(text);
        painter->drawEllipse(QRectF(mark).center(), 3.5, 3.5);
    }
    painter->restore();
}

bool SummaryDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &,
                                const QModelIndex &index)
{
    if (event->type() != QEvent::ToolTip || !index.isValid())
        return false;
    QString tip = index.data(Qt::AccessibleTextRole).toString();
    if (const Document *whole = index.parent().isValid() ? nullptr : m_tree.documentAt(index);
        whole && whole->location().isUsersFile())
        tip += u'\n' + QDir::toNativeSeparators(whole->location().path);
    QToolTip::showText(event->globalPos(), plainToolTip(tip), view);
    return true;
}

} // namespace gridwright
