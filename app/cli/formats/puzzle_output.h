#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "model/nonogram/formats/puzzle_file.h"

/// How every command writes puzzles (library gw_cli_puzzle_io).
namespace gridwright::cli {

/// `-o` (`--output`) and `--to`.
QList<QCommandLineOption> outputOptions();

/// The value of `-o`, which must be there and be none of `inputs`. A Problem is a usage error.
Result<QString> outputFile(const Arguments &arguments, const QStringList &inputs);

/// The FORMAT that `--to` or else the extension of `-o` names, in lower case; it may be unknown.
QString outputFormatId(const Arguments &arguments);

struct Output
{
    QString file; ///< `-` for standard output.
    Format format = nativeFormat;
    /// Whether the file is the input too. What surrounds its only puzzle then stays as it was written.
    bool replacesInput = false;
};

/// outputFile() and a writable format. Ask before the work starts. A Problem is a usage error.
/// `otherIds` are further formats for its message to name, which the caller has ruled out.
Result<Output> outputChoice(const Arguments &arguments, const QStringList &inputs,
                            const QStringList &otherIds = {});

/// Writes a file atomically, or standard output. A Problem has been reported, and means exit code 2.
Result<> writeOutput(Console &console, const QString &file, const Result<QByteArray> &bytes);

/// The same for puzzles, with a warning about what the format drops.
Result<> writeOutput(Console &console, const Output &output, std::span<const Puzzle> puzzles);

} // namespace gridwright::cli
