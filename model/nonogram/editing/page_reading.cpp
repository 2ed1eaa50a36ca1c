#include "model/nonogram/editing/page_reading.h"

#include "model/base/tr.h"
#include "model/nonogram/hints/wording.h"
#include "model/nonogram/imaging/source_image.h"

namespace gridwright {

namespace {

QString doubtfulLinesText(const Page &page)
{
    QStringList parts;
    for (const Axis axis : axes) {
        QStringList numbers;
        for (const Line line : page.doubtfulLines) {
            if (line.axis == axis)
                numbers << QString::number(line.index + 1);
        }
        if (const auto count = static_cast<int>(numbers.size()); count > 0) {
            const QString rows = count == 1 ? Tr::tr("row %1") : Tr::tr("rows %1");
            const QString columns = count == 1 ? Tr::tr("column %1") : Tr::tr("columns %1");
            parts << (axis == Axis::Row ? rows : columns).arg(numbers.join(", "));
        }
    }
    return parts.join("; ");
}

} // namespace

Result<QImage> pageImageOf(const Source &source, const Stop &stop)
{
    Result<QImage> image = source.image.isNull()
                               ? loadPixels(source.bytes, source.location.path, largestPageSide, stop)
                               : preparePixels(source.image, largestPageSide);
    return image ? onWhitePaper(*std::move(image)) : image;
}

std::optional<Page> readPageFromSource(const Source &source, const Stop &stop)
{
    const Result<QImage> image = pageImageOf(source, stop);
    return image ? readPage(*image, stop) : std::nullopt;
}

Result<Puzzle> puzzleFromPage(const Page &page)
{
    if (page.isCertain())
        return page.puzzle();
    return Problem{
        Tr::tr("the image shows a nonogram, but some clues are in doubt (%1); open it by itself in "
               "the window to correct them")
            .arg(doubtfulLinesText(page))};
}

Marks marksFromPage(const Page &page)
{
    Marks marks(page.marks.size());
    std::ranges::transform(page.marks.values(), marks.values().begin(),
                           [](std::optional<Ink> ink) { return ink ? markFor(*ink) : noMark; });
    return marks;
}

bool isAsRead(const Page &page, const TypedClues &typed, Line line)
{
    return line.index < typed.count(line.axis) && typed.along(line.axis)[line.index].clue == page.clues[line];
}

int doubtfulNumberIn(const Page &page, Line line)
{
    for (int index = 0; const Page::Number &number : page.numbers) {
        if (number.line != line)
            continue;
        if (number.isDoubtful)
            return index;
        ++index;
    }
    return -1;
}

std::vector<ClueFinding> doubtfulLineFindings(const Page &page, const TypedClues &typed)
{
    std::vector<ClueFinding> doubts;
    for (const Line line : page.doubtfulLines) {
        if (isAsRead(page, typed, line))
            doubts.push_back({.text = Tr::tr("%1: is it “%2”?").arg(lineName(line), typed.text(line)),
                              .lines = {line},
                              .isCertain = false});
    }
    return doubts;
}

} // namespace gridwright
