#pragma once

#include "model/base/result.h"
#include "model/blocks/engine/timeline.h"
#include "model/judge/fault.h"

/// Compares the boards that somebody's program printed while it ran with those of the right game.
namespace gridwright {

struct PrintedBoard
{
    Blocks blocks;
    LineRange lines;
};

/// Picks the boards of this size out of decoded text, and skips the headings and other lines between them.
/// `emptyWord` is what the program prints for an empty cell; -2 is always understood.
Result<std::vector<PrintedBoard>> parsePrintedBoards(QStringView text, int side, const QString &emptyWord);

struct PrintComparison
{
    /// How many boards are right before the first wrong one; all of them if none is wrong.
    int matching = 0;
    /// The moment that the first wrong board should show, or else the one that the last board does show.
    /// Nothing if the program goes on after the end of the game.
    std::optional<Moment> moment;
    Blocks expected;
    Moment lastRight; ///< What the last right board shows; the start if there is none.
};

/// Programs print after some phases and not after others. This finds the habit that fits longest,
/// and among those the likeliest.
/// There must be at least one board.
PrintComparison comparePrintedBoards(const Blocks &start, const std::vector<PrintedBoard> &printed,
                                     const Stop &stop = {});

} // namespace gridwright
