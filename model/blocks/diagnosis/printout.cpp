#include "model/blocks/diagnosis/printout.h"

#include "model/base/text_lines.h"
#include "model/base/tr.h"
#include "model/blocks/diagnosis/narration.h"
#include "model/blocks/rules/board_text.h"

namespace gridwright {

namespace {

/// The commonest word that is no block of this board, on lines that hold whole rows of blocks otherwise.
QString emptyWordIn(const QString &output, const Board &board)
{
    QMap<QStringView, qsizetype> counts;
    TextLines lines(output);
    while (auto line = lines.nextFilled()) {
        QList<QStringView> others;
        int words = 0;
        for (QStringView word; !(word = takeWord(line->text, rowSeparators)).isEmpty(); ++words) {
            if (const auto number = parseInteger(word); !number || *number < -1 || *number > board.colors)
                others << word;
        }
        if (words % board.side() == 0 && !others.isEmpty() && others.count(others.first()) == others.size())
            counts[others.first()] += others.size();
    }
    const auto commonest = std::max_element(counts.cbegin(), counts.cend());
    return commonest == counts.cend() ? QString::number(blockNumber(emptyBlock)) : commonest.key().toString();
}

} // namespace

PrintoutFinding examinePrintout(const Blocks &start, const std::vector<PrintedBoard> &printed,
                                const Stop &stop)
{
    const PrintComparison result = comparePrintedBoards(start, printed, stop);
    if (result.matching == std::ssize(printed)) {
        // A step counts once its group is removed.
        const Moment last = result.moment.value_or(result.lastRight);
        const int shown = last.phase() == Phase::Choose ? last.finishedSteps() : last.startedSteps();
        if (shown < Timeline(start, {}, stop).stepCount())
            return {
                Tr::tr("%n board(s) pasted, with no mistake. But the game should go on: step %1 is missing.",
                       nullptr, result.matching)
                    .arg(shown + 1)};
        return {Tr::tr("%n board(s) pasted, with no mistake up to the end of the game. If the score is still "
                       "wrong, check how the points are added up: each group scores its size squared.",
                       nullptr, result.matching)};
    }

    const PrintedBoard &wrong = printed[result.matching];
    if (!result.moment)
        return {Tr::tr("The game is over before the board on line %1, but your program goes on.")
                    .arg(wrong.lines.first)};
    const Cell cell = differingCells(result.expected, wrong.blocks).front();
    const QString when =
        result.moment->frame == 0
            ? Tr::tr("The board on line %1 is not the one that the game starts with.").arg(wrong.lines.first)
            : Tr::tr("The board on line %1 is the first wrong one: step %2, after the phase “%3”.")
                  .arg(wrong.lines.first)
                  .arg(result.moment->startedSteps())
                  .arg(phaseName(result.moment->phase()));
    const QString where =
        Tr::tr("The first wrong cell is at %1: it should be “%2”, but is “%3”.")
            .arg(cellText(cell), blockName(result.expected[cell]), blockName(wrong.blocks[cell]));
    QStringList sentences{when, where};
    if (const Moment first{result.lastRight.frame + 1}; first < *result.moment) {
        sentences << Tr::tr("The mistake may be in an earlier phase too, as far back as “%1” in step %2.")
                         .arg(phaseName(first.phase()))
                         .arg(first.startedSteps());
    }
    return {sentences.join(u' '), result.expected, wrong.blocks, wrong.lines};
}

std::optional<PrintoutFinding> wrongBoardInOutput(const Board &start, const QString &output)
{
    // On a board of one cell, every number would be a board.
    if (start.side() == 1)
        return std::nullopt;
    Result<std::vector<PrintedBoard>> printed =
        parsePrintedBoards(output, start.side(), emptyWordIn(output, start));
    if (!printed)
        return std::nullopt;
    // Programs print other tables of that size too, such as the visited cells. Only a board has its black
    // blocks.
    const auto blackIn = [](const Blocks &blocks) { return std::ranges::count(blocks.values(), blackBlock); };
    std::erase_if(*printed, [&](const PrintedBoard &board) {
        return blackIn(board.blocks) == 0 && blackIn(start.blocks) > 0;
    });
    if (printed->empty())
        return std::nullopt;
    PrintoutFinding finding = examinePrintout(start.blocks, *printed);
    return finding.lines ? std::optional(std::move(finding)) : std::nullopt;
}

} // namespace gridwright
