#include "model/blocks/diagnosis/game_rules.h"

namespace gridwright {

namespace {

/// Rows are separated by `/`, and `#` is black.
Board boardOf(const QString &rows)
{
    const auto side = static_cast<int>(rows.count(u'/')) + 1;
    Board board{Blocks({side, side})};
    std::ranges::transform(QString(rows).remove(u'/'), board.blocks.values().begin(), [](QChar cell) {
        return cell == u'#' ? blackBlock : *blockFromNumber(cell.digitValue());
    });
    board.colors = std::max(1, highestColor(board.blocks));
    return board;
}

} // namespace

std::vector<GameRule> gameRules()
{
    std::vector<GameRule> rules;
    const auto add = [&](const char *id, const QStringList &mistakes, const QStringList &boards) {
        GameRule &rule = rules.emplace_back(GameRule{QString::fromLatin1(id), mistakes});
        std::ranges::transform(boards, std::back_inserter(rule.boards), boardOf);
    };
    add("game-ends", {}, {"##/##", "#"});
    add("empty-cells", {"search-from-empty"}, {"11/##"});
    add("score", {"size-times-two", "size-as-score", "start-counted-twice"}, {"11/11", "111/111/111"});
    add("black-apart", {}, {"11#/1##/###"});
    add("two-blocks", {"single-block-group"}, {"1", "11#/###/###"});
    add("sides-only", {}, {"1#/#1", "#1/1#", "1#1/###/###", "1##/###/1##"});
    add("one-color", {}, {"12/##", "2#/1#"});
    add("whole-group", {"search-skips-last-column"},
        {"##/11", "#1/#1", "1#/1#", "1#1/1#1/111", "111/##1/111"});
    add("rainbows-join", {"needs-two-colored"}, {"10/##", "02/##", "101/###/###", "100/###/###"});
    add("needs-color", {"rainbow-only-group"}, {"00/##"});
    add("game-goes-on", {"one-step-only"}, {"1221/1111/1111/1111", "111/111/222"});
    add("removed-whole", {}, {"111/101/222", "222/101/111", "1#2/102/1#2"});
    add("blocks-rest", {"gravity-erases"}, {"21/21", "11#/###/22#"});
    add("black-stays", {"black-falls"}, {"12#/1#1/#0#"});
    add("black-holds", {"falls-through-black"}, {"21#/2#0/###"});
    add("first-fall", {"no-first-gravity"}, {"2##/113/3##", "####/##2#/#211/##2#"});
    add("fall-all-the-way", {"falls-one-cell"}, {"#3#/322/#0#"});
    add("fall-everywhere", {"gravity-skips-last-column", "gravity-skips-top-row"},
        {"###/132/12#", "233/0##/###"});
    add("rainbows-fall", {"rainbow-stays"}, {"210/0##/3##"});
    add("second-fall", {"no-second-gravity"}, {"012/#2#/#0#"});
    add("turn", {"clockwise", "transposed", "no-turn"}, {"#1#/#22/##1", "13#/1##/3##", "##1/#22/133"});
    add("largest-wins", {"size-ignored"}, {"11/02", "13#/13#/#0#"});
    add("rainbows-shared", {"rainbow-not-shared"}, {"#20/013/2##"});
    add("rainbow-tie", {"no-rainbow-tiebreak", "no-tiebreak", "ties-reversed", "fewer-rainbows-win"},
        {"01#/#3#/#3#", "###/##0/221", "#10/##2/110"});
    add("column-tie", {"smallest-anchor-wins", "smallest-column-wins"},
        {"021/##0/###", "#2#/103/2##", "#32#/#3##/#103/##2#"});
    add("row-tie", {"column-before-row"}, {"#33/#2#/#2#", "##2/103/#2#"});
    add("anchor", {"rainbow-as-anchor", "anchor-is-search-start"},
        {"1#0/021/#1#", "#3##/#3##/#211/#2#2", "#12/200/31#"});
    add("later-searches", {}, {"##1/0#0/22#", "0##/0#0/2#1", "2#2/0#2/##2", "#22/##2/20#"});
    add("large-boards", {}, {});
    return rules;
}

} // namespace gridwright
