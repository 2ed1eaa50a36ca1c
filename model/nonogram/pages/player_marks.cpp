#include "model/nonogram/pages/player_marks.h"

namespace gridwright::pages {

namespace {

/// In grey levels. Shading changes gradually over a page, so it leaves no such step between the cells.
constexpr int leastStepToFilled = 30;
constexpr int faintestCross = 35;

/// The middle of a cell, by the share of its side.
cv::Mat1b middleOf(const FlatPage &page, Cell cell, double share)
{
    const int inset = cvRound(page.cellSide * (1 - share) / 2);
    return page.grey(page.pixelsOf(cell.area()) + cv::Point(inset, inset) - cv::Size(2 * inset, 2 * inset));
}

/// What most of a cell is, near its sides, where neither a cross nor a dot reaches.
int shadeOf(const FlatPage &page, Cell cell)
{
    const cv::Mat1b middle = middleOf(page, cell, 0.66);
    const int last = middle.rows - 1;
    std::array<int, 4> sides{middle(0, last / 2), middle(last, last / 2), middle(last / 2, 0),
                             middle(last / 2, last)};
    std::ranges::sort(sides);
    return (sides[1] + sides[2]) / 2;
}

/// Or a dot. It covers the middle of the cell, and is larger than a speck.
bool hasCross(const FlatPage &page, Cell cell, int shade)
{
    cv::Mat1b contrast;
    cv::absdiff(middleOf(page, cell, 0.5), shade, contrast);
    return std::abs(cv::mean(middleOf(page, cell, 0.12))[0] - shade) > faintestCross
           && cv::countNonZero(contrast > faintestCross) > 0.05 * static_cast<double>(contrast.total());
}

/// The shade that parts two kinds of cells, if there are two.
std::optional<int> dividingShade(std::vector<int> shades)
{
    std::ranges::sort(shades);
    std::optional<int> dividing;
    int widest = leastStepToFilled;
    for (std::size_t index = 1; index < shades.size(); ++index) {
        if (const int step = shades[index] - shades[index - 1]; step > widest) {
            widest = step;
            dividing = shades[index] - step / 2;
        }
    }
    return dividing;
}

} // namespace

Page::Marks playerMarks(const FlatPage &page, QRect area, const Picture &solution)
{
    const auto onPage = [&](Cell cell) { return Cell::at(cell.point() + area.topLeft()); };
    Grid<int> shades(area.size());
    forEachCell(shades.area(), [&](Cell cell) { shades[cell] = shadeOf(page, onPage(cell)); });
    const auto dividing = dividingShade({shades.values().begin(), shades.values().end()});

    // Paper is the kind that covers more of the picture's background, or else the kind that is like the
    // margins.
    std::array<int, 2> strays{};
    std::array<int, 2> counts{};
    forEachCell(shades.area(), [&](Cell cell) {
        const bool isLight = shades[cell] > dividing.value_or(0);
        strays.at(isLight) += !solution.isEmpty() && solution[cell] == backgroundInk;
        ++counts.at(isLight);
    });
    const double margins = cv::mean(page.grey(page.pixelsOf({0, 0, area.left(), area.bottom()})))[0];
    const bool paperIsLight = solution.isEmpty() ? margins > dividing.value_or(0) : strays[1] >= strays[0];
    // Some apps colour the cells that are crossed out. No player has three fills and all of them wrong.
    const bool areCrosses =
        strays.at(!paperIsLight) == counts.at(!paperIsLight) && counts.at(!paperIsLight) >= 3;

    Page::Marks marks(area.size());
    forEachCell(marks.area(), [&](Cell cell) {
        if (dividing && (shades[cell] > *dividing) != paperIsLight)
            marks[cell] = areCrosses ? backgroundInk : Ink{1};
        else if (hasCross(page, onPage(cell), shades[cell]))
            marks[cell] = backgroundInk;
    });
    return marks;
}

std::pair<Page::Marks, QColor> coloredMarks(const FlatPage &page, QRect area, const Picture &solution,
                                            const QList<QColor> &inks)
{
    const auto onPage = [&](Cell cell) { return Cell::at(cell.point() + area.topLeft()); };
    Grid<QRgb> grounds(area.size());
    std::vector<QRgb> blanks;
    forEachCell(grounds.area(), [&](Cell cell) {
        grounds[cell] = page.groundOf(onPage(cell));
        if (solution.isEmpty() || solution[cell] == backgroundInk)
            blanks.push_back(grounds[cell]);
    });
    std::ranges::sort(blanks, {}, brightness);
    const Palette palette{blanks.empty() ? Qt::white : QColor(blanks[blanks.size() / 2]), inks};
    // Paper in shade is somewhat like a pale ink, so a fill has to be far nearer to its ink.
    Page::Marks marks(area.size());
    forEachCell(marks.area(), [&](Cell cell) {
        const auto distanceTo = [&](int ink) {
            return colorDistance(grounds[cell], palette.color(static_cast<Ink>(ink)).rgb());
        };
        int nearest = 1;
        for (int ink = 2; ink <= palette.inkCount(); ++ink)
            nearest = distanceTo(ink) < distanceTo(nearest) ? ink : nearest;
        if (4 * distanceTo(nearest) < distanceTo(backgroundInk))
            marks[cell] = nearest;
        else if (hasCross(page, onPage(cell), shadeOf(page, onPage(cell))))
            marks[cell] = backgroundInk;
    });
    return {marks, palette.background};
}

} // namespace gridwright::pages
