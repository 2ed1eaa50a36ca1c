#include "model/blocks/diagnosis/distinguishing_features.h"

#include "model/base/tr.h"
#include "model/blocks/rules/rules.h"

#include <algorithm>

namespace gridwright {

namespace {

/// What programs trip over. Each is a count, or 1 for yes.
enum Trait {
    NoColorAtAll,
    NoColorLeft,
    NoGroup,
    SomethingRemoved,
    NothingLeft,
    OneCell,
    Side,
    Groups,
    Searches,
    GroupSize,
    Steps,
    TraitCount
};
using Traits = std::array<int, TraitCount>;

int groupCount(const Blocks &blocks, const Grouping &rule)
{
    int count = 0;
    forEachGroup(blocks, [&count](const Group &, std::span<const Cell>) { ++count; }, rule);
    return count;
}

Traits traitsOf(Blocks blocks)
{
    Traits traits{};
    const auto countGroups = [&traits](const Blocks &now) {
        traits[Groups] = std::max(traits[Groups], groupCount(now, {}));
        // Programs keep lone blocks in their list of groups too.
        traits[Searches] = std::max(traits[Searches], groupCount(now, {.fewestBlocks = 1}));
    };
    countGroups(blocks);
    traits[Side] = blocks.width();
    traits[OneCell] = blocks.width() == 1;
    for (auto step = playStep(blocks); step; step = playStep(blocks)) {
        countGroups(step->result());
        traits[GroupSize] = std::max(traits[GroupSize], step->group.size);
        ++traits[Steps];
        blocks = step->result();
    }
    traits[NoGroup] = traits[Steps] == 0;
    traits[SomethingRemoved] = traits[Steps] > 0;
    traits[traits[NoGroup] ? NoColorAtAll : NoColorLeft] = std::ranges::none_of(blocks.values(), isColored);
    traits[NothingLeft] = std::ranges::count(blocks.values(), emptyBlock) == std::ssize(blocks.values());
    return traits;
}

} // namespace

QStringList distinguishingFeatures(const Blocks &board, std::span<const Blocks> others)
{
    if (others.empty())
        return {Tr::tr(
            "The program gave no answer on any input. Check its start-up code and how it reads the input.")};
    Traits usual{};
    for (const Blocks &other : others)
        std::ranges::transform(usual, traitsOf(other), usual.begin(), std::ranges::max);
    const Traits own = traitsOf(board);

    QStringList sentences;
    const auto note = [&](Trait trait, const QString &sentence) {
        if (own[trait] > usual[trait])
            sentences << sentence;
    };
    note(NoColorAtAll, Tr::tr("This board has no coloured block."));
    note(NoColorLeft, Tr::tr("No coloured block is left at the end of this game."));
    note(NothingLeft, Tr::tr("The board is empty at the end of this game."));
    note(NoGroup, Tr::tr("This board has no group at all."));
    note(OneCell, Tr::tr("This board has a single cell."));
    note(SomethingRemoved,
         Tr::tr("This game removes a group. The program finished only games that remove none."));
    if (!sentences.isEmpty())
        return sentences;
    const auto noteCount = [&](Trait trait, const QString &pattern) {
        note(trait, pattern.arg(own[trait]).arg(usual[trait]));
    };
    noteCount(Groups, Tr::tr("The number of groups on the board reaches %1. The program finished only games "
                             "with at most %2."));
    noteCount(Searches, Tr::tr("The number of groups and lone blocks on the board reaches %1. The program "
                               "finished only games with at most %2."));
    noteCount(
        GroupSize,
        Tr::tr(
            "This game has a group of size %1. The program finished only games with groups up to size %2."));
    noteCount(
        Steps,
        Tr::tr("The number of steps in this game is %1. The program finished only games with at most %2."));
    noteCount(Side, Tr::tr("This board has N = %1. The program finished only boards with N up to %2."));
    return sentences;
}

} // namespace gridwright
