#pragma once

#include "model/nonogram/puzzle/puzzle.h"

#include <QPageLayout>

#include <array>

namespace gridwright {

/// The papers to choose from.
inline constexpr std::array sheetPapers{QPageSize::A4, QPageSize::Letter, QPageSize::A3, QPageSize::A5,
                                        QPageSize::Legal};
constexpr double usualMinimumCellMillimetres = 4;

/// Letter where the system's country uses it, otherwise A4.
QPageSize localPageSize();

struct SheetOptions
{
    QPageSize pageSize = localPageSize();
    /// Without one, whichever takes fewer pages, or gives clearly larger cells.
    std::optional<QPageLayout::Orientation> orientation;
    /// At most this many; a puzzle that is too large for its share gets more room.
    int puzzlesPerPage = 1;
    /// Adds pages with the solutions after the puzzles.
    bool solutions = false;
    /// A puzzle whose cells would be smaller is tiled over several pages.
    double minimumCellMillimetres = usualMinimumCellMillimetres;
    /// Tells inks apart by letters instead of colours.
    bool blackAndWhite = false;
    /// Of the whole, if it has one.
    QString title;

    bool operator==(const SheetOptions &) const = default;
};

struct SheetEntry
{
    Puzzle puzzle;
    /// For the solution pages. Without it the puzzle's own picture serves, if there is one.
    std::optional<Picture> solution;
    /// Printed beside the size, such as "Easy"; may be empty.
    QString difficulty;

    const std::optional<Picture> &shownSolution() const { return solution ? solution : puzzle.picture; }
};

} // namespace gridwright
