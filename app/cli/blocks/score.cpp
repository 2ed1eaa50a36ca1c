#include "app/cli/blocks/board_io.h"
#include "app/cli/blocks/commands.h"
#include "model/base/tr.h"
#include "model/blocks/diagnosis/trace.h"

#include <QJsonObject>

namespace gridwright::cli {

namespace {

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

Result<ExitCode> score(const Arguments &arguments, Console &console)
{
    const auto file = arguments.file();
    if (!file)
        return file.error();
    if (arguments.json() && arguments.isSet("trace"))
        return Problem{Tr::tr("--trace prints text, so it cannot be combined with --json")};
    const auto board = loadBoard(*file, console, arguments.json());
    if (!board)
        return ExitCode::BadInput;

    const Timeline timeline(board->blocks);
    if (arguments.json()) {
        console.printJson(gameJson(*file, timeline));
    } else if (arguments.isSet("trace")) {
        writeTrace(timeline, board->colors, [&](const QString &text) {
            console.print(text);
            return !console.outputFailed();
        });
    } else {
        console.printLine(QString::number(timeline.finalScore()));
    }
    return ExitCode::Success;
}

} // namespace

Command scoreCommand()
{
    return {.name = "score",
            .syntax = "[FILE] [--trace] [--json]",
            .summary = Tr::tr("Print the autoplay’s score on a block board."),
            .details =
                Tr::tr("A board is “N M”, then N rows of N numbers: -1 black, 0 rainbow, 1 to M a colour, "
                       "-2 empty."),
            .example = "gridwright score board.txt --trace",
            .options = {{"trace", Tr::tr("Print a heading and the board after every phase.")}, jsonOption()},
            .run = score};
}

} // namespace gridwright::cli
