#include "model/nonogram/publish/grid_painting.h"

#include <QPainterPath>

namespace gridwright::print {

namespace {

constexpr QColor thinLine(150, 150, 150);

QRectF boxOf(const Placement &placement, QRect cells)
{
    const double side = placement.cellSide();
    return {placement.frame.topLeft() + QPointF(cells.topLeft() - placement.cells.topLeft()) * side,
            QSizeF(cells.size()) * side};
}

/// The lines across `area` whose number passes `wanted`. Line n of an axis comes before its cell n.
template <typename Wanted>
QList<QLineF> linesOf(const Placement &placement, QRect area, Wanted wanted)
{
    QList<QLineF> lines;
    area &= placement.cells;
    if (area.isEmpty())
        return lines;
    for (int row = area.top(); row <= area.bottom() + 1; ++row) {
        if (const QRectF box = boxOf(placement, {area.left(), row, area.width(), 1});
            wanted(Line{Axis::Row, row}))
            lines << QLineF(box.topLeft(), box.topRight());
    }
    for (int column = area.left(); column <= area.right() + 1; ++column) {
        if (const QRectF box = boxOf(placement, {column, area.top(), 1, area.height()});
            wanted(Line{Axis::Column, column}))
            lines << QLineF(box.topLeft(), box.bottomLeft());
    }
    return lines;
}

void stroke(QPainter &painter, const QList<QLineF> &lines, const QColor &color, double width)
{
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::SquareCap));
    painter.drawLines(lines);
}

double clueTypeSize(double cellSide)
{
    return std::min(0.72 * cellSide, 1.6 * mm + 0.36 * cellSide);
}

bool isOnItsColor(Run run, const Palette &palette, InkStyle inks)
{
    return palette.inkCount() > 1 && run.length > 0 && inks.colored;
}

std::pair<QString, TextStyle> figureOf(Run run, const Palette &palette, InkStyle inks, double cellSide)
{
    QString text = QString::number(run.length);
    if (inks.lettered && run.length > 0)
        text += inkLetter(run.ink);
    const double size = clueTypeSize(cellSide);
    return {text, isOnItsColor(run, palette, inks)
                      ? TextStyle{size, QFont::Bold, readableOn(palette.color(run.ink))}
                      : TextStyle{size}};
}

void drawClue(PagePainter &painter, const Placement &placement, Line line, const Puzzle &puzzle,
              InkStyle inks)
{
    const Clue &clue = puzzle.clues[line];
    const int runCount = std::max(1, static_cast<int>(clue.size()));
    for (int index = 0; index < runCount; ++index) {
        const Cell cell = line.cell(index - runCount); // Clues end at the grid's edge.
        if (!placement.cells.contains(cell.point()))
            continue;
        const QRectF box = boxOf(placement, cell.area());
        const Run run = clue.empty() ? Run{0} : clue[index];
        if (isOnItsColor(run, puzzle.palette, inks))
            painter.fillRect(box, puzzle.palette.color(run.ink));
        const auto [text, style] = figureOf(run, puzzle.palette, inks, box.width());
        painter.drawFigure(box, text, style);
    }
}

void drawRulers(PagePainter &painter, const Placement &placement, QSize size)
{
    const TextStyle style{.size = smallestType, .color = mutedText};
    const QRect cells = placement.cells;
    for (int number = heavyEvery; number <= std::max(size.width(), size.height()); number += heavyEvery) {
        if (const Cell last{number - 1, cells.right()};
            placement.rulers.testFlag(Qt::RightEdge) && cells.contains(last.point())) {
            const QRectF box = boxOf(placement, last.area());
            painter.drawFigure({box.topRight(), QSizeF(rulerWidth, box.height())}, QString::number(number),
                               style);
        }
        if (const Cell last{cells.bottom(), number - 1};
            placement.rulers.testFlag(Qt::BottomEdge) && cells.contains(last.point())) {
            const QRectF box = boxOf(placement, last.area());
            painter.drawFigure({box.bottomLeft(), QSizeF(box.width(), 0.8 * rulerWidth)},
                               QString::number(number), style);
        }
    }
}

QColor solutionColor(const Palette &palette, Ink ink, InkStyle inks)
{
    if (inks.colored)
        return palette.color(ink);
    const int grey = ink == backgroundInk ? 255 : inks.greys[ink];
    return {grey, grey, grey};
}

void drawInkLetter(PagePainter &painter, const QRectF &cell, Ink ink, const QColor &fill)
{
    const double size = std::max(smallestType, 0.6 * cell.width());
    painter.drawFigure(cell, inkLetter(ink), {.size = size, .color = readableOn(fill)});
}

/// As a solver would mark it: filled in, or crossed out.
void drawGiven(PagePainter &painter, const QRectF &box, Ink ink, const Palette &palette, InkStyle inks)
{
    if (ink == backgroundInk) {
        const double inset = box.width() / 4;
        const QRectF cross = box.adjusted(inset, inset, -inset, -inset);
        stroke(painter, {{cross.topLeft(), cross.bottomRight()}, {cross.topRight(), cross.bottomLeft()}},
               Qt::black, thinnestLine);
        return;
    }
    // A white ink would pass for an open cell without its letter.
    const QColor color = palette.inkCount() > 1 ? solutionColor(palette, ink, inks) : Qt::black;
    painter.fillRect(box, color);
    if (palette.inkCount() > 1 && (inks.lettered || color.lightnessF() > 0.9))
        drawInkLetter(painter, box, ink, color);
}

