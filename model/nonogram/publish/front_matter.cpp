#include "model/nonogram/publish/front_matter.h"

#include "model/base/tr.h"
#include "model/nonogram/publish/grid_painting.h"

#include <QPainter>

namespace gridwright::print {

namespace {

const TextStyle pageTitle{8 * mm, QFont::Bold};

QRectF from(QRectF body, double share)
{
    body.setTop(body.top() + share * body.height());
    return body;
}

void drawRule(QPainter &painter, QRectF &box)
{
    painter.fillRect(QRectF(box.center().x() - 15 * mm, box.top() + 5 * mm, 30 * mm, 0.5 * mm), Qt::black);
    box.setTop(box.top() + 10 * mm);
}

/// The example as far as it is solved: `#` is filled, `.` crossed out, and `?` open.
Puzzle exampleAt(const QString &marks)
{
    constexpr int side = 5;
    const QString house = "..#.."
                          ".###."
                          "#####"
                          ".#.#."
                          ".###.";
    Picture picture({side, side});
    Givens known;
    forEachCell(picture.area(), [&](Cell cell) {
        picture[cell] = house[cell.row * side + cell.column] == u'#' ? 1 : backgroundInk;
        if (marks[cell.row * side + cell.column] != u'?')
            known.push_back({cell});
    });
    return {.clues = cluesOf(picture, known)};
}

} // namespace

void drawTitlePage(QPainter &painter, const Lettering &lettering, const QRectF &body,
                   const SheetOptions &options)
{
    const QString title = singleLine(options.title).isEmpty() ? Tr::tr("Nonograms") : options.title;
    TextStyle style{body.width() / 9, QFont::Bold};
    while (style.size > pageTitle.size / 2 && lettering.wrapped(title, style, body.width()).size() > 3)
        style.size *= 0.9;
    QRectF box = from(body, 0.25);
    lettering.drawParagraph(painter, box, title, style, Qt::AlignHCenter);
    drawRule(painter, box);
    lettering.drawParagraph(painter, box, options.author, {6 * mm}, Qt::AlignHCenter);
}

void drawCopyrightPage(QPainter &painter, const Lettering &lettering, const QRectF &body,
                       const SheetOptions &options)
{
    const TextStyle style;
    const QString copyright =
        options.copyright.isEmpty() && !options.author.isEmpty() ? "© " + options.author : options.copyright;
    const QStringList paragraphs = QStringList{options.title, copyright} + options.imprint.split(u'\n');
    double height = 0;
    for (const QString &paragraph : paragraphs)
        height += static_cast<double>(lettering.wrapped(paragraph, style, body.width()).size())
                      * Lettering::lineSpacing * style.size
                  + 2 * mm;
    QRectF box = from(body, std::max(0.0, 1 - height / body.height()));
    for (const QString &paragraph : paragraphs) {
        lettering.drawParagraph(painter, box, paragraph, style);
        box.setTop(box.top() + 2 * mm);
    }
}

void drawContents(QPainter &painter, const Lettering &lettering, const QRectF &body, const PagePlan &plan)
{
    QList<std::pair<QString, int>> lines;
    for (int number = 1; const Page &page : plan.pages) {
        if (page.kind == Page::Kind::HowToSolve)
            lines.append({Tr::tr("How to Solve"), number});
        else if (page.kind == Page::Kind::Section)
            lines.append({plan.sections[page.section].name, number});
        else if (page.kind == Page::Kind::Solutions && plan.pages[number - 2].kind != Page::Kind::Solutions)
            lines.append({Tr::tr("Solutions"), number});
        ++number;
    }
    QRectF box = from(body, 0.08);
    lettering.drawParagraph(painter, box, Tr::tr("Contents"), pageTitle, Qt::AlignHCenter);
    drawRule(painter, box);
    const double pitch = std::min(10 * mm, box.height() / static_cast<double>(lines.size()));
    const TextStyle style{std::min(4.4 * mm, 0.75 * pitch)};
    QRectF line(box.left() + 0.1 * box.width(), box.top(), 0.8 * box.width(), pitch);
    for (const auto &[name, number] : std::as_const(lines)) {
        lettering.drawLabel(painter, line.adjusted(0, 0, -12 * mm, 0), name, style);
        lettering.drawLabel(painter, line, QString::number(number), style, Qt::AlignRight);
        line.translate(0, pitch);
    }
}

void drawHowToSolve(QPainter &painter, const Lettering &lettering, const QRectF &body,
                    const QList<SheetEntry> &entries)
{
    QStringList rules{Tr::tr(
        "Fill in cells to reveal a picture. The numbers beside a row, or above a column, give the lengths of "
        "its runs of filled cells, in order. At least one empty cell lies between two runs.")};
    if (std::ranges::any_of(entries,
                            [](const SheetEntry &each) { return each.puzzle.palette.inkCount() > 1; }))
        rules << Tr::tr(
            "In colour, each number shows the colour of its run. Runs of different colours may touch.");
    if (std::ranges::any_of(entries,
                            [](const SheetEntry &each) { return !each.puzzle.clues.givens.empty(); }))
        rules << Tr::tr("Some puzzles start with a few cells filled in or crossed out for you.");
    const std::array<std::pair<QString, QString>, 4> steps{{
        {"??????????"
         "#####"
         "??????????",
         Tr::tr("Start with the large numbers. The 5 takes up its whole row.")},
        {".???."
         ".???."
         "#####"
         ".???."
         ".???.",
         Tr::tr("The outer columns now have their 1. Cross out the cells that must stay empty.")},
        {".???."
         ".###."
         "#####"
         ".#.#."
         ".###.",
         Tr::tr("Three rows have three cells left. That is just enough for a 3, or for 1 and 1 with a gap.")},
        {"..#.."
         ".###."
         "#####"
         ".#.#."
         ".###.",
         Tr::tr("Go back to the columns. Only the middle one still needs a cell, and the picture is done.")},
    }};
    const TextStyle style{
        std::clamp(std::min(body.width() / 36, body.height() / 54), smallestType, 4.4 * mm)};
    QRectF box = body;
    lettering.drawParagraph(painter, box, Tr::tr("How to Solve"), pageTitle, Qt::AlignHCenter);
    for (const QString &rule : std::as_const(rules)) {
        box.setTop(box.top() + 2.5 * mm);
        lettering.drawParagraph(painter, box, rule, style);
    }
    box.setTop(box.top() + 6 * mm);
    const double pitch = box.height() / steps.size();
    for (const auto &[marks, text] : steps) {
        const Puzzle example = exampleAt(marks);
        const QRect extent = extentOf(example.clues);
        const double side = std::min(pitch - 4 * mm, 0.4 * box.width());
        const QRectF frame(box.topLeft(), QSizeF(side, side));
        drawPuzzle(painter, lettering, {.cells = extent, .frame = frame, .hasRulers = false}, example, {});
        QRectF beside = box.adjusted(side + 7 * mm, side / 3, 0, 0);
        lettering.drawParagraph(painter, beside, text, style);
        box.setTop(box.top() + pitch);
    }
}

void drawSectionPage(QPainter &painter, const Lettering &lettering, const QRectF &body,
                     const Section &section)
{
    QRectF box = from(body, 0.33);
    lettering.drawParagraph(painter, box, section.name, {body.width() / 11, QFont::Bold}, Qt::AlignHCenter);
    drawRule(painter, box);
    const QString numbers =
        section.count == 1
            ? Tr::tr("Puzzle %1").arg(section.first + 1)
            : Tr::tr("Puzzles %1 to %2").arg(section.first + 1).arg(section.first + section.count);
    lettering.drawParagraph(painter, box, numbers, {4.4 * mm}, Qt::AlignHCenter);
}

} // namespace gridwright::print
