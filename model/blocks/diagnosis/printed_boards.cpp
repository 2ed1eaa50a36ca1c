#include "model/blocks/diagnosis/printed_boards.h"

#include "model/base/text_lines.h"
#include "model/base/tr.h"
#include "model/blocks/rules/board_text.h"

#include <algorithm>
#include <bit>

// Finding the first wrong board in a program's debug output.
//
// We are not told when the program prints. We assume that it prints after the same phases in every step,
// and perhaps once at the start; call that its habit. Five phases give 31 habits, or 62 with the start,
// which is few enough to try them all. The right game is played once. After each phase, every habit that
// prints there compares its next printed board with the right one, and drops out at its first mismatch.
//
// The habit that matches the most boards is taken to be the program's, and its mismatch is the answer. Ties
// are common, since a phase often changes nothing and the very first board may be wrong. They are broken by
// evidence that survives a mistake: only a removal changes the number of empty cells, so boards with the
// same number belong together, which tells how many are printed per step. Habit::merit() has the full
// order.

namespace gridwright {

namespace {

/// The blocks on a line that holds whole rows and nothing else; none for any other line.
Result<std::vector<Block>> blocksOn(TextLine line, int side, QStringView emptyWord)
{
    const auto emptyNumber = parseInteger(emptyWord);
    std::vector<Block> blocks;
    QStringView unknown;
    int unknownCount = 0;
    for (QStringView word; !(word = takeWord(line.text, rowSeparators)).isEmpty();) {
        const auto number = parseInteger(word);
        auto block = number ? blockFromNumber(*number) : std::nullopt;
        if (word == emptyWord || (number && number == emptyNumber))
            block = emptyBlock;
        // A heading has several words of its own; an unknown mark for empty cells is one word, repeated.
        if (!block && word != unknown) {
            unknown = word;
            ++unknownCount;
        }
        blocks.push_back(block.value_or(emptyBlock));
    }
    const bool mayBeHeading = side <= 2 || (side == 3 && !parseInteger(unknown) && unknown.size() > 1);
    if (blocks.size() % side != 0 || unknownCount > 1 || (unknownCount == 1 && mayBeHeading))
        return std::vector<Block>{};
    if (unknownCount == 1) {
        return Problem{Tr::tr("“%1” is not a block; if your program prints it for an empty cell, enter it as "
                              "the value for empty cells")
                           .arg(excerpt(unknown)),
                       line.number};
    }
    return blocks;
}

/// On a 2 × 2 board the header looks like a row, but makes the run of lines odd.
bool isHeaderOfTwo(TextLine line, TextLines following)
{
    const auto pair = parseIntegerPair(line.text);
    int rows = 0;
    for (auto next = following.next(); next && parseIntegerPair(next->text); next = following.next())
        ++rows;
    return pair && pair->first == 2 && rows == 2;
}

std::ptrdiff_t emptyCellsOf(const Blocks &blocks)
{
    return std::ranges::count(blocks.values(), emptyBlock);
}

/// Each step empties more cells, so even wrong boards show how many are printed a step. 0 if they are too
/// few.
int boardsPerStep(const std::vector<PrintedBoard> &printed)
{
    std::map<std::ptrdiff_t, int> boardsByEmptyCells;
    for (const PrintedBoard &board : printed)
        ++boardsByEmptyCells[emptyCellsOf(board.blocks)];
    if (boardsByEmptyCells.size() < 2)
        return 0;
    std::vector<int> counts(boardsByEmptyCells.size());
    std::ranges::transform(boardsByEmptyCells, counts.begin(),
                           [](const auto &entry) { return entry.second; });
    std::ranges::sort(counts);
    return counts[counts.size() / 2];
}

/// When a program prints, and how far that agrees with the boards that it printed.
struct Habit
{
    unsigned phaseBits = 0; ///< A bit per Phase.
    bool printsStart = false;
    PrintComparison result;
    std::size_t wrongCells = 0;
    qint64 wrongHoles = 0;
    bool open = true;

