#pragma once

#include "model/grid/grid.h"

#include <QByteArray>

#include <map>

namespace gridwright {

/// What a program did in one run.
struct Recording
{
    /// A variable's content from one moment on.
    struct Snapshot
    {
        std::size_t moment = 0; ///< How many lines had run.
        Grid<int> cells;        ///< Its top left corner: at least as large as the board.
    };

    std::vector<int> lines; ///< As they ran.
    /// The square tables of numbers that may hold the board.
    std::map<QByteArray, std::vector<Snapshot>> variables;
    bool isCutShort = false;
    QByteArray output;
};

/// Reads what a tracer wrote, where each line is one of these:
///
///     NUMBER          that line ran; or with `blocks`, the lines of that block
///     = NAME CELL...  the variable has changed, and holds this square, row by row
///     !               the tracer has stopped the program
Recording parseRecording(const QByteArray &text, const std::vector<std::vector<int>> *blocks = nullptr);

} // namespace gridwright
