#pragma once

#include "app/cli/formats/puzzle_input.h"

/// What the commands that solve puzzles have in common.
namespace gridwright::cli {

/// `--timeout`, `--json` and inputOptions().
QList<QCommandLineOption> solvingOptions(const QString &timeoutHelp, Seconds defaultTimeout);

/// What those options ask for.
struct SolvingChoice
{
    InputChoice input;
    Seconds timeout{};
    bool json = false;
};

/// A Problem here is a usage error.
Result<SolvingChoice> solvingChoice(const Arguments &arguments);

/// Gives the global pool as many threads as `--jobs` asks for, or else one for each processor, and tells how
/// many.
Result<int> distributeThreads(const Arguments &arguments);

/// Shows `text` with the percentage as its %1, whenever that changes.
Progress percentProgress(Console &console, const QString &text);

} // namespace gridwright::cli
