#include "model/nonogram/publish/captions.h"

#include "model/base/tr.h"
#include "model/grid/size_text.h"
#include "model/nonogram/publish/ink_key.h"

#include <QPainter>

namespace gridwright::print {

namespace {

constexpr double ruleOffset = 12.5 * mm;
constexpr double spacing = 3 * mm;

QString joined(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

/// Draws both on one line; the left one is shortened if need be.
void drawPair(QPainter &painter, const QRectF &box, const QString &left, const QString &right,
              const TextStyle &style)
{
    const double taken = right.isEmpty() ? 0 : textWidth(right, style) + spacing;
    drawLabel(painter, box.adjusted(0, 0, -taken, 0), left, style);
    drawLabel(painter, box, right, style, Qt::AlignRight);
}

/// A plan of the pages with this one filled, at the right of `box`. Returns its width.
double drawTileMap(QPainter &painter, const QRectF &box, const Tile &tile)
{
    const double side = std::min({box.height() / tile.count.height(), 20 * mm / tile.count.width(), 4 * mm});
    const QSizeF size = QSizeF(tile.count) * side;
    const QRectF map(QPointF(box.right() - size.width(), box.top()), size);
    painter.fillRect(QRectF(map.topLeft() + QPointF(tile.place.point()) * side, QSizeF(side, side)),
                     Qt::black);

    // Lines, since a square for each of thousands of pages would be most of every page.
    QList<QLineF> lines;
    for (int row = 0; row <= tile.count.height(); ++row)
        lines << QLineF(map.topLeft(), map.topRight()).translated(0, row * side);
    for (int column = 0; column <= tile.count.width(); ++column)
        lines << QLineF(map.topLeft(), map.bottomLeft()).translated(column * side, 0);
    painter.setPen(QPen(Qt::black, std::min(0.15 * mm, side / 10)));
    painter.drawLines(lines);
    return map.width();
}

} // namespace

void drawHeading(QPainter &painter, const Placement &placement, const SheetEntry &entry,
                 std::optional<int> number)
{
    const Metadata &metadata = entry.puzzle.metadata;
    const QRectF &slot = placement.slot;
    QRectF box(slot.topLeft(), QSizeF(slot.width(), ruleOffset - 1.5 * mm));
    if (number) {
        const QRectF badge(box.topLeft(), QSizeF(box.height(), box.height()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::black);
        painter.drawRoundedRect(badge, 1.6 * mm, 1.6 * mm);
        drawFigure(painter, badge, QString::number(*number), {6 * mm, QFont::Bold, Qt::white});
        box.setLeft(badge.right() + spacing);
    }

    const QSize size = entry.puzzle.size();
    QStringList facts{sizeText(size), entry.difficulty};
    if (const std::optional<Tile> &tile = placement.tile) {
        box.setRight(box.right() - drawTileMap(painter, box, *tile) - spacing);
        facts << Tr::tr("Sheet %1 across, %2 down").arg(tile->place.column + 1).arg(tile->place.row + 1);
    }

    const QString title =
        singleLine(metadata.title).isEmpty() ? Tr::tr("Nonogram") : singleLine(metadata.title);
    TextStyle titleStyle{slot.width() > 120 * mm ? 6.4 * mm : 5 * mm, QFont::Bold};
    const double fitting = std::floor(titleStyle.size * box.width() / (textWidth(title, titleStyle) + mm));
    titleStyle.size = std::clamp(fitting, 3.4 * mm, titleStyle.size);
    const double titleHeight = 6.4 * mm;
    drawLabel(painter, {box.topLeft(), QSizeF(box.width(), titleHeight)}, title, titleStyle);
    drawPair(painter, box.adjusted(0, titleHeight + mm, 0, 0),
             metadata.author.isEmpty() ? QString() : Tr::tr("by %1").arg(metadata.author), joined(facts),
             {.color = mutedText});
    painter.fillRect(QRectF(slot.left(), slot.top() + ruleOffset, slot.width(), 0.3 * mm), Qt::black);
}

void drawFootnotes(QPainter &painter, const Placement &placement, const Puzzle &puzzle, bool blackAndWhite,
                   std::optional<int> solutionPage)
{
    const QRectF &slot = placement.slot;
    const QRectF key(slot.left(), placement.frame.bottom() + rulerWidth, slot.width(),
                     inkKeyHeight(puzzle, slot.width()));
    drawInkKey(painter, key, puzzle, blackAndWhite);
    const QString text = joined({solutionPage ? Tr::tr("Solution on page %1").arg(*solutionPage) : QString(),
                                 puzzle.metadata.copyright, puzzle.metadata.license});
    drawLabel(painter, {slot.left(), key.bottom() + mm, slot.width(), footnoteHeight - mm}, text,
              {.size = 2.4 * mm, .color = mutedText}, Qt::AlignHCenter);
}

void drawSolutionsBanner(QPainter &painter, const QRectF &body, int solutionCount)
{
    const QRectF banner(body.topLeft(), QSizeF(body.width(), 11 * mm));
    painter.fillRect(banner, QColor(230, 230, 230));
    drawLabel(painter, banner, solutionCount == 1 ? Tr::tr("Solution") : Tr::tr("Solutions"),
              {6 * mm, QFont::Bold}, Qt::AlignHCenter);
}

void drawPageNumber(QPainter &painter, const QRectF &body, int number)
{
    drawFigure(painter, {body.left(), body.bottom() + 2 * mm, body.width(), 5 * mm}, QString::number(number),
               {3.2 * mm, QFont::Bold});
}

} // namespace gridwright::print