    bool printsAt(Moment moment) const
    {
        return moment.frame == 0 ? printsStart : (phaseBits >> static_cast<unsigned>(moment.phase())) & 1U;
    }

    void compare(Moment moment, const Blocks &expected, const std::vector<PrintedBoard> &printed)
    {
        const Blocks &got = printed[result.matching].blocks;
        if (got == expected) {
            result.lastRight = moment;
            if (++result.matching < std::ssize(printed))
                return;
        }
        wrongCells = differingCells(got, expected).size();
        wrongHoles = std::abs(emptyCellsOf(got) - emptyCellsOf(expected));
        result.moment = moment;
        result.expected = expected;
        open = false;
    }

    /// The longest agreement, then the right number of boards a step, of which a single one is most likely
    /// the last; then the nearest count of empty cells, which shows whether a group has gone, and the fewest
    /// wrong cells. Of equals, the habit that shows the earliest phase.
    auto merit(int perStep) const
    {
        const bool countFits = std::popcount(phaseBits) == perStep;
        const bool onlyLast = phaseBits == 1U << static_cast<unsigned>(phases.back());
        return std::tuple(result.matching, !open, countFits, countFits && onlyLast, -wrongHoles,
                          -static_cast<qint64>(wrongCells), -result.moment.value_or(Moment{}).frame);
    }
};

} // namespace

Result<std::vector<PrintedBoard>> parsePrintedBoards(QStringView text, int side, const QString &emptyWord)
{
    std::vector<PrintedBoard> boards;
    const std::size_t cellCount = static_cast<std::size_t>(side) * side;
    std::size_t filled = 0;
    TextLines lines(text);
    while (const auto line = lines.nextFilled()) {
        if (side == 2 && filled == 0 && isHeaderOfTwo(*line, lines))
            continue;
        const auto blocks = blocksOn(*line, side, withoutOuterBlanks(emptyWord));
        if (!blocks)
            return blocks.error();
        if (blocks->empty() && filled > 0)
            return Problem{Tr::tr("expected a row of %n block(s)", nullptr, side), line->number};
        for (const Block block : *blocks) {
            if (filled == 0)
                boards.push_back({Blocks({side, side}), {line->number}});
            boards.back().lines.last = line->number;
            boards.back().blocks.values()[filled] = block;
            filled = (filled + 1) % cellCount;
        }
    }
    if (filled > 0)
        return Problem{Tr::tr("the last board has too few rows; expected %1").arg(side), lines.number()};
    if (boards.empty())
        return Problem{Tr::tr("there is no board here; expected %1 rows of %1 numbers").arg(side)};
    return boards;
}

PrintComparison comparePrintedBoards(const Blocks &start, const std::vector<PrintedBoard> &printed,
                                     const Stop &stop)
{
    std::vector<Habit> habits;
    for (unsigned bits = 1; bits < 1U << phases.size(); ++bits) {
        habits.push_back({bits, false});
        if (emptyCellsOf(printed.front().blocks) <= emptyCellsOf(start))
            habits.push_back({bits, true});
    }
    const auto visit = [&](Moment moment, const Blocks &blocks) {
        for (Habit &habit : habits) {
            if (habit.open && habit.printsAt(moment))
                habit.compare(moment, blocks, printed);
        }
    };

    visit({}, start);
    Blocks blocks = start;
    for (int index = 0; std::ranges::any_of(habits, &Habit::open) && !stop.requested(); ++index) {
        const auto step = playStep(blocks);
        if (!step) {
            // Programs print the last board again: to find that no group is left, or with the score.
            for (Habit &habit : habits) {
                while (habit.open && printed[habit.result.matching].blocks == blocks)
                    habit.compare(Moment::afterSteps(index), blocks, printed);
            }
            break;
        }
        for (const Phase phase : phases)
            visit(Moment::after(index, phase), step->after(phase));
        blocks = step->result();
    }
    const int perStep = boardsPerStep(printed);
    return std::ranges::max(habits, {}, [perStep](const Habit &habit) { return habit.merit(perStep); })
        .result;
}

} // namespace gridwright
