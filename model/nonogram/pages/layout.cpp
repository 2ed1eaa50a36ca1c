#include "model/nonogram/pages/layout.h"

#include "model/grid/grid.h"
#include "model/grid/lines.h"

namespace gridwright::pages {

namespace {

/// Of a cell, the least height of a digit.
constexpr double lowestDigit = 0.14;
/// In cells, how far from the grid a clue may end.
constexpr int farthestFirstNumber = 3;
/// Of the usual height of the digits. Two-digit numbers are often set smaller.
constexpr double lowestWord = 0.6;
constexpr double highestWord = 1.45;

/// So that what is written for the rows serves for the columns too.
QRect along(Axis axis, QRect cells)
{
    return axis == Axis::Row ? cells : QRect(cells.y(), cells.x(), cells.height(), cells.width());
}

/// Where a box starts and ends in the direction of a line of this axis.
cv::Range extentOf(cv::Rect box, Axis axis)
{
    return axis == Axis::Row ? cv::Range(box.x, box.br().x) : cv::Range(box.y, box.br().y);
}

/// Around what is written in a cell; empty for nothing as high as a digit.
cv::Rect contentOf(const Writing &writing, Cell cell, double lowest)
{
    cv::Rect box;
    const std::vector<cv::Rect> blots = writing.blotsIn(cell.area());
    const auto highest = std::ranges::max_element(blots, {}, &cv::Rect::height);
    for (const cv::Rect &blot : blots) {
        if (blot.height > 0.4 * highest->height)
            box |= blot;
    }
    return box.height >= lowest ? box : cv::Rect();
}

bool holdsNumber(const Writing &writing, Cell cell)
{
    const cv::Rect box = contentOf(writing, cell, 2 * lowestDigit * writing.page().cellSide);
    return !box.empty() && writing.read(box).isClear();
}

/// The first line with numbers in most of its cells and few in the next, or else -1.
int lastLineOfClues(const std::vector<int> &numbers, int length)
{
    for (int line = 0; line + 1 < std::ssize(numbers); ++line) {
        if (numbers[line] - numbers[line + 1] > std::max(2.0, 0.3 * length)
            && numbers[line + 1] < 0.6 * numbers[line])
            return line;
    }
    return -1;
}

/// The cells before the playing area in one of its lines, or in the line next to it.
QRect stripOf(QRect area, Line line)
{
    const QRect lines = along(line.axis, area);
    return along(line.axis, {0, lines.top() + line.index, lines.left(), 1});
}

/// The height of the clear number that is nearest to the grid, or 0.
int nearestDigitHeight(const Writing &writing, QRect area, Line line)
{
    QRect near = along(line.axis, stripOf(area, line));
    near.setLeft(near.right() + 1 - farthestFirstNumber);
    std::vector<cv::Rect> blots = writing.blotsIn(along(line.axis, near));
    std::ranges::sort(blots, std::greater(), [&](cv::Rect blot) { return extentOf(blot, line.axis).end; });
    const int side = writing.page().cellSide;
    const auto digit = std::ranges::find_if(blots, [&](cv::Rect blot) {
        return blot.height >= lowestDigit * side && blot.height < 1.1 * side && blot.width < 1.2 * side
               && writing.read(blot).isClear();
    });
    return digit == blots.end() ? 0 : digit->height;
}

int usualDigitHeight(const Writing &writing, QRect area, Axis axis)
{
    constexpr int sampledLines = 12;
    const int count = lineCount(area.size(), axis);
    std::vector<int> heights;
    for (int index = 0; index < count; index += 1 + count / (sampledLines + 1)) {
        if (const int height = nearestDigitHeight(writing, area, {axis, index}))
            heights.push_back(height);
    }
    std::ranges::sort(heights);
    return heights.empty() ? 0 : heights[heights.size() / 2];
}

std::vector<cv::Rect> boxedWords(const Writing &writing, QRect strip, int digitHeight)
{
    std::vector<cv::Rect> boxes;
    forEachCell(strip,
                [&](Cell cell) { boxes.push_back(contentOf(writing, cell, lowestWord * digitHeight)); });
    return boxes;
}

std::vector<cv::Rect> looseWords(const Writing &writing, QRect strip, Axis axis, int digitHeight)
{
    // The numbers of neighbouring columns may touch, so each strip takes its part of a blot.
    const cv::Rect pixels = writing.page().pixelsOf(strip);
    std::vector<cv::Rect> blots;
    for (const cv::Rect &blot : writing.blotsIn(along(axis, along(axis, strip).adjusted(0, -2, 0, 2)))) {
        const cv::Rect part = writing.tightened(blot & pixels);
        const bool isOverhang =
            part.area() < 0.5 * blot.area() && extentOf(part, otherAxis(axis)).size() < 0.4 * digitHeight;
        if (part.height > 0.3 * digitHeight && !isOverhang)
            blots.push_back(part);
    }
    std::ranges::sort(blots, {}, [axis](cv::Rect blot) { return extentOf(blot, axis).start; });

    std::vector<cv::Rect> joined;
    for (const cv::Rect &blot : blots) {
        const cv::Range own = extentOf(blot, axis);
        const cv::Range last = joined.empty() ? cv::Range() : extentOf(joined.back(), axis);
        const bool overlaps = last.end - own.start > 0.3 * std::min(own.size(), last.size());
        const bool isBroken = axis == Axis::Column && own.end - last.start < 1.15 * digitHeight;
        if (!joined.empty() && (overlaps || isBroken))
            joined.back() |= blot;
        else
            joined.push_back(blot);
    }
    if (axis == Axis::Row)
        return joined;

    // So may the numbers within a column.
    std::vector<cv::Rect> boxes;
    for (const cv::Rect &box : joined) {
        const int count = std::max(1, cvRound(0.95 * box.height / digitHeight));
        for (int index = 0; index < count; ++index)
            boxes.push_back(writing.tightened(
                {box.x, box.y + index * box.height / count, box.width, box.height / count}));
    }
    return boxes;
}

/// Reads outwards from the grid, until a wide gap ends the clue.
std::vector<Word> wordsOf(const Writing &writing, const std::vector<cv::Rect> &boxes, int gridEdge, Axis axis,
                          int digitHeight)
{
    const int side = writing.page().cellSide;
    std::vector<Word> words;
    int edge = gridEdge;
    for (auto box = boxes.rbegin(); box != boxes.rend(); ++box) {
        if (box->height < lowestWord * digitHeight || box->height > highestWord * digitHeight)
            continue;
        if (edge - extentOf(*box, axis).end
            > (words.empty() ? farthestFirstNumber * side : std::min(1.1 * side, 3.0 * digitHeight)))
            break;
        edge = extentOf(*box, axis).start;
        words.insert(words.begin(), writing.read(*box));
    }
    return words;
}

} // namespace

double ClueBand::clearShare() const
{
    const auto clear = std::ranges::count_if(
        lines, [](const auto &words) { return !words.empty() && words.back().isClear(); });
    return static_cast<double>(clear) / static_cast<double>(lines.size());
}

QRect playingArea(const Writing &writing)
{
    const FlatPage &page = writing.page();
    std::vector<int> inRow(page.lattice.height());
    std::vector<int> inColumn(page.lattice.width());
    Mask isNumber(page.lattice.size());
    cv::parallel_for_(cv::Range(0, isNumber.height()), [&](const cv::Range &rows) {
        forEachCell({0, rows.start, isNumber.width(), rows.size()}, [&](Cell cell) {
            isNumber[cell] = holdsNumber(writing, Cell::at(cell.point() + page.lattice.topLeft()));
        });
    });
    forEachCell(isNumber.area(), [&](Cell cell) {
        inRow[cell.row] += isNumber[cell];
        inColumn[cell.column] += isNumber[cell];
    });

    // Some apps repeat the clues below the grid and on its right.
    const auto span = [](std::vector<int> numbers, int length) {
        const int first = lastLineOfClues(numbers, length) + 1;
        numbers.erase(numbers.begin(), numbers.begin() + first);
        std::ranges::reverse(numbers);
        return cv::Range(first,
                         first + static_cast<int>(numbers.size()) - 1 - lastLineOfClues(numbers, length));
    };
    const cv::Range rows = span(inRow, isNumber.width());
    const cv::Range columns = span(inColumn, isNumber.height());
    return QRect(columns.start, rows.start, columns.size(), rows.size()).translated(page.lattice.topLeft());
}

QRect fittedToClues(const Writing &writing, QRect area)
{
    for (const Axis axis : axes) {
        const int digitHeight = usualDigitHeight(writing, area, axis);
        const auto hasClue = [&](int index) {
            const int height = nearestDigitHeight(writing, area, {axis, index});
            return height > lowestWord * digitHeight && height < highestWord * digitHeight;
        };
        const int length = lineLength(area.size(), axis);
        const auto cellAt = [&](int index, int position) {
            return Cell::at(Line{axis, index}.cell(position).point() + area.topLeft());
        };
        // A line that holds clues itself has the corner of the sheet beside it, where anything may be drawn.
        const auto isMissedLine = [&](int index) {
            int numbers = 0;
            for (int position = 0; position < length; ++position)
                numbers += holdsNumber(writing, cellAt(index, position));
            return 3 * numbers < length && hasClue(index);
        };
        const auto isNoLine = [&](int index) {
            int ruled = 0;
            for (int position = 1; position < length; ++position)
                ruled += writing.hasLineBefore(cellAt(index, position).area(), axis);
            return 2 * ruled < length - 1 && lineCount(area.size(), axis) > 1 && !hasClue(index);
        };
        while (isNoLine(0))
            area = along(axis, along(axis, area).adjusted(0, 1, 0, 0));
        while (isNoLine(lineCount(area.size(), axis) - 1))
            area = along(axis, along(axis, area).adjusted(0, 0, 0, -1));
        while (isMissedLine(-1))
            area = along(axis, along(axis, area).adjusted(0, -1, 0, 0));
        while (isMissedLine(lineCount(area.size(), axis)))
            area = along(axis, along(axis, area).adjusted(0, 0, 0, 1));
    }
    return area;
}

ClueBand clueBand(const Writing &writing, QRect area, Axis axis, const Writing *inverse)
{
    const int count = lineCount(area.size(), axis);
    ClueBand band{std::vector<std::vector<Word>>(count), usualDigitHeight(writing, area, axis)};
    if (band.digitHeight == 0)
        return band;

    const QRect lines = along(axis, area);
    const bool isBoxed = writing.hasLineBefore(along(axis, {lines.left() - 1, lines.top(), 1, count}), axis);
    band.isRunningText = axis == Axis::Row && !isBoxed;
    cv::parallel_for_(cv::Range(0, count), [&](const cv::Range &range) {
        for (int index = range.start; index < range.end; ++index) {
            const QRect strip = stripOf(area, {axis, index});
            const auto wordsIn = [&](const Writing &each) {
                const auto boxes = isBoxed ? boxedWords(each, strip, band.digitHeight)
                                           : looseWords(each, strip, axis, band.digitHeight);
                return wordsOf(each, boxes, lines.left() * each.page().cellSide, axis, band.digitHeight);
            };
            std::vector<Word> &words = band.lines[index];
            words = wordsIn(writing);
            if (inverse && std::ranges::none_of(words, &Word::isClear)) {
                if (std::vector<Word> others = wordsIn(*inverse);
                    !others.empty() && std::ranges::all_of(others, &Word::isClear))
                    words = std::move(others);
            }
        }
    });
    return band;
}

} // namespace gridwright::pages
