#include "model/nonogram/publish/captions.h"

#include "model/base/tr.h"
#include "model/nonogram/publish/ink_key.h"

#include <QPainter>

namespace gridwright::print {

namespace {

constexpr double ruleOffset = 12.5 * mm;
constexpr double spacing = 3 * mm;

constexpr TextStyle footStyle{.size = 2.6 * mm, .color = mutedText};
constexpr double footPitch = Lettering::lineSpacing * footStyle.size;

/// Draws both on one line; the left one is shortened if need be.
void drawPair(QPainter &painter, const Lettering &lettering, const QRectF &box, const QString &left,
              const QString &right, const TextStyle &style)
{
    const double taken = right.isEmpty() ? 0 : lettering.widthOf(right, style) + spacing;
    lettering.drawLabel(painter, box.adjusted(0, 0, -taken, 0), left, style);
    lettering.drawLabel(painter, box, right, style, Qt::AlignRight);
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

void drawHeading(QPainter &painter, const Lettering &lettering, const Placement &placement,
                 const Heading &heading)
{
    const QRectF &slot = placement.slot;
    QRectF box(slot.topLeft(), QSizeF(slot.width(), ruleOffset - 1.5 * mm));
    if (heading.number) {
        const QRectF badge(box.topLeft(), QSizeF(box.height(), box.height()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::black);
        painter.drawRoundedRect(badge, 1.6 * mm, 1.6 * mm);
        lettering.drawFigure(painter, badge, QString::number(*heading.number),
                             {6 * mm, QFont::Bold, Qt::white});
        box.setLeft(badge.right() + spacing);
    }
    QString facts = heading.facts;
    if (const std::optional<Tile> &tile = placement.tile) {
        box.setRight(box.right() - drawTileMap(painter, box, *tile) - spacing);
        facts = joinedFacts(
            {facts, Tr::tr("Sheet %1 across, %2 down").arg(tile->place.column + 1).arg(tile->place.row + 1)});
    }
    TextStyle titleStyle{slot.width() > 120 * mm ? 6.4 * mm : 5 * mm, QFont::Bold};
    const double fitting =
        std::floor(titleStyle.size * box.width() / (lettering.widthOf(heading.title, titleStyle) + mm));
    titleStyle.size = std::clamp(fitting, 3.4 * mm, titleStyle.size);
    const double titleHeight = facts.isEmpty() && heading.author.isEmpty() ? box.height() : 6.4 * mm;
    lettering.drawLabel(painter, {box.topLeft(), QSizeF(box.width(), titleHeight)}, heading.title,
                        titleStyle);
    drawPair(painter, lettering, box.adjusted(0, titleHeight + mm, 0, 0),
             heading.author.isEmpty() ? QString() : Tr::tr("by %1").arg(heading.author), facts,
             {.size = slot.width() > 120 * mm ? 3.5 * mm : 3 * mm, .color = mutedText});
    painter.fillRect(QRectF(slot.left(), slot.top() + ruleOffset, slot.width(), 0.3 * mm), Qt::black);
}

QStringList legalLines(const Lettering &lettering, const Metadata &metadata, double width)
{
    return lettering.wrapped(joinedFacts({metadata.copyright, metadata.license}), footStyle, width);
}

double footHeight(const Lettering &lettering, const Puzzle &puzzle, double width)
{
    return inkKeyHeight(lettering, puzzle, width) + mm
           + footPitch * static_cast<double>(1 + legalLines(lettering, puzzle.metadata, width).size());
}

void drawFoot(QPainter &painter, const Lettering &lettering, const Placement &placement, const Puzzle &puzzle,
              bool blackAndWhite, const QString &note)
{
    const QRectF &slot = placement.slot;
    const QRectF key(slot.left(), placement.frame.bottom() + rulerWidth, slot.width(),
                     inkKeyHeight(lettering, puzzle, slot.width()));
    drawInkKey(painter, lettering, key, puzzle, InkStyle::of(puzzle, blackAndWhite));
    QRectF line(slot.left(), key.bottom() + mm, slot.width(), footPitch);
    const QStringList texts = legalLines(lettering, puzzle.metadata, slot.width()) << note;
    for (const QString &text : texts) {
        lettering.drawLabel(painter, line, text, footStyle, Qt::AlignHCenter);
        line.translate(0, footPitch);
    }
}

void drawSolutionsBanner(QPainter &painter, const Lettering &lettering, const QRectF &body, int solutionCount)
{
    const QRectF banner(body.topLeft(), QSizeF(body.width(), 11 * mm));
    painter.fillRect(banner, QColor(230, 230, 230));
    lettering.drawLabel(painter, banner, solutionCount == 1 ? Tr::tr("Solution") : Tr::tr("Solutions"),
                        {6 * mm, QFont::Bold}, Qt::AlignHCenter);
}

void drawPageNumber(QPainter &painter, const Lettering &lettering, const QRectF &body, int number,
                    Qt::AlignmentFlag alignment)
{
    lettering.drawLabel(painter, {body.left(), body.bottom() + 2 * mm, body.width(), 5 * mm},
                        QString::number(number), {3.2 * mm, QFont::Bold}, alignment);
}

} // namespace gridwright::print
