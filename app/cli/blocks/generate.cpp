#include "app/cli/blocks/board_io.h"
#include "app/cli/commands.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/blocks/diagnosis/block_exercise.h"
#include "model/blocks/rules/board_text.h"
#include "model/blocks/rules/generator.h"

#include <QDir>
#include <QRandomGenerator>

namespace gridwright::cli {

namespace {

Result<BoardRecipe> recipeFrom(const Arguments &arguments)
{
    const auto side = arguments.integer("size", 1, limits::boardSide);
    if (!side)
        return side.error();
    const auto colors = arguments.integer("colors", 1, limits::boardColors);
    if (!colors)
        return colors.error();
    auto black = arguments.number("black", 0, 1);
    if (!black)
        return black.error();
    auto rainbow = arguments.number("rainbow", 0, 1);
    if (!rainbow)
        return rainbow.error();

    // A share that was left at its default gives way to one that was asked for.
    constexpr double rounding = 1e-9;
    if (!arguments.isSet("black"))
        black = std::min(*black, 1 - *rainbow);
    else if (arguments.isSet("rainbow") && *black + *rainbow > 1 + rounding)
        return Problem{Tr::tr("--black and --rainbow add up to more than 1")};
    return BoardRecipe{static_cast<int>(*side), static_cast<int>(*colors), *black, *rainbow};
}

/// Files that are there stay, since they may be someone's own tests.
ExitCode writeTests(const QString &folder, Console &console)
{
    std::vector<Board> boards = BlockExercise::fixedInputs();
    std::ranges::move(BlockExercise::longGames(), std::back_inserter(boards));
    QMap<QString, QByteArray> files;
    for (int number = 0; const Board &board : boards) {
        const QString stem = QDir(folder).filePath(QStringLiteral("%1").arg(++number, 2, 10, QChar(u'0')));
        files[stem + ".in"] = BlockExercise::inputText(board).toLatin1();
        files[stem + ".out"] = BlockExercise::answerText(board).toLatin1();
    }
    for (const auto &[path, bytes] : files.asKeyValueRange()) {
        if (const Result<QByteArray> old = readFile(path);
            old ? *old != bytes : QFileInfo::exists(diskPath(path))) {
            console.reportError(
                path, {Tr::tr("a different file with this name already exists; choose another folder")},
                false);
            return ExitCode::BadInput;
        }
    }
    QDir().mkpath(diskPath(folder));
    for (const auto &[path, bytes] : files.asKeyValueRange()) {
        if (const Result<> written = writeFile(path, bytes); !written) {
            console.reportError(path, written.error(), false);
            return ExitCode::BadInput;
        }
    }
    console.tell(Tr::tr("Wrote %n test(s).", nullptr, static_cast<int>(boards.size())));
    return ExitCode::Success;
}

Result<ExitCode> generate(const Arguments &arguments, Console &console)
{
    if (!arguments.positional().isEmpty())
        return Problem{Tr::tr("expected only options, but got “%1”").arg(arguments.positional().first())};
    if (arguments.isSet("tests")) {
        if (arguments.isSet("size"))
            return Problem{Tr::tr("--tests writes its own boards, and takes no --size")};
        return writeTests(arguments.text("tests"), console);
    }
    const auto recipe = recipeFrom(arguments);
    if (!recipe)
        return recipe.error();
    const auto seed = arguments.isSet("seed")
                          ? seedValue(arguments)
                          : Result<std::uint64_t>(QRandomGenerator::global()->generate64());
    if (!seed)
        return seed.error();
    Random random(*seed);
    console.print(boardText(generateBoard(*recipe, random)));
    return ExitCode::Success;
}

} // namespace

Command generateCommand()
{
    const BoardRecipe usual;
    const QString colors = QString::number(usual.colors);
    const QString black = QString::number(usual.blackShare);
    const QString rainbow = QString::number(usual.rainbowShare);
    return {.name = "generate",
            .syntax = "--size N [--colors M] [--black SHARE] [--rainbow SHARE] [--seed S] | --tests DIR",
            .summary = Tr::tr("Print a random block board."),
            .details = Tr::tr(
                "A seed gives the same board on every platform. Without one, each run gives a new board."),
            .example = "gridwright generate --size 20 --colors 4 --seed 7 > board.txt",
            .options = {{"size",
                         Tr::tr("The number of rows and of columns, up to %1.").arg(limits::boardSide), "N"},
                        {"colors", Tr::tr("The number of colours (default: %1).").arg(colors), "M", colors},
                        {"black", Tr::tr("The share of black blocks, from 0 to 1 (default: %1).").arg(black),
                         "SHARE", black},
                        {"rainbow", Tr::tr("The share of rainbows, from 0 to 1 (default: %1).").arg(rainbow),
                         "SHARE", rainbow},
                        {"seed", Tr::tr("The random seed, a whole number."), "S"},
                        {"tests",
                         Tr::tr("Write .in and .out files that catch every known mistake into this folder."),
                         "DIR"}},
            .run = generate};
}

} // namespace gridwright::cli
