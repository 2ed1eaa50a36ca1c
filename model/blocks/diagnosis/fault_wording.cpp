#include "model/blocks/diagnosis/fault_wording.h"

#include "model/base/tr.h"
#include "model/blocks/diagnosis/board_changes.h"
#include "model/blocks/diagnosis/narration.h"
#include "model/grid/transforms.h"

#include <set>

namespace gridwright {

namespace {

using Job = ChoosingCode::Job;

PhaseFault wrongGroup(const Group &right, const Group &own)
{
    const Criterion criterion = decidingCriterion(right, own);
    const std::array reasons{
        Tr::tr("the group at %1 is larger (%2 blocks against %3)"),
        Tr::tr("the group at %1 is as large and has more rainbows (%2 against %3)"),
        Tr::tr("the group at %1 ties with it and has its anchor further down (row %2 against %3)"),
        Tr::tr("the group at %1 ties with it and has its anchor further right (column %2 against %3)")};
    const QString reason = reasons.at(static_cast<std::size_t>(criterion))
                               .arg(cellText(right.anchor))
                               .arg(criterionValue(right, criterion, 1))
                               .arg(criterionValue(own, criterion, 1));
    std::vector jobs{Job::Comparing};
    // A group with rainbows may have looked smaller than it is.
    if (criterion == Criterion::Size && right.rainbows > 0)
        jobs = {Job::Unmarking};
    else if (right.rainbows > 0 || own.rainbows > 0)
        jobs.push_back(criterion == Criterion::Rainbows ? Job::CountingRainbows : Job::Anchoring);
    return {
        Tr::tr("the program removes the group at %1, but %2.").arg(cellText(own.anchor), reason), {}, jobs};
}

int lineThatChanges(const Blocks &before, const ObservedBoard &own, Cell cell)
{
    const auto write = std::ranges::find_if(
        own.writes, [&](const ObservedBoard::Write &each) { return each.result[cell] != before[cell]; });
    return write == own.writes.end() ? own.writes.back().line : write->line;
}

/// How many blocks lie above each black one in its column.
std::vector<int> loadsOnBlack(const Blocks &blocks)
{
    std::vector<int> loads;
    for (int column = 0; column < blocks.width(); ++column) {
        for (int load = 0; const Block block : blocks.line({Axis::Column, column})) {
            if (block == blackBlock)
                loads.push_back(load);
            load += block != emptyBlock ? 1 : 0;
        }
    }
    return loads;
}

} // namespace

PhaseFault wrongChoice(const Blocks &before, const std::optional<GameStep> &right,
                       const std::vector<Cell> &cells, int line)
{
    if (cells.empty())
        return {Tr::tr("the program removes nothing, but there is a group at %1.")
                    .arg(cellText(right->group.anchor)),
                {},
                right->group.rainbows > 0 ? std::vector{Job::Counting, Job::Unmarking}
                                          : std::vector{Job::Counting, Job::Starting}};
    std::set<Block> kinds;
    std::ranges::transform(cells, std::inserter(kinds, kinds.end()), [&](Cell cell) { return before[cell]; });
    const auto colors = std::ranges::count_if(kinds, isColored);
    if (kinds.contains(blackBlock))
        return {Tr::tr("the program removes a black block, which is in no group."),
                "black-apart",
                {Job::Flooding}};
    if (colors > 1)
        return {
            Tr::tr("the program removes blocks of different colours at once."), "one-color", {Job::Flooding}};
    if (colors == 0 && !(right && std::ranges::includes(sortedCells(right->cells), cells)))
        return {Tr::tr("the program removes rainbows alone, but a group needs a coloured block."),
                "needs-color",
                {Job::Starting, Job::Counting}};
    const Cell member = firstColoredBlock(before, cells);
    const std::optional<GameStep> own = colors > 0 ? playGroup(before, member) : right;
    if (!own && cells.size() == 1)
        return {Tr::tr("the program removes the lone block at %1, but a group needs two blocks.")
                    .arg(cellText(member)),
                "two-blocks",
                {Job::Counting}};
    const std::vector<Cell> whole = own ? sortedCells(own->cells) : std::vector<Cell>();
    if (whole == cells)
        return wrongGroup(right->group, own->group);
    std::vector<Cell> left;
    std::ranges::set_difference(whole, cells, std::back_inserter(left));
    if (std::ranges::includes(whole, cells)) {
        const bool leavesRainbows = before[left.front()] == rainbowBlock;
        return {Tr::tr("line %1 removes a group only in part, and leaves its block at %2. The search may "
                       "have missed it, or the removal skipped it.")
                    .arg(line)
                    .arg(cellText(left.front())),
                "removed-whole",
                colors == 0      ? std::vector{Job::Anchoring, Job::Starting}
                : leavesRainbows ? std::vector{Job::Flooding, Job::Unmarking}
                                 : std::vector{Job::Flooding},
                line};
    }
    return {Tr::tr("the program removes blocks that are not joined by their sides."),
            "sides-only",
            {Job::Flooding}};
}

PhaseFault wrongFall(const Blocks &before, const ObservedBoard &own)
{
    for (const Cell cell : differingCells(before, own.blocks)) {
        if (before[cell] == blackBlock)
            return PhaseFault::ofLine(Tr::tr("line %1 moves a black block."),
                                      lineThatChanges(before, own, cell), "black-stays");
    }
    const int line =
        lineThatChanges(before, own, differingCells(Gravity().applyTo(before), own.blocks).front());
    if (blockCount(own.blocks) < blockCount(before))
        return PhaseFault::ofLine(Tr::tr("line %1 makes a block vanish."), line);
    if (blockCount(own.blocks) > blockCount(before))
        return PhaseFault::ofLine(Tr::tr("line %1 duplicates a block."), line);
    if (loadsOnBlack(own.blocks) != loadsOnBlack(before))
        return PhaseFault::ofLine(Tr::tr("line %1 drops a block past a black one."), line, "black-holds");
    if (Gravity().applyTo(own.blocks) != own.blocks)
        return {Tr::tr("the block at %1 stays in the air.")
                    .arg(cellText(differingCells(own.blocks, Gravity().applyTo(own.blocks)).front()))};
    return PhaseFault::ofLine(Tr::tr("line %1 changes the order of the blocks in a column."), line);
}

PhaseFault wrongTurn(const Blocks &before, const ObservedBoard &own)
{
    const QString text =
        own.blocks == rotated(before, Turn::Clockwise)
            ? Tr::tr("the program turns the board clockwise, but it should turn counter-clockwise.")
        : own.blocks == transposed(before)
            ? Tr::tr("the program swaps rows and columns, which mirrors the board and does not turn it.")
            : Tr::tr("the board does not come out turned by 90° counter-clockwise.");
    return {text, "turn"};
}

QString faultSentence(int step, Phase phase, const QString &text)
{
    const std::array starts{Tr::tr("Step %1, choosing: %2"), Tr::tr("Step %1, removing: %2"),
                            Tr::tr("Step %1, falling: %2"), Tr::tr("Step %1, turning: %2"),
                            Tr::tr("Step %1, falling again: %2")};
    return starts.at(static_cast<std::size_t>(phase)).arg(QString::number(step + 1), text);
}

} // namespace gridwright
