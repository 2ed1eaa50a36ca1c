#include "app/cli/blocks/board_io.h"
#include "app/cli/commands.h"
#include "model/base/tr.h"
#include "model/blocks/diagnosis/trace.h"
#include "model/blocks/engine/best_game.h"

#include <QJsonObject>

namespace gridwright::cli {

namespace {

constexpr auto defaultSearchTime = "1";

QJsonObject gameJson(const QString &file, const Timeline &timeline)
{
    QJsonArray steps;
    for (const Timeline::Move &move : timeline.moves()) {
        const Group &group = move.group;
        steps += QJsonObject{{"size", group.size},
                             {"rainbows", group.rainbows},
                             {"anchor", QJsonArray{group.anchor.row, group.anchor.column}},
                             {"color", blockNumber(group.color)},
                             {"points", group.points()}};
    }
    return {{"file", file}, {"puzzle", 1}, {"score", timeline.finalScore()}, {"steps", steps}};
}

QJsonObject bestJson(const Blocks &start, const BestGame &best)
{
    const Timeline timeline(start, best.moves);
    QJsonArray moves;
    for (const Timeline::Move &move : timeline.moves())
        moves.append(QJsonArray{move.group.anchor.row, move.group.anchor.column});
    return {{"score", best.score}, {"proven", best.isProven}, {"moves", moves}};
}

Result<ExitCode> score(const Arguments &arguments, Console &console)
{
    const auto file = arguments.file();
    if (!file)
        return file.error();
    if (arguments.json() && arguments.isSet("trace"))
        return Problem{Tr::tr("--trace prints text, so it cannot be combined with --json")};
    const auto timeout = arguments.seconds("timeout");
    if (!timeout)
        return timeout.error();
    if (arguments.isSet("timeout") && !arguments.isSet("best"))
        return Problem{Tr::tr("--timeout limits the search of --best, so it needs that option")};
    const auto board = loadBoard(*file, console, arguments.json());
    if (!board)
        return ExitCode::BadInput;

    const auto best =
        arguments.isSet("best") ? std::optional(findBestGame(board->blocks, *timeout)) : std::nullopt;
    const Timeline timeline(board->blocks, best && !arguments.json() ? best->moves : PlayerMoves());
    if (arguments.json()) {
        QJsonObject record = gameJson(*file, timeline);
        if (best)
            record["best"] = bestJson(board->blocks, *best);
        console.printJson(record);
    } else if (arguments.isSet("trace")) {
        writeTrace(timeline, board->colors, [&](const QString &text) {
            console.print(text);
            return !console.outputFailed();
        });
    } else {
        console.printLine(QString::number(timeline.finalScore()));
    }
    if (best && !arguments.json()) {
        console.tell(
            (best->isProven
                 ? Tr::tr("No game scores more. The autoplay scores %1.")
                 : Tr::tr("This is the best found; a better game may exist. The autoplay scores %1."))
                .arg(Timeline(board->blocks).finalScore()));
    }
    return ExitCode::Success;
}

} // namespace

Command scoreCommand()
{
    return {
        .name = "score",
        .syntax = "[FILE] [--best [--timeout SECONDS]] [--trace] [--json]",
        .summary = Tr::tr("Print the autoplay’s score on a block board."),
        .details = Tr::tr("A board is “N M”, then N rows of N numbers: -1 black, 0 rainbow, 1 to M a colour, "
                          "-2 empty."),
        .example = "gridwright score board.txt --trace",
        .options = {{"best",
                     Tr::tr("Search for the game with the highest score, if any group may be taken.")},
                    {"timeout", Tr::tr("How long --best may search (default: %1).").arg(defaultSearchTime),
                     "SECONDS", defaultSearchTime},
                    {"trace", Tr::tr("Print a heading and the board after every phase.")},
                    jsonOption()},
        .run = score};
}

} // namespace gridwright::cli
