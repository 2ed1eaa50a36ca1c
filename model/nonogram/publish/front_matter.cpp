#include "model/nonogram/publish/front_matter.h"

#include "model/base/tr.h"
#include "model/nonogram/publish/grid_painting.h"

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

/// Large words above a rule, and smaller ones below it.
void drawOpening(PagePainter &painter, const QRectF &body, const QString &title, double size,
                 const QString &below)
{
    const TextStyle style{size, QFont::Bold};
    const auto lines = static_cast<double>(painter.lettering().linesOf(title, style, body.width(), 3).size());
    QRectF box = from(body, 0.4);
    const double height = std::min(1.25 * size * lines, 0.4 * body.height());
    painter.drawFitted({body.left(), box.top() - height, body.width(), height}, title, style);
    drawRule(painter, box);
    box.setHeight(0.12 * body.height());
    painter.drawFitted(box, below, {4.8 * mm});
}

QStringList copyrightLines(const Lettering &lettering, const QRectF &body, const SheetOptions &options)
{
    const QString copyright =
        options.copyright.isEmpty() && !options.author.isEmpty() ? "© " + options.author : options.copyright;
    QStringList paragraphs{options.bookTitle(), copyright, options.imprint};
    paragraphs.removeAll(QString());
    return lettering.linesOf(paragraphs.join("\n\n"), {}, body.width());
}

constexpr double copyrightPitch = lineSpacing * TextStyle().size;
constexpr double contentsTop = 35 * mm;
constexpr double closestContents = 6 * mm;

} // namespace

void drawTitlePage(PagePainter &painter, const QRectF &body, const SheetOptions &options)
{
    drawOpening(painter, body, options.bookTitle(), body.width() / 9, options.subtitle);
    painter.drawFitted(from(body, 0.7), options.author, {6 * mm});
}

int copyrightPageCount(const Lettering &lettering, const QRectF &body, const SheetOptions &options)
{
    return dividedUp(copyrightLines(lettering, body, options).size(),
                     timesWithin(body.height(), copyrightPitch));
}

void drawCopyrightPage(PagePainter &painter, const QRectF &body, const SheetOptions &options, int index)
{
    const qsizetype perPage = timesWithin(body.height(), copyrightPitch);
    const QStringList lines =
        copyrightLines(painter.lettering(), body, options).mid(index * perPage, perPage);
    const double top =
        index > 0 ? body.top() : body.bottom() - copyrightPitch * static_cast<double>(lines.size());
    painter.drawLabels({body.left(), top, body.width(), copyrightPitch}, lines, {});
}

int contentsPageCount(const QRectF &body, const std::vector<Section> &sections)
{
    const auto named =
        std::ranges::count_if(sections, [](const Section &each) { return !each.name.isEmpty(); });
    return dividedUp(named + 2, timesWithin(body.height() - contentsTop, closestContents));
}

void drawContents(PagePainter &painter, const PagePlan &plan, int index)
{
    QList<std::pair<QString, int>> lines;
    for (int number = 1; const Page &page : plan.pages) {
        if (page.kind == Page::Kind::HowToSolve)
            lines.append({Tr::tr("How to Solve"), number});
        else if (page.kind == Page::Kind::Section)
            lines.append({plan.sections[page.index].name, number});
        if (page.kind == Page::Kind::Solutions || page.kind == Page::Kind::SolutionsTitle) {
            lines.append({Tr::tr("Solutions"), number});
            break;
        }
        ++number;
    }
    const QRectF body = plan.body();
    QRectF box = body.adjusted(0, contentsTop - 10 * mm - lineSpacing * pageTitle.size, 0, 0);
    painter.drawParagraph(box, Tr::tr("Contents"), pageTitle, Qt::AlignHCenter);
    drawRule(painter, box);
    const double pitch =
        std::clamp(box.height() / static_cast<double>(lines.size()), closestContents, 10 * mm);
    const qsizetype perPage = timesWithin(body.height() - contentsTop, closestContents);
    const TextStyle style{4.4 * mm};
    QRectF line(box.left() + 0.1 * box.width(), box.top(), 0.8 * box.width(), pitch);
    for (const auto &[name, number] : lines.mid(index * perPage, perPage)) {
        painter.drawLabel(line.adjusted(0, 0, -12 * mm, 0), name, style);
        painter.drawLabel(line, QString::number(number), style, Qt::AlignRight);
        line.translate(0, pitch);
    }
}

void drawHowToSolve(PagePainter &painter, const QRectF &body, const QList<SheetEntry> &entries,
                    bool blackAndWhite)
{
    QStringList rules{Tr::tr(
        "Fill in cells to reveal a picture. The numbers beside a row, or above a column, give the lengths of "
        "its runs of filled cells, in order. At least one empty cell lies between two runs.")};
    if (std::ranges::any_of(entries,
                            [](const SheetEntry &each) { return each.puzzle.palette.inkCount() > 1; }))
        rules << (blackAndWhite ? Tr::tr("A letter after a number names the colour of its run; the key is "
                                         "below the grid. Runs of different colours may touch.")
                                : Tr::tr("In colour, each number shows the colour of its run. Runs of "
                                         "different colours may touch."));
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
         Tr::tr("Three open cells are just enough for a 3, or for 1 and 1 with a gap. Fill in those rows.")},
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
    painter.drawParagraph(box, Tr::tr("How to Solve"), pageTitle, Qt::AlignHCenter);
    for (const QString &rule : std::as_const(rules)) {
        box.setTop(box.top() + 2.5 * mm);
        painter.drawParagraph(box, rule, style);
    }
    box.setTop(box.top() + 6 * mm);
    const double pitch = box.height() / steps.size();
    for (const auto &[marks, text] : steps) {
        const Puzzle example = exampleAt(marks);
        const QRect extent = extentOf(example.clues);
        const double side = std::min(pitch - 4 * mm, 0.4 * box.width());
        const QRectF frame(box.topLeft(), QSizeF(side, side));
        drawPuzzle(painter, {.cells = extent, .frame = frame, .rulers = {}}, example, {});
        QRectF beside = box.adjusted(side + 7 * mm, 0, 0, 0);
        const auto lines =
            static_cast<double>(painter.lettering().linesOf(text, style, beside.width()).size());
        beside.translate(0, std::max(0.0, side - lines * lineSpacing * style.size) / 2);
        painter.drawParagraph(beside, text, style);
        box.setTop(box.top() + pitch);
    }
}

void drawSectionPage(PagePainter &painter, const QRectF &body, const Section &section)
{
    const QString numbers =
        section.count == 1
            ? Tr::tr("Puzzle %1").arg(section.first + 1)
            : Tr::tr("Puzzles %1 to %2").arg(section.first + 1).arg(section.first + section.count);
    drawOpening(painter, body, section.name, body.width() / 11, numbers);
}

} // namespace gridwright::print
