#pragma once

#include "model/nonogram/puzzle/clues.h"

#include <QJsonArray>

namespace gridwright {

/// As `[length, ink]` pairs.
inline QJsonArray jsonOf(const Clue &clue)
{
    QJsonArray runs;
    for (const Run run : clue)
        runs.append(QJsonArray{run.length, run.ink});
    return runs;
}

inline QJsonArray jsonOf(const std::vector<Clue> &clues)
{
    QJsonArray lines;
    for (const Clue &clue : clues)
        lines.append(jsonOf(clue));
    return lines;
}

/// As `[row, column, ink]`.
inline QJsonArray jsonOf(const Givens &givens)
{
    QJsonArray cells;
    for (const Given given : givens)
        cells.append(QJsonArray{given.cell.row, given.cell.column, given.ink});
    return cells;
}

} // namespace gridwright
