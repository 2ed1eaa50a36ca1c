#include "model/nonogram/imaging/strokes.h"

#include "model/grid/transforms.h"

#include <opencv2/imgproc.hpp>

// A stroke thinner than half a cell covers most of no cell, so a vote would lose it. But going across it, the
// share rises and falls again within three cells, and their sum is the stroke's width wherever it lies on the
// grid. So a cell at such a peak takes the ink, if the stroke is wide enough to mean something. The same
// holds for a mark such as an eye, and for a thin gap, which is a stroke of background.

namespace gridwright {

namespace {

Ink commonestAt(const InkCoverage &shares, Cell cell)
{
    return static_cast<Ink>(
        std::ranges::max_element(shares, {}, [cell](const Field &share) { return share[cell]; })
        - shares.begin());
}

/// 0 unless the cell is the peak of a stroke that wins no cell beside it.
float strokeWidth(const Field &share, const Picture &voted, Ink ink, Cell cell)
{
    float width = 0;
    for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)}) {
        const std::array sides{Cell::at(cell.point() - step), Cell::at(cell.point() + step)};
        const auto at = [&](Cell side) {
            return share.contains(side) ? share[side] : ink == backgroundInk ? 1.0F : 0.0F;
        };
        const bool isAlone = std::ranges::none_of(
            sides, [&](Cell side) { return voted.contains(side) && voted[side] == ink; });
        if (isAlone && share[cell] >= at(sides[0]) && share[cell] > at(sides[1]))
            width = std::max(width, std::min(at(sides[0]) + share[cell] + at(sides[1]), 2 * share[cell]));
    }
    return width;
}

std::vector<Cell> cellsAround(const Picture &picture, Cell cell)
{
    std::vector<Cell> around;
    forEachCell(cell.area().adjusted(-1, -1, 1, 1) & picture.area(), [&](Cell other) {
        if (other != cell)
            around.push_back(other);
    });
    return around;
}

/// A cell with no neighbour of its ink gets one if it is a clear mark, such as an eye, and otherwise goes.
void clearSpecks(Picture &picture, const InkCoverage &shares)
{
    constexpr float clearMark = 0.6F;
    constexpr int rounds = 3; // Growing one mark can leave another cell alone.
    for (int round = 1; round <= rounds; ++round) {
        forEachCell(picture.area(), [&](Cell cell) {
            const Ink ink = picture[cell];
            std::vector<Cell> around = cellsAround(picture, cell);
            // Paper that only touches at a corner looks like a speck too.
            if (ink == backgroundInk)
                std::erase_if(around, [&](Cell other) {
                    return other.row != cell.row && other.column != cell.column
                           && shares[ink][cell] < clearMark;
                });
            const bool isOnEdge = !picture.area().contains(cell.point(), true);
            if (around.empty() || (ink == backgroundInk && isOnEdge)
                || std::ranges::any_of(around, [&](Cell other) { return picture[other] == ink; }))
                return;
            const Cell next = std::ranges::max(around, {}, [&](Cell other) { return shares[ink][other]; });
            if (round < rounds && shares[ink][cell] + shares[ink][next] > clearMark) {
                picture[next] = ink;
            } else {
                picture[cell] = picture[std::ranges::max(around, {}, [&](Cell other) {
                    return std::ranges::count(around, picture[other],
                                              [&](Cell each) { return picture[each]; });
                })];
            }
        });
    }
}

/// A single cell that sticks out of a straight edge is where a curve happens to touch the next row.
void levelBumps(Picture &picture, const InkCoverage &shares)
{
    constexpr float clearMark = 0.85F;
    forEachCell(picture.area(), [&](Cell cell) {
        const Ink ink = picture[cell];
        for (const QPoint out : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            const auto at = [&](int ahead, int aside) {
                const Cell place = Cell::at(cell.point() + ahead * out + aside * out.transposed());
                return picture.contains(place) ? picture[place] : backgroundInk;
            };
            const Ink other = at(1, 0);
            const bool isBump = other != ink && std::ranges::all_of(std::array{-1, 1}, [&](int aside) {
                                    return at(-1, 0) == ink && at(-1, aside) == ink && at(0, aside) == other
                                           && at(1, aside) == other;
                                });
            if (isBump && shares[ink][cell] < clearMark)
                picture[cell] = other;
        }
    });
}

/// Whether one half shows something, such as a letter, that the other has not got even a cell further on.
bool hasOneSidedDetail(const Picture &picture)
{
    constexpr int smallestDetail = 6;
    int unmatched = 0;
    forEachCell(picture.area(), [&](Cell cell) {
        const Cell image{cell.row, picture.width() - 1 - cell.column};
        bool isMatched = false;
        forEachCell(image.area().adjusted(-1, -1, 1, 1),
                    [&](Cell near) { isMatched = isMatched || inkOrPaper(picture, near) == picture[cell]; });
        unmatched += isMatched ? 0 : 1;
    });
    return unmatched >= smallestDetail;
}

} // namespace

InkCoverage inkCoverageOf(const Field &inked, int side)
{
    const Field ink = squareMeans(inked, side);
    return {mapped([](float share) { return 1 - share; }, ink), ink};
}

Picture cellsOf(const InkCoverage &shares, const std::vector<float> &thinnest)
{
    Picture voted(shares.front().size());
    forEachCell(voted.area(), [&](Cell cell) { voted[cell] = commonestAt(shares, cell); });
    Picture picture = voted;
    forEachCell(picture.area(), [&](Cell cell) {
        // A stroke that has won its cell keeps it.
        float best = std::max(1.0F, strokeWidth(shares[voted[cell]], voted, voted[cell], cell)
                                        / thinnest[voted[cell]]);
        for (Ink ink = 0; ink < std::ssize(shares); ++ink) {
            if (const float claim = strokeWidth(shares[ink], voted, ink, cell) / thinnest[ink];
                claim > best) {
                best = claim;
                picture[cell] = ink;
            }
        }
    });
    return picture;
}

Mask subjectCells(const Field &inside, int side)
{
    const InkCoverage shares = inkCoverageOf(inside, side);
    Mask subject = cellsOf(shares, {0.5F, 0.25F});
    levelBumps(subject, shares);
    return subject;
}

std::vector<Cell> outlineOf(const Mask &subject)
{
    Mask core(subject.size());
    cv::erode(matOf(subject), matOf(core), {}, {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
    return differingCells(subject, core);
}

ImportedPicture finalizedPicture(Picture picture, const InkCoverage &shares, bool isMirrored)
{
    clearSpecks(picture, shares);
    levelBumps(picture, shares);
    if (isMirrored && !hasOneSidedDetail(picture))
        picture = remapped(picture, picture.size(), [&](Cell cell) {
            return Cell{cell.row, std::min(cell.column, picture.width() - 1 - cell.column)};
        });
    Grid<std::uint8_t> certainty(picture.size());
    forEachCell(picture.area(), [&](Cell cell) {
        certainty[cell] =
            static_cast<std::uint8_t>(255 * std::clamp(2 * shares[picture[cell]][cell] - 1, 0.0F, 1.0F));
    });
    return {.picture = std::move(picture), .certainty = std::move(certainty)};
}

} // namespace gridwright
