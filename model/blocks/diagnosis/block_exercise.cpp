#include "model/blocks/diagnosis/block_exercise.h"

#include "model/blocks/diagnosis/game_rules.h"
#include "model/blocks/engine/fast_game.h"
#include "model/blocks/rules/board_text.h"
#include "model/blocks/rules/generator.h"
#include "model/blocks/rules/mistake.h"
#include "model/judge/shrink.h"

#include <algorithm>

namespace gridwright {

namespace {

template <typename BlockAt>
Board patterned(int side, int colors, BlockAt blockAt)
{
    Board board{Blocks({side, side}), colors};
    forEachCell(board.blocks.area(),
                [&](Cell cell) { board.blocks[cell] = static_cast<Block>(blockAt(cell)); });
    return board;
}

std::vector<Board> edgeCases()
{
    std::vector<Board> boards;
    for (const int side : {1, 2, judgeBoardSide}) {
        for (const Block block : {blackBlock, rainbowBlock, Block{judgeBoardColors}})
            boards.push_back(patterned(side, judgeBoardColors, [&](Cell) { return block; }));
    }
    constexpr int side = judgeBoardSide;
    // One coloured block among rainbows; rainbows that every colour shares.
    boards.push_back(
        patterned(side, 1, [](Cell cell) { return cell == Cell{side - 1, side - 1} ? 1 : rainbowBlock; }));
    boards.push_back(patterned(side, judgeBoardColors, [&](Cell cell) {
        return cell.row % 2 == 0 ? rainbowBlock : cell.column % judgeBoardColors + 1;
    }));
    // Nothing but ties; and a winding group, for the deepest recursion.
    boards.push_back(patterned(side, judgeBoardColors, [](Cell cell) {
        return (cell.row * 2 + cell.column / 2) % judgeBoardColors + 1;
    }));
    boards.push_back(patterned(side, 1, [](Cell cell) {
        return cell.row % 2 == 0 || cell.column == (cell.row % 4 == 1 ? side - 1 : 0) ? 1 : blackBlock;
    }));
    // A long game, of 140 pairs that never meet.
    boards.push_back(patterned(side, judgeBoardColors, [](Cell cell) {
        return cell.column % 3 == 2 ? blackBlock : cell.row % judgeBoardColors + 1;
    }));
    return boards;
}

/// Takes as few of `boards` as expose every known mistake.
std::vector<Board> takeTellingBoards(std::vector<Board> &boards)
{
    std::vector<Board> telling;
    for (std::vector<KnownMistake> hidden = KnownMistake::all(); !hidden.empty() && !boards.empty();) {
        const auto exposes = [](const Board &board) {
            return [&, right = plainScore(board.blocks)](KnownMistake mistake) {
                return plainScore(board.blocks, mistake.madeIn()) != right;
            };
        };
        std::vector<std::ptrdiff_t> counts;
        counts.reserve(boards.size());
        for (const Board &board : boards)
            counts.push_back(std::ranges::count_if(hidden, exposes(board)));
        const auto best = boards.begin() + (std::ranges::max_element(counts) - counts.begin());
        std::erase_if(hidden, exposes(*best));
        telling.push_back(*best);
        boards.erase(best);
    }
    return telling;
}

std::vector<Board> fixedBoards()
{
    std::vector<Board> tiny;
    for (const GameRule &rule : gameRules())
        std::ranges::copy(rule.boards, std::back_inserter(tiny));
    std::vector<Board> boards = takeTellingBoards(tiny);
    boards.push_back(tiny.front());
    // Most other faults need a game with many ties and shared rainbows. Small ones come first, and shrink
    // soonest.
    Random random(1);
    for (const int side : {4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7, 7, 8, 8, 9, 10, 10, 12, 12, 14, 16, 20, 20, 20})
        boards.push_back(generateBoard(
            {side, random.between(3, judgeBoardColors), 0.2 * random.unit(), 0.1 + 0.2 * random.unit()},
            random));
    std::ranges::move(edgeCases(), std::back_inserter(boards));
    boards.insert(boards.end(), tiny.begin() + 1, tiny.end());
    return boards;
}

} // namespace

const std::vector<Board> &BlockExercise::fixedInputs()
{
    static const std::vector<Board> boards = fixedBoards();
    return boards;
}

Board BlockExercise::ordinaryInput()
{
    Random random(1);
    return generateBoard({5, 3, 0.15, 0.15}, random);
}

std::vector<Board> BlockExercise::longGames()
{
    std::vector<Board> boards;
    Random random(1);
    for (const int side : {6, 7, 8, 9, 10})
        boards.push_back(generateBoard({side, 4, 0.15, 0.15}, random));
    return boards;
}

Board BlockExercise::randomInput(Random &random, double growth)
{
    // The largest size is reached two thirds of the way, so that it gets its share.
    const int largest = std::min(judgeBoardSide, 4 + static_cast<int>(growth * 1.5 * (judgeBoardSide - 4)));
    const BoardRecipe recipe{random.between(std::max(3, largest - 4), largest),
                             random.between(1, judgeBoardColors), 0.3 * random.unit(), 0.3 * random.unit()};
    return generateBoard(recipe, random);
}

std::vector<Board> BlockExercise::reduced(const Board &board)
{
    std::vector<Board> boards;
    const int side = board.side();
    for (const int part : {side / 2, side - 1}) {
        for (const QPoint corner : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)}) {
            if (part > 0)
                boards.push_back(
                    {reframed(board.blocks, {corner * (side - part), QSize(part, part)}), board.colors});
        }
    }
    if (side > 2) {
        forEachCell(board.blocks.area(),
                    [&](Cell lines) { boards.push_back({withoutLines(board.blocks, lines), board.colors}); });
    }
    return boards;
}

std::vector<Board> BlockExercise::simplified(const Board &board)
{
    std::vector<Board> boards;
    forEachCell(board.blocks.area(), [&](Cell cell) {
        if (board.blocks[cell] != blackBlock)
            boards.emplace_back(board).blocks[cell] = blackBlock;
    });
    // Merges each colour into the one below, which also closes gaps in the numbering.
    for (int color = 2; color <= board.colors; ++color) {
        Board &merged = boards.emplace_back(Board{board.blocks, board.colors - 1});
        for (Block &block : merged.blocks.values())
            block -= isColored(block) && block >= color;
    }
    return boards;
}

QString BlockExercise::inputText(const Board &board)
{
    return boardText(board);
}

QString BlockExercise::answerText(const Board &board)
{
    return QString::number(FastGame(board.blocks).finish()) + u'\n';
}

} // namespace gridwright
