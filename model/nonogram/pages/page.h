#pragma once

#include "model/base/stop.h"
#include "model/nonogram/puzzle/puzzle.h"

#include <QImage>
#include <QPolygonF>

#include <optional>

namespace gridwright {

/// What a photo or a screenshot of a nonogram was read as.
struct Page
{
    /// A number of a clue, as it stands in `straightened`.
    struct Number
    {
        Line line;
        QRectF box;
        bool isDoubtful = false;
    };

    /// What the player has put in each cell: an ink, the background for a cross, or nothing.
    using Marks = Grid<std::optional<Ink>>;

    /// The likeliest reading. It has a clue for every line, and may be wrong unless isCertain().
    Clues clues;
    /// The lines to compare with the image, in order.
    std::vector<Line> doubtfulLines;
    /// Line by line, in the order of `clues`.
    std::vector<Number> numbers;
    Marks marks;
    Palette palette;

    /// The grid and its clues, upright and with square cells.
    QImage straightened;
    /// The playing area in `straightened`.
    QRectF grid;
    /// Of the playing area in the original image, clockwise from the top left.
    QPolygonF corners;

    Puzzle puzzle() const { return {.clues = clues, .palette = palette}; }
    /// Every number was read well, and the clues have a solution.
    bool isCertain() const { return doubtfulLines.empty(); }
};

/// Nothing unless the image shows a grid with numbers along its top and left, or if stopped. The image should
/// have its full resolution, up to `largestPageSide`.
std::optional<Page> readPage(const QImage &image, const Stop &stop = {});

/// For a playing area that the user points out: its corners, clockwise from the top left. Nothing if no lines
/// can be seen in it.
std::optional<Page> readPageWithin(const QImage &image, const QPolygonF &corners, const Stop &stop = {});

/// Larger images read no better, and may be decoded at this size.
constexpr int largestPageSide = 3200;

} // namespace gridwright