/// One path per ink, since separate rectangles show seams on screens.
std::vector<QPainterPath> inkShapes(const Placement &placement, const Picture &picture, int inkCount)
{
    std::vector<QPainterPath> shapes(inkCount + 1);
    for (int row = 0; row < picture.height(); ++row) {
        const std::span<const Ink> cells = picture.row(row);
        for (int start = 0, end = 0; start < picture.width(); start = end) {
            while (end < picture.width() && cells[end] == cells[start])
                ++end;
            if (cells[start] != backgroundInk)
                shapes[cells[start]].addRect(boxOf(placement, {start, row, end - start, 1}));
        }
    }
    return shapes;
}

} // namespace

double smallestClueType(const Lettering &lettering, const Puzzle &puzzle, InkStyle inks, double cellSide)
{
    std::map<Ink, int> longest;
    for (const Axis axis : axes) {
        for (const Clue &clue : puzzle.clues.along(axis)) {
            for (const Run run : clue)
                longest[run.ink] = std::max(longest[run.ink], run.length);
        }
    }
    double smallest = clueTypeSize(cellSide);
    for (const auto &[ink, length] : longest) {
        const auto [text, style] = figureOf({length, ink}, puzzle.palette, inks, cellSide);
        smallest = std::min(smallest, lettering.fittingSize(text, style, cellSide));
    }
    return smallest;
}

void drawPuzzle(PagePainter &painter, const Placement &placement, const Puzzle &puzzle, InkStyle inks)
{
    const QSize size = puzzle.size();
    const QRect extent = extentOf(puzzle.clues);
    const QRect grid({}, size);
    const QRect rowClues(extent.left(), 0, -extent.left(), size.height());
    const QRect columnClues(0, extent.top(), size.width(), -extent.top());

    for (const QRect band : {rowClues & placement.cells, columnClues & placement.cells}) {
        if (!band.isEmpty())
            painter.fillRect(boxOf(placement, band), lightestGrey);
    }
    for (const Axis axis : axes) {
        for (int index = 0; index < lineCount(size, axis); ++index)
            drawClue(painter, placement, {axis, index}, puzzle, inks);
    }

    for (const auto [cell, ink] : puzzle.clues.givens) {
        if (placement.cells.contains(cell.point()))
            drawGiven(painter, boxOf(placement, cell.area()), ink, puzzle.palette, inks);
    }
    const auto linesWhere = [&](auto wanted) {
        return linesOf(placement, rowClues, wanted) + linesOf(placement, columnClues, wanted)
               + linesOf(placement, grid, wanted);
    };
    const auto isBorder = [&](Line line) {
        return line.index == 0 || line.index == lineCount(size, line.axis)
               || line.index == (line.axis == Axis::Row ? extent.top() : extent.left());
    };
    const auto isFifth = [](Line line) { return line.index > 0 && line.index % heavyEvery == 0; };
    stroke(painter, linesWhere([&](Line line) { return !isFifth(line) && !isBorder(line); }), thinLine,
           thinnestLine);
    stroke(painter, linesWhere(isFifth), Qt::black, 0.4 * mm);
    stroke(painter, linesWhere(isBorder), Qt::black, 0.55 * mm);
    drawRulers(painter, placement, size);
}

void drawSolution(PagePainter &painter, const Placement &placement, const Picture &picture,
                  const Palette &palette, InkStyle inks)
{
    painter.fillRect(placement.frame, solutionColor(palette, backgroundInk, inks));
    const double side = placement.cellSide();
    const auto linesEvery = [&](int step) {
        return linesOf(placement, picture.area(), [step](Line line) { return line.index % step == 0; });
    };
    // Under the inks, or the picture would turn grey.
    if (side >= smallestRuledCell)
        stroke(painter, linesEvery(1), QColor(185, 185, 185), thinnestLine);
    const std::vector<QPainterPath> shapes = inkShapes(placement, picture, palette.inkCount());
    for (Ink ink = 1; ink <= palette.inkCount(); ++ink)
        painter.fillPath(shapes[ink], solutionColor(palette, ink, inks));

    if (inks.lettered && side >= smallestLetteredCell) {
        forEachCell(picture.area(), [&](Cell cell) {
            if (const Ink ink = picture[cell]; ink != backgroundInk)
                drawInkLetter(painter, boxOf(placement, cell.area()), ink, solutionColor(palette, ink, inks));
        });
    }
    if (placement.rulers && heavyEvery * side >= 3 * smallestRuledCell)
        stroke(painter, linesEvery(heavyEvery), QColor(110, 110, 110), thinnestLine);
    painter.setPen(QPen(Qt::black, 0.35 * mm, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(placement.frame);
}

} // namespace gridwright::print
