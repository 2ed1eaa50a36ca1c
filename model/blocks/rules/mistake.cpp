#include "model/blocks/rules/mistake.h"

#include "model/base/tr.h"
#include "model/grid/transforms.h"

#include <algorithm>

namespace gridwright {

namespace {

struct Description
{
    const char *id;
    void (*make)(RuleSet &rules);
    const char *title;
    const char *explanation;
};

Cell firstBlock(const Blocks &, std::span<const Cell> cells)
{
    return std::ranges::min(cells);
}

Cell lastColoredBlock(const Blocks &blocks, std::span<const Cell> cells)
{
    return std::ranges::max(cells, {}, [&](Cell cell) { return std::pair(isColored(blocks[cell]), cell); });
}

/// The commonest first, which is how diagnoses of one size are ranked.
constexpr auto descriptions = std::to_array<Description>({
    {"rainbow-not-shared", [](RuleSet &rules) { rules.grouping.sharesRainbows = false; },
     QT_TRANSLATE_NOOP("gridwright", "Rainbows are not shared"),
     QT_TRANSLATE_NOOP(
         "gridwright",
         "A rainbow that one group has used stays marked as visited, so later groups miss it. "
         "A rainbow belongs to every group that reaches it: clear its mark after each search.")},
    {"rainbow-as-anchor", [](RuleSet &rules) { rules.grouping.anchor = firstBlock; },
     QT_TRANSLATE_NOOP("gridwright", "A rainbow can be the anchor"),
     QT_TRANSLATE_NOOP("gridwright", "The anchor is taken from all blocks of the group, rainbows included. "
                                     "Only a coloured block can be the anchor.")},
    {"anchor-is-search-start", [](RuleSet &rules) { rules.grouping.anchor = lastColoredBlock; },
     QT_TRANSLATE_NOOP("gridwright", "The anchor is where the search starts"),
     QT_TRANSLATE_NOOP("gridwright",
                       "A later block of the group counts as its anchor, as when every coloured block starts "
                       "a search. The anchor should be the first coloured block in reading order.")},
    {"rainbow-only-group", [](RuleSet &rules) { rules.grouping.startsOnRainbow = true; },
     QT_TRANSLATE_NOOP("gridwright", "Rainbows alone make a group"),
     QT_TRANSLATE_NOOP("gridwright", "Connected rainbows are removed without a coloured block among them. "
                                     "A group needs at least one coloured block.")},
    {"single-block-group", [](RuleSet &rules) { rules.grouping.fewestBlocks = 1; },
     QT_TRANSLATE_NOOP("gridwright", "One block makes a group"),
     QT_TRANSLATE_NOOP("gridwright",
                       "A lone coloured block is removed for a point. A group needs at least two blocks.")},
    {"no-rainbow-tiebreak", [](RuleSet &rules) { rules.ranking.rainbows = 0; },
     QT_TRANSLATE_NOOP("gridwright", "Rainbows do not break ties"),
     QT_TRANSLATE_NOOP("gridwright", "Groups of the same size are compared by their anchors straight away. "
                                     "The number of rainbows should come first.")},
    {"smallest-anchor-wins", [](RuleSet &rules) { rules.ranking.row = rules.ranking.column = -1; },
     QT_TRANSLATE_NOOP("gridwright", "The smallest anchor wins ties"),
     QT_TRANSLATE_NOOP("gridwright", "A tie goes to the group that is found first. It must go to the largest "
                                     "anchor row, and then to the largest anchor column.")},
    {"column-before-row", [](RuleSet &rules) { rules.ranking.rowFirst = false; },
     QT_TRANSLATE_NOOP("gridwright", "Ties compare columns first"),
     QT_TRANSLATE_NOOP("gridwright", "A tie compares the columns of the anchors before their rows. "
                                     "The row should come first: check whether x and y are swapped.")},
    {"black-falls", [](RuleSet &rules) { rules.gravity.movesBlack = true; },
     QT_TRANSLATE_NOOP("gridwright", "Black blocks fall"),
     QT_TRANSLATE_NOOP("gridwright",
                       "Gravity moves black blocks too. They should move only when the whole board turns.")},
    {"falls-through-black", [](RuleSet &rules) { rules.gravity.passesFixedBlocks = true; },
     QT_TRANSLATE_NOOP("gridwright", "Blocks fall through black"),
     QT_TRANSLATE_NOOP("gridwright", "Blocks drop into empty cells below a black block. "
                                     "A black block should hold up everything above it.")},
    {"falls-one-cell", [](RuleSet &rules) { rules.gravity.longestFall = 1; },
     QT_TRANSLATE_NOOP("gridwright", "Blocks fall only one cell"),
     QT_TRANSLATE_NOOP("gridwright", "Gravity moves each block down by one cell at most. "
                                     "A block should fall until it meets another block or the floor.")},
    {"rainbow-stays", [](RuleSet &rules) { rules.gravity.movesRainbows = false; },
     QT_TRANSLATE_NOOP("gridwright", "Rainbows do not fall"),
     QT_TRANSLATE_NOOP("gridwright", "Rainbows hang in the air as black blocks do. They must fall: "
                                     "look for “> 0” where “>= 0” is meant.")},
    {"clockwise",
     [](RuleSet &rules) {
         rules.turn = [](const Blocks &blocks) { return rotated(blocks, Turn::Clockwise); };
     },
     QT_TRANSLATE_NOOP("gridwright", "The board turns clockwise"),
     QT_TRANSLATE_NOOP("gridwright",
                       "The program turns the board clockwise. It should turn it counter-clockwise, "
                       "so that the right column becomes the top row.")},
    {"no-first-gravity", [](RuleSet &rules) { rules.fallsBeforeTurn = false; },
     QT_TRANSLATE_NOOP("gridwright", "No fall before the turn"),
     QT_TRANSLATE_NOOP("gridwright", "The board turns as soon as the group is removed. "
                                     "Blocks should fall before the turn, as well as after it.")},
    {"no-second-gravity", [](RuleSet &rules) { rules.fallsAfterTurn = false; },
     QT_TRANSLATE_NOOP("gridwright", "No fall after the turn"),
     QT_TRANSLATE_NOOP("gridwright", "The next group is chosen as soon as the board has turned. "
                                     "Blocks should fall after the turn, as well as before it.")},
    {"no-tiebreak",
     [](RuleSet &rules) {
         rules.ranking.rainbows = 0;
         rules.ranking.row = rules.ranking.column = -1;
     },
     QT_TRANSLATE_NOOP("gridwright", "Ties are not broken"),
     QT_TRANSLATE_NOOP("gridwright", "Of the largest groups, the one that is found first is removed. Compare "
                                     "the rainbows, then the anchor’s row, then its column.")},
    {"ties-reversed",
     [](RuleSet &rules) { rules.ranking.rainbows = rules.ranking.row = rules.ranking.column = -1; },
     QT_TRANSLATE_NOOP("gridwright", "All ties are reversed"),
     QT_TRANSLATE_NOOP("gridwright", "A tie goes to fewer rainbows and to the smallest anchor. Each of these "
                                     "comparisons must prefer the larger number.")},
    {"fewer-rainbows-win", [](RuleSet &rules) { rules.ranking.rainbows = -1; },
     QT_TRANSLATE_NOOP("gridwright", "Fewer rainbows win ties"),
     QT_TRANSLATE_NOOP(
         "gridwright",
         "Of two groups of one size, the one with fewer rainbows is removed. The one with more must win.")},
    {"smallest-column-wins", [](RuleSet &rules) { rules.ranking.column = -1; },
     QT_TRANSLATE_NOOP("gridwright", "The smallest column wins ties"),
     QT_TRANSLATE_NOOP(
         "gridwright",
         "Of two anchors in one row, the program takes the left one. It should take the right one.")},
    {"size-ignored", [](RuleSet &rules) { rules.ranking.size = 0; },
     QT_TRANSLATE_NOOP("gridwright", "Sizes are not compared"),
     QT_TRANSLATE_NOOP("gridwright", "The group is chosen by its rainbows and its anchor alone. The number "
                                     "of blocks should come first.")},
    {"needs-two-colored", [](RuleSet &rules) { rules.grouping.fewestColored = 2; },
     QT_TRANSLATE_NOOP("gridwright", "A group needs two coloured blocks"),
     QT_TRANSLATE_NOOP("gridwright", "One coloured block with rainbows is passed over. Rainbows count "
                                     "towards the two blocks that a group needs.")},
    {"search-from-empty", [](RuleSet &rules) { rules.grouping.startsOnEmpty = true; },
     QT_TRANSLATE_NOOP("gridwright", "Empty cells make a group"),
     QT_TRANSLATE_NOOP("gridwright", "A search starts on an empty cell as if that had a colour, so the game "
                                     "may never end. Start only on the colours 1 to M.")},
    {"search-skips-last-column", [](RuleSet &rules) { rules.grouping.skippedColumns = 1; },
     QT_TRANSLATE_NOOP("gridwright", "No search starts in the last column"),
     QT_TRANSLATE_NOOP("gridwright", "A group is missed if all its coloured blocks are in the last column. "
                                     "Check the bounds of the loop over the board.")},
    {"gravity-erases", [](RuleSet &rules) { rules.gravity.keepsRestingBlocks = false; },
     QT_TRANSLATE_NOOP("gridwright", "Gravity erases resting blocks"),
     QT_TRANSLATE_NOOP("gridwright", "A block that cannot fall is copied onto itself and then cleared. Clear "
                                     "the old cell first, or only if the block moves.")},
    {"gravity-skips-last-column", [](RuleSet &rules) { rules.gravity.skippedColumns = 1; },
     QT_TRANSLATE_NOOP("gridwright", "The last column does not fall"),
     QT_TRANSLATE_NOOP("gridwright",
                       "Gravity stops one column early. Check the bounds of its loop over the columns.")},
    {"gravity-skips-top-row", [](RuleSet &rules) { rules.gravity.skippedRows = 1; },
     QT_TRANSLATE_NOOP("gridwright", "The top row does not fall"),
     QT_TRANSLATE_NOOP("gridwright",
                       "Gravity stops one row early on its way up. Its loop must reach row 0.")},
    {"transposed", [](RuleSet &rules) { rules.turn = transposed<Block>; },
     QT_TRANSLATE_NOOP("gridwright", "The board is mirrored, not turned"),
     QT_TRANSLATE_NOOP(
         "gridwright",
         "Rows and columns are only swapped. A turn also reverses one of them: new[N-1-c][r] = old[r][c].")},
    {"no-turn", [](RuleSet &rules) { rules.turn = [](const Blocks &blocks) { return blocks; }; },
     QT_TRANSLATE_NOOP("gridwright", "The board does not turn"),
     QT_TRANSLATE_NOOP(
         "gridwright",
         "The board stays as it is between the two falls. Check that the turned copy is written back.")},
    {"one-step-only", [](RuleSet &rules) { rules.mostSteps = 1; },
     QT_TRANSLATE_NOOP("gridwright", "Only one step is played"),
     QT_TRANSLATE_NOOP("gridwright",
                       "The game ends after its first group. It must go on until no group is left.")},
    {"start-counted-twice", [](RuleSet &rules) { rules.grouping.marksStart = false; },
     QT_TRANSLATE_NOOP("gridwright", "The first block is counted twice"),
     QT_TRANSLATE_NOOP("gridwright",
                       "The search does not mark the block that it starts from, and comes back to it. "
                       "Mark it as visited before the search begins.")},
    {"size-times-two", [](RuleSet &rules) { rules.points = [](int size) { return qint64{2} * size; }; },
     QT_TRANSLATE_NOOP("gridwright", "A group scores its size times two"),
     QT_TRANSLATE_NOOP("gridwright", "A group of B blocks scores B × 2. It must score B × B.")},
    {"size-as-score", [](RuleSet &rules) { rules.points = [](int size) { return qint64{size}; }; },
     QT_TRANSLATE_NOOP("gridwright", "A group scores its size"),
     QT_TRANSLATE_NOOP("gridwright", "A group of B blocks scores B. It must score B × B.")},
});

/// Whether one of them replaces a rule that the other has replaced.
bool clash(KnownMistake first, KnownMistake second)
{
    const RuleSet both = first.madeIn(second.madeIn());
    return both == first.madeIn() || both != second.madeIn(first.madeIn());
}

std::vector<Combination> findCombinations()
{
    std::vector<Combination> found(1);
    const std::vector<KnownMistake> mistakes = KnownMistake::all();
    for (std::size_t index = 0; found[index].mistakes.size() < Combination::largest; ++index) {
        const Combination base = found[index];
        for (const KnownMistake mistake : mistakes) {
            const auto excludes = [&](KnownMistake other) {
                return mistake <= other || clash(mistake, other);
            };
            const RuleSet rules = mistake.madeIn(base.rules);
            if (rules != base.rules && std::ranges::none_of(base.mistakes, excludes))
                found.emplace_back(Combination{base.mistakes, rules}).mistakes.push_back(mistake);
        }
    }
    found.erase(found.begin());
    return found;
}

} // namespace

std::vector<KnownMistake> KnownMistake::all()
{
    std::vector<KnownMistake> mistakes;
    mistakes.reserve(descriptions.size());
    for (std::size_t index = 0; index < descriptions.size(); ++index)
        mistakes.push_back(KnownMistake(index));
    return mistakes;
}

QString KnownMistake::id() const
{
    return QString::fromLatin1(descriptions[m_index].id);
}

QString KnownMistake::title() const
{
    return Tr::tr(descriptions[m_index].title);
}

QString KnownMistake::explanation() const
{
    return Tr::tr(descriptions[m_index].explanation);
}

RuleSet KnownMistake::madeIn(RuleSet rules) const
{
    descriptions[m_index].make(rules);
    return rules;
}

QStringList Combination::ids() const
{
    QStringList result;
    std::ranges::transform(mistakes, std::back_inserter(result), &KnownMistake::id);
    return result;
}

QString Combination::title() const
{
    QStringList titles;
    std::ranges::transform(mistakes, std::back_inserter(titles), &KnownMistake::title);
    return titles.join(" + ");
}

const std::vector<Combination> &allCombinations()
{
    static const std::vector<Combination> combinations = findCombinations();
    return combinations;
}

} // namespace gridwright
