#include "model/nonogram/solver/contradictions.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/puzzle/ink_names.h"
#include "model/nonogram/solver/positions.h"

namespace gridwright {

namespace {

using InkTotals = std::array<int, limits::inks + 1>;

InkTotals totalsOf(const std::vector<Clue> &clues)
{
    InkTotals totals{};
    for (const Clue &clue : clues) {
        for (const Run run : clue)
            totals.at(run.ink) += run.length;
    }
    return totals;
}

std::optional<QString> overlongClue(const Clues &clues)
{
    for (const Line line : allLines(clues.size())) {
        const int length = lineLength(clues.size(), line.axis);
        const int needed = minimumLength(clues[line]);
        if (needed <= length)
            continue;
        const QString text =
            line.axis == Axis::Row
                ? Tr::tr("The clue of row %1 needs %n cell(s), but the row has only %2.", nullptr, needed)
                : Tr::tr("The clue of column %1 needs %n cell(s), but the column has only %2.", nullptr,
                         needed);
        return text.arg(line.index + 1).arg(length);
    }
    return {};
}

} // namespace

std::optional<QString> countingContradiction(const Clues &clues, const Palette *palette)
{
    if (auto text = overlongClue(clues))
        return text;
    const InkTotals rows = totalsOf(clues.rows);
    const InkTotals columns = totalsOf(clues.columns);
    if (rows == columns)
        return {};
    const auto ink = static_cast<Ink>(std::ranges::mismatch(rows, columns).in1 - rows.begin());
    if (highestInk(clues) == 1)
        return Tr::tr("The row clues add up to %1, but the column clues to %2.")
            .arg(rows[ink])
            .arg(columns[ink]);
    const QString text =
        palette ? Tr::tr("In %1, the row clues add up to %2, but the column clues to %3.")
                : Tr::tr("For the runs marked “%1”, the row clues add up to %2, but the column clues to %3.");
    return text.arg(palette ? inkText(*palette, ink) : QString(inkLetter(ink)), QString::number(rows[ink]),
                    QString::number(columns[ink]));
}

QString lineContradictionText(Line line)
{
    const QString text =
        line.axis == Axis::Row
            ? Tr::tr("Solving gets stuck in row %1, but the wrong clue may be any line’s.")
            : Tr::tr("Solving gets stuck in column %1, but the wrong clue may be any line’s.");
    return text.arg(line.index + 1);
}

QString searchContradictionText()
{
    return Tr::tr("Each clue fits its own line, but no picture fits them all.");
}

} // namespace gridwright
