#include "model/blocks/rules/mistake.h"

#include "model/base/tr.h"

#include <array>

namespace gridwright {

namespace {

struct Description
{
    const char *id;
    const char *title;
    const char *explanation;
};

/// In the order of the enumeration.
constexpr std::array<Description, 15> descriptions{{
    {"rainbow-not-shared", QT_TRANSLATE_NOOP("gridwright", "Rainbows are not shared"),
     QT_TRANSLATE_NOOP(
         "gridwright",
         "A rainbow that one group has used stays marked as visited, so later groups miss it. "
         "A rainbow belongs to every group that reaches it: clear its mark after each search.")},
    {"rainbow-as-anchor", QT_TRANSLATE_NOOP("gridwright", "A rainbow can be the anchor"),
     QT_TRANSLATE_NOOP("gridwright", "The anchor is taken from all blocks of the group, rainbows included. "
                                     "Only a coloured block can be the anchor.")},
    {"anchor-is-search-start", QT_TRANSLATE_NOOP("gridwright", "The anchor is where the search starts"),
     QT_TRANSLATE_NOOP(
         "gridwright",
         "Every coloured block starts a search and counts as the anchor, so the last block of a "
         "group decides ties. The anchor is the first coloured block in reading order.")},
    {"rainbow-only-group", QT_TRANSLATE_NOOP("gridwright", "Rainbows alone make a group"),
     QT_TRANSLATE_NOOP("gridwright", "Connected rainbows are removed without a coloured block among them. "
                                     "A group needs at least one coloured block.")},
    {"single-block-group", QT_TRANSLATE_NOOP("gridwright", "One block makes a group"),
     QT_TRANSLATE_NOOP("gridwright",
                       "A lone coloured block is removed for a point. A group needs at least two blocks.")},
    {"no-rainbow-tiebreak", QT_TRANSLATE_NOOP("gridwright", "Rainbows do not break ties"),
     QT_TRANSLATE_NOOP("gridwright", "Groups of the same size are compared by their anchors straight away. "
                                     "The number of rainbows comes first.")},
    {"smallest-anchor-wins", QT_TRANSLATE_NOOP("gridwright", "The smallest anchor wins ties"),
     QT_TRANSLATE_NOOP("gridwright", "A tie goes to the group that is found first. It must go to the largest "
                                     "anchor row, and then to the largest anchor column.")},
    {"column-before-row", QT_TRANSLATE_NOOP("gridwright", "Ties compare columns first"),
     QT_TRANSLATE_NOOP("gridwright", "A tie compares the columns of the anchors before their rows. "
                                     "The row comes first: check whether x and y are swapped.")},
    {"black-falls", QT_TRANSLATE_NOOP("gridwright", "Black blocks fall"),
     QT_TRANSLATE_NOOP("gridwright",
                       "Gravity moves black blocks too. They move only when the whole board turns.")},
    {"falls-through-black", QT_TRANSLATE_NOOP("gridwright", "Blocks fall through black"),
     QT_TRANSLATE_NOOP("gridwright", "Blocks drop into empty cells below a black block. "
                                     "A black block holds up everything above it.")},
    {"falls-one-cell", QT_TRANSLATE_NOOP("gridwright", "Blocks fall only one cell"),
     QT_TRANSLATE_NOOP("gridwright", "Gravity moves each block down by one cell at most. "
                                     "A block falls until it meets another block or the floor.")},
    {"rainbow-stays", QT_TRANSLATE_NOOP("gridwright", "Rainbows do not fall"),
     QT_TRANSLATE_NOOP("gridwright", "Rainbows hang in the air as black blocks do. They must fall: "
                                     "look for “> 0” where “>= 0” is meant.")},
    {"clockwise", QT_TRANSLATE_NOOP("gridwright", "The board turns clockwise"),
     QT_TRANSLATE_NOOP("gridwright", "The board turns the wrong way. It turns counter-clockwise, "
                                     "so that the right column becomes the top row.")},
    {"no-first-gravity", QT_TRANSLATE_NOOP("gridwright", "No fall before the turn"),
     QT_TRANSLATE_NOOP("gridwright", "The board turns right after the group is removed. "
                                     "Blocks fall before the turn, as well as after it.")},
    {"no-second-gravity", QT_TRANSLATE_NOOP("gridwright", "No fall after the turn"),
     QT_TRANSLATE_NOOP("gridwright", "The next group is chosen right after the turn. "
                                     "Blocks fall after the turn, as well as before it.")},
}};
static_assert(descriptions.size() == static_cast<std::size_t>(KnownMistake::NoSecondGravity) + 1);

const Description &describe(KnownMistake mistake)
{
    return descriptions[static_cast<std::size_t>(mistake)];
}

} // namespace

std::vector<KnownMistake> allMistakes()
{
    std::vector<KnownMistake> mistakes(descriptions.size());
    for (int index = 0; KnownMistake & mistake : mistakes)
        mistake = static_cast<KnownMistake>(index++);
    return mistakes;
}

QString mistakeId(KnownMistake mistake)
{
    return QString::fromLatin1(describe(mistake).id);
}

QString mistakeTitle(KnownMistake mistake)
{
    return Tr::tr(describe(mistake).title);
}

QString mistakeExplanation(KnownMistake mistake)
{
    return Tr::tr(describe(mistake).explanation);
}

} // namespace gridwright
