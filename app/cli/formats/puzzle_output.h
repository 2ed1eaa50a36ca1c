#pragma once

#include "app/cli/arguments.h"
#include "app/cli/formats/puzzle_input.h"

/// How every command writes.
namespace gridwright::cli {

/// `-o` (`--output`), `--to` and `--force`.
QList<QCommandLineOption> outputOptions();

struct OutputFile
{
    QString path;                     ///< `-` for standard output.
    bool force = false;               ///< Whether what is there may be lost.
    bool mayComeFromWildcard = false; ///< See isFirstOfWildcard().
};

/// What `-o` names, which must be there and be none of `inputs`. A Problem is a usage error.
Result<OutputFile> outputFile(const Arguments &arguments, const QStringList &inputs);

/// The FORMAT that `--to` or else the extension of `-o` names, in lower case; it may be unknown.
QString outputFormatId(const Arguments &arguments);

struct Output
{
    OutputFile file;
    Format format = nativeFormat;
    bool replacesInput = false; ///< So whatever the new content lacks of it is gone for good.
};

/// outputFile() and a writable format. Ask before the work starts. A Problem is a usage error.
/// `otherIds` are further formats for its message to name, which the caller has ruled out.
Result<Output> outputChoice(const Arguments &arguments, const QStringList &inputs,
                            const QStringList &otherIds = {});

/// Writes a file atomically, or standard output. Unless it is forced, a file is replaced only by its like.
/// A Problem has been reported, and means exit code 2.
Result<> writeOutput(Console &console, const OutputFile &file, const Result<QByteArray> &bytes);

/// The same for puzzles. If they are all of one file, what else that holds is kept where the format allows.
/// What is dropped gets a warning, or stops the writing if that would replace the only copy or change
/// a verdict. `timeout` is for finding that out.
Result<> writeOutput(Console &console, const Output &output, std::span<const InputPuzzle> puzzles,
                     Seconds timeout);

} // namespace gridwright::cli
