#include "model/nonogram/publish/captions.h"

#include "model/base/tr.h"
#include "model/grid/size_text.h"
#include "model/nonogram/publish/ink_key.h"

namespace gridwright::print {

namespace {

constexpr double ruleOffset = 12.5 * mm;
constexpr double spacing = 3 * mm;

constexpr TextStyle footStyle{.size = 2.6 * mm, .color = mutedText};
constexpr double footPitch = lineSpacing * footStyle.size;

constexpr double badgeSide = ruleOffset - 1.5 * mm;
constexpr double widestTileMap = 20 * mm;

QString factsOfTile(const QString &facts, Cell place)
{
    return joinNonEmpty({facts, Tr::tr("Sheet %1 across, %2 down").arg(place.column + 1).arg(place.row + 1)});
}

/// A heading's words, in lines that fit beside its number.
struct HeadingLines
{
    HeadingLines(const Lettering &lettering, const Heading &heading, double slotWidth, double taken)
        : width(slotWidth - taken - (heading.number ? badgeSide + spacing : 0)),
          titleStyle{slotWidth > 120 * mm ? 6.4 * mm : 5 * mm, QFont::Bold},
          factStyle{.size = slotWidth > 120 * mm ? 3.5 * mm : 3 * mm, .color = mutedText}
    {
        const double fitting =
            std::floor(titleStyle.size * (width - mm) / (lettering.widthOf(heading.title, titleStyle) + mm));
        titleStyle.size = std::clamp(fitting, 3.4 * mm, titleStyle.size);
        title = linesOf(lettering, heading.title, titleStyle);
        const QString credit =
            heading.author.isEmpty() ? QString() : Tr::tr("by %1").arg(singleLine(heading.author));
        if (lettering.widthOf(credit, factStyle) + spacing + lettering.widthOf(heading.facts, factStyle)
            > width) {
            for (const QString &line :
                 linesOf(lettering, credit, factStyle) + linesOf(lettering, heading.facts, factStyle))
                facts.append({line, {}});
        } else if (!credit.isEmpty() || !heading.facts.isEmpty()) {
            facts.append({credit, heading.facts});
        }
    }

    /// Only what would push the grid off its page is shortened.
    QStringList linesOf(const Lettering &lettering, const QString &text, const TextStyle &style) const
    {
        return lettering.linesOf(singleLine(text), style, width, 4);
    }

    double titlePitch() const { return 1.25 * titleStyle.size; }
    double factPitch() const { return 1.2 * factStyle.size; }
    double titleHeight() const
    {
        // One line has room without its leading.
        const double needed = title.size() > 1 ? titlePitch() * static_cast<double>(title.size()) : 0;
        return std::max(facts.isEmpty() ? badgeSide : 6.4 * mm, needed);
    }
    /// Beyond that of a title and one line below it.
    double extraHeight() const
    {
        return facts.isEmpty()
                   ? titleHeight() - badgeSide
                   : titleHeight() - 6.4 * mm + factPitch() * static_cast<double>(facts.size() - 1);
    }

