#pragma once

#include "model/blocks/diagnosis/printed_boards.h"

namespace gridwright {

/// What the boards that a program printed say about it, in words.
struct PrintoutFinding
{
    QString text;
    /// These are empty unless a board is wrong.
    Blocks expected;
    Blocks printed;
    std::optional<LineRange> lines;
};

/// There must be at least one board.
PrintoutFinding examinePrintout(const Blocks &start, const std::vector<PrintedBoard> &printed,
                                const Stop &stop = {});

/// The same for all of a program's output, whose mark for an empty cell is worked out. Nothing unless it
/// holds boards, and one of them is wrong.
std::optional<PrintoutFinding> wrongBoardInOutput(const Board &start, const QString &output);

} // namespace gridwright