    double width;
    TextStyle titleStyle;
    TextStyle factStyle;
    QStringList title;
    QList<std::pair<QString, QString>> facts; ///< At the left, and at the right.
};

/// A plan of the pages with this one filled, at the right of `box`. Returns its width.
double drawTileMap(QPainter &painter, const QRectF &box, const Tile &tile)
{
    const double side =
        std::min({box.height() / tile.count.height(), widestTileMap / tile.count.width(), 4 * mm});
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

constexpr TextStyle solutionStyle{3.2 * mm, QFont::Bold};
constexpr double solutionPitch = 1.25 * solutionStyle.size;
constexpr double solutionNumberWidth = 8 * mm;

QStringList solutionTitle(const Lettering &lettering, const Puzzle &puzzle, double width)
{
    return lettering.linesOf(singleLine(puzzle.metadata.title), {solutionStyle.size},
                             width - solutionNumberWidth, 4);
}

/// The dedication, the copyright and the licence.
QList<std::pair<QString, TextStyle>> footLines(const Lettering &lettering, const Metadata &metadata,
                                               const SheetOptions &options, double width)
{
    constexpr qsizetype mostLines = 8;
    QList<std::pair<QString, TextStyle>> lines;
    for (const auto &[text, style] :
         {std::pair(options.book ? QString() : options.dedication, TextStyle{4.4 * mm}),
          {singleLine(joinNonEmpty({metadata.copyright, metadata.license})), footStyle}}) {
        for (const QString &line : lettering.linesOf(text, style, width, mostLines))
            lines.append({line, style});
    }
    return lines;
}

} // namespace

Heading headingOf(const QList<SheetEntry> &entries, int index, const SheetOptions &options)
{
    const SheetEntry &entry = entries[index];
    const Metadata &metadata = entry.puzzle.metadata;
    const QString size = sizeText(entry.puzzle.size());
    const QString difficulty = options.showsDifficulty ? entry.difficultyText() : QString();
    const std::optional<int> number =
        entries.size() > 1 || options.book ? std::optional(index + 1) : std::nullopt;
    const QString title = options.keepsTitlesSecret() ? QString() : singleLine(metadata.title);
    if (options.book && (!options.titlesAbovePuzzles || title.isEmpty()))
        return {number, size, metadata.author, difficulty};
    return {number, title.isEmpty() ? Tr::tr("Nonogram") : title, metadata.author,
            joinNonEmpty({size, difficulty})};
}

double headingHeight(const Lettering &lettering, const Heading &heading, double width, bool isOfTile)
{
    Heading longest = heading;
    if (isOfTile)
        longest.facts = factsOfTile(heading.facts, {98, 98});
    return usualHeadingHeight
           + HeadingLines(lettering, longest, width, isOfTile ? widestTileMap + spacing : 0).extraHeight();
}

void drawHeading(PagePainter &painter, const Placement &placement, const Heading &heading)
{
    const QRectF &slot = placement.slot;
    QRectF box(slot.topLeft(), QSizeF(slot.width(), badgeSide));
    if (heading.number) {
        const QRectF badge(box.topLeft(), QSizeF(badgeSide, badgeSide));
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::black);
        painter.drawRoundedRect(badge, 1.6 * mm, 1.6 * mm);
        painter.drawFigure(badge, QString::number(*heading.number), {6 * mm, QFont::Bold, Qt::white});
        box.setLeft(badge.right() + spacing);
    }
    Heading shown = heading;
    double taken = 0;
    if (const std::optional<Tile> &tile = placement.tile) {
        taken = drawTileMap(painter, box, *tile) + spacing;
        shown.facts = factsOfTile(heading.facts, tile->place);
    }
    const HeadingLines lines(painter.lettering(), shown, slot.width(), taken);
    const double spare = lines.titleHeight() - lines.titlePitch() * static_cast<double>(lines.title.size());
    painter.drawLabels({box.left(), box.top() + spare / 2, lines.width, lines.titlePitch()}, lines.title,
                       lines.titleStyle);
    QRectF line(box.left(), box.top() + lines.titleHeight() + 0.8 * mm, lines.width, lines.factPitch());
    for (const auto &[left, right] : lines.facts) {
        painter.drawLabel(line, left, lines.factStyle);
        painter.drawLabel(line, right, lines.factStyle, Qt::AlignRight);
        line.translate(0, line.height());
    }
    painter.fillRect(
        QRectF(slot.left(), slot.top() + ruleOffset + lines.extraHeight(), slot.width(), 0.3 * mm),
        Qt::black);
}

double solutionHeadingHeight(const Lettering &lettering, const Puzzle &puzzle, double width)
{
    const qsizetype lines = std::max<qsizetype>(1, solutionTitle(lettering, puzzle, width).size());
    return static_cast<double>(lines) * solutionPitch + 1.5 * mm;
}

void drawSolutionHeading(PagePainter &painter, const QRectF &slot, std::optional<int> number,
                         const Puzzle &puzzle)
{
    const QStringList title = solutionTitle(painter.lettering(), puzzle, slot.width());
    const QString figure = number ? QString::number(*number) + u'.' : QString();
    const double indent =
        number ? std::min(painter.lettering().widthOf(figure, solutionStyle) + 2 * mm, solutionNumberWidth)
               : 0;
    double widest = 0;
    for (const QString &text : title)
        widest = std::max(widest, painter.lettering().widthOf(text, {solutionStyle.size}));
    QRectF line(slot.topLeft(), QSizeF(slot.width(), solutionPitch));
    line.setLeft(std::max(slot.left(), slot.center().x() - (indent + widest) / 2));
    painter.drawLabel(line, figure, solutionStyle);
    line.setLeft(line.left() + indent);
    painter.drawLabels(line, title, {solutionStyle.size});
}

double footHeight(const Lettering &lettering, const Puzzle &puzzle, const SheetOptions &options, double width)
{
    double height = inkKeyHeight(lettering, puzzle, width) + mm + footPitch;
    for (const auto &line : footLines(lettering, puzzle.metadata, options, width))
        height += lineSpacing * line.second.size;
    return height;
}

void drawFoot(PagePainter &painter, const Placement &placement, const Puzzle &puzzle,
              const SheetOptions &options, const QString &note)
{
    const QRectF &slot = placement.slot;
    const QRectF key(slot.left(), placement.frame.bottom() + rulerWidth, slot.width(),
                     inkKeyHeight(painter.lettering(), puzzle, slot.width()));
    drawInkKey(painter, key, puzzle, InkStyle::of(puzzle, options.blackAndWhite));
    double top = key.bottom() + mm;
    auto lines = footLines(painter.lettering(), puzzle.metadata, options, slot.width());
    lines.append({note, footStyle});
    for (const auto &[text, style] : std::as_const(lines)) {
        const QRectF line(slot.left(), top, slot.width(), lineSpacing * style.size);
        painter.drawLabel(line, text, style, Qt::AlignHCenter);
        top = line.bottom();
    }
}

void drawSolutionsBanner(PagePainter &painter, const QRectF &body, int solutionCount)
{
    const QRectF banner(body.topLeft(), QSizeF(body.width(), 11 * mm));
    painter.fillRect(banner, lightestGrey);
    painter.drawLabel(banner, solutionCount == 1 ? Tr::tr("Solution") : Tr::tr("Solutions"),
                      {6 * mm, QFont::Bold}, Qt::AlignHCenter);
}

void drawPageNumber(PagePainter &painter, const QRectF &body, int number, Qt::AlignmentFlag alignment)
{
    painter.drawLabel({body.left(), body.bottom() + 2 * mm, body.width(), 5 * mm}, QString::number(number),
                      {3.2 * mm, QFont::Bold}, alignment);
}

} // namespace gridwright::print
